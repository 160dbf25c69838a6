import sys

from minesweeper.cli.main import main

sys.exit(main())

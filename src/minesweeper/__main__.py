import sys

from minesweeper.host.cli import main

sys.exit(main())

"""Private. The `minesweeper` command."""

"""Minesweeper, for the browser and the terminal.

Every module in this package is private. What stays stable is the `minesweeper` command, the page's
names and address, and the stored formats; docs/ describes them.
"""

__all__: list[str] = []

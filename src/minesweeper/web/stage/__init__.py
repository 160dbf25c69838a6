"""The table of cells, and the instruments, messages and buttons around it."""

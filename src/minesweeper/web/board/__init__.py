"""Private. The table of cells, and the layers that are drawn on it."""

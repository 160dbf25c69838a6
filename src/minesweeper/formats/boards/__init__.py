"""Private. Formats that hold a board or a position, and no moves."""

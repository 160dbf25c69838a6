"""Private. What the board shows, cell by cell, and what a press on it means."""

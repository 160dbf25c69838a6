"""Private. One module for each part of the page around the board."""

"""The Train dialog, and the buttons that training puts beside the board."""

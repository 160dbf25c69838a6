"""The controls and the dialog that choose the next game."""

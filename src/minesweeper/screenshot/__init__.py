"""Reads a position from a picture: finds the grid, groups the cells by look, and names them."""

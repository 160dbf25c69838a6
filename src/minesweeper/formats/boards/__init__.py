"""Readers and writers for formats that hold a board or a position, and no moves."""

"""Reasoning about every cell at once, with a whole board packed into one integer.

No packed integer leaves this package: `knowledge` and `dealer` speak in cells.
"""

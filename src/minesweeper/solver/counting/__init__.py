"""Private. Exact counts of the layouts that fit a position."""

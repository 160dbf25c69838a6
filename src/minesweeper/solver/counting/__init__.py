"""Private. Exact counts of the layouts that fit a position, and the guess that they favour."""

"""The choice of a cell to try when none is safe. `choice` is the way in."""

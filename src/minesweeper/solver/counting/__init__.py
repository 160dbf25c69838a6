"""Exact odds, from counting the layouts that fit a position. `weighing` is the way in."""

"""The odds, as they are drawn on the cells."""

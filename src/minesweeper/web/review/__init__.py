"""The result card, and the controls, plot and pointer of a review."""

"""Private. What the first move can do without: hints, odds, review, files and links."""

"""Private. Every sentence that a player reads, each written whole. See `sentences`."""

"""Every sentence that a player reads, each written whole. `sentences` fills in their blanks."""

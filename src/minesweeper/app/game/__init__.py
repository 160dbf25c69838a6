"""The match in play, its one owner, and how the next one is chosen."""

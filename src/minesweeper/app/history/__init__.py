"""The database of every game that was played or imported, and its upkeep."""

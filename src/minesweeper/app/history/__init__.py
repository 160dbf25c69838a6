"""Private. Every game that was played or imported, and what they show."""

"""Private. What outlasts a visit: games, records and settings."""

"""Private. Lessons, puzzles and the daily board."""

"""Lessons, puzzles and the daily board."""

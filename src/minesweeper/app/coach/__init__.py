"""Hint and Odds, for whatever scene is on show."""

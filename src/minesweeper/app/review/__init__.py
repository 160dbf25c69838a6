"""Judging a finished game: the result card, and the review with its playback."""

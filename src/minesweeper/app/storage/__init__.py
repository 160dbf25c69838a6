"""What outlasts a visit in quick storage: games, settings and training."""

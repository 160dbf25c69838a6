"""Looking into a position that comes from elsewhere."""

"""Private. The Progress dialog."""

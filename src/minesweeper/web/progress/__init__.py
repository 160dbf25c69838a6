"""The Progress dialog."""

"""Private. Turns the browser's events into calls."""

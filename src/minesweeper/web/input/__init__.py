"""Mouse, touch, keyboard and files, turned from events into calls."""

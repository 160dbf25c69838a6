"""Private. Other programs' replays. Each reader passes its mouse events to `mouse`."""

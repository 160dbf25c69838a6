"""Readers for other programs' replays. Each passes its mouse events to `mouse.MouseReplay`."""

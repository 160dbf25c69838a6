"""Private. The whole game without a screen. `core` and `tools.kit` put its parts together."""

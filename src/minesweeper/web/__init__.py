"""Private. Turns events into typed calls and state into DOM. Only this imports `browser`."""

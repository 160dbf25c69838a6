"""Private. What the history stores and exports."""

"""Private. What every layer needs and none owns: errors, pausable tasks, random numbers."""

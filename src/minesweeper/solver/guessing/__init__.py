"""Private. Which cell to try when none is safe."""

"""Private. The game being played and what is kept of it. Clock and storage are passed in."""

"""Private. The game itself: sizes, boards, layouts, moves. Knows no platform."""

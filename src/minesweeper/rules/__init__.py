"""The game itself: sizes, boards, layouts, moves and a game's figures. It knows no platform."""

"""Private. What follows from what a player sees, as data and never as words.

Other layers use `odds`, `hint`, `review` and `deal`, and the values in `answers` and `errors`.
"""

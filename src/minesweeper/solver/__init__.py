"""The solver: odds, hints, reviews, deals and puzzles, as data and never as words.

Other layers use `odds`, `hint`, `review`, `deal`, `fairness`, `puzzles` and `drills`, and the
values in `answers`, `rulings`, `topics` and `errors`.
"""

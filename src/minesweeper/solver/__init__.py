"""Private. Deduction, odds, hints, no-guess dealing and review, from what a player sees."""

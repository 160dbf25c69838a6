"""What reviewed games say about their player: where the time goes, and what costs wins.

`breakdown` takes one game apart, `costs` sums it up, and `advice` and `change` read many sums.
"""

"""What reviewed games say about their player: where the time goes, and what costs wins.

`study` takes one game apart, `costs` sums it up, and `advice` and `change` judge many such sums.
"""

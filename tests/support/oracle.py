"""Slow, plain answers to check the solver against. Shares no code with it or with the rules."""

from collections import Counter
from fractions import Fraction
from itertools import combinations


def neighbours(cell, width, height, wrap=False):
    row, column = divmod(cell, width)
    places = [(row + down, column + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
    if wrap:
        places = [(r % height, c % width) for r, c in places]
    return {r * width + c for r, c in places if 0 <= r < height and 0 <= c < width} - {cell}


def bbbv(layout):
    """The reveals that clear a layout when its zeros are taken first."""
    board, mines = layout.board, set(layout.mines)
    wrap = board.shape == "wrap"
    around = [neighbours(cell, board.width, board.height, wrap) for cell in range(board.area)]
    hidden, reveals = set(range(board.area)) - mines, 0
    for first in sorted(hidden, key=lambda cell: len(around[cell] & mines)):
        reveals += first in hidden
        opening = {first} & hidden
        while opening:
            hidden -= opening
            zeros = [cell for cell in opening if around[cell].isdisjoint(mines)]
            opening = {other for cell in zeros for other in around[cell]} & hidden
    return reveals


def constraints(position, clues=None):
    board = position.board
    hidden = {cell for cell, number in enumerate(position.shown) if number < 0}
    clues = sorted(set(range(board.area)) - hidden) if clues is None else clues
    wrap = board.shape == "wrap"
    return hidden, [
        (neighbours(clue, board.width, board.height, wrap) & hidden, position.shown[clue])
        for clue in clues
    ]


def layouts(position):
    """Every layout that fits, by trying them all."""
    hidden, rules = constraints(position)
    candidates = map(set, combinations(sorted(hidden), position.mine_count))
    return [mines for mines in candidates if all(len(cells & mines) == n for cells, n in rules)]


def odds(position):
    fitting = layouts(position)
    counts = Counter(mine for mines in fitting for mine in mines)
    cells = range(position.board.area)
    return [Fraction(counts[c], len(fitting)) if position.shown[c] < 0 else None for c in cells]


def proves_safe(position, clues, cell, with_total):
    """Whether these clues alone leave no way to put a mine on the cell."""
    hidden, rules = constraints(position, clues)
    rules.append(({cell}, 1))
    outside = len(hidden - set().union(*(cells for cells, _ in rules)))
    counts = _mine_counts(rules, {})
    if with_total:
        return not any(0 <= position.mine_count - count <= outside for count in counts)
    return not counts


def _mine_counts(rules, seen):
    if any(not 0 <= need <= len(cells) for cells, need in rules):
        return set()
    rules = frozenset((frozenset(cells), need) for cells, need in rules if cells)
    if not rules:
        return {0}
    if rules not in seen:
        tightest, _ = min(rules, key=lambda r: (0 < r[1] < len(r[0]), min(r[0]), len(r[0])))
        cell = min(tightest)
        seen[rules] = {
            count + mine
            for mine in (0, 1)
            for count in _mine_counts(
                [(cells - {cell}, need - mine * (cell in cells)) for cells, need in rules], seen
            )
        }
    return seen[rules]


def clears_by_logic(layout, first, pairs=True):
    """Whether one clue, two clues and the total take a player from `first` to a win."""
    board, mines = layout.board, set(layout.mines)
    wrap = board.shape == "wrap"
    around = [neighbours(cell, board.width, board.height, wrap) for cell in range(board.area)]
    opened, flagged = {first}, set()
    while opened.isdisjoint(mines) and flagged <= mines:
        unknown = set(range(board.area)) - opened - flagged
        if len(mines) - len(flagged) in (0, len(unknown)):
            return True
        rules = [
            (around[clue] & unknown, len(around[clue] & mines) - len(around[clue] & flagged))
            for clue in opened
            if around[clue] & unknown
        ]
        safe, mined = _conclusions(rules, [(set(), 0)])
        if pairs and not (safe or mined):
            safe, mined = _conclusions(rules, rules)
        if not (safe or mined):
            return False
        opened |= safe
        flagged |= mined
    return False


def _conclusions(rules, others):
    safe, mined = set(), set()
    for one in rules:
        for other in others:
            for (cells, need), (their_cells, their_need) in ((one, other), (other, one)):
                if need - their_need == len(cells - their_cells):
                    mined |= cells - their_cells
                    safe |= their_cells - cells
    return safe, mined

"""Boards for the drills: half-played ones to search, and small ones to clear."""

from dataclasses import dataclass

from minesweeper.base.rng import Rng
from minesweeper.base.tasks import Task, reporting
from minesweeper.rules.bbbv import bbbv_of
from minesweeper.rules.game import Game
from minesweeper.rules.layout import Layout
from minesweeper.rules.options import Options
from minesweeper.rules.position import Position
from minesweeper.rules.size import parse_size
from minesweeper.rules.zini import zini
from minesweeper.solver.analysis import analyse
from minesweeper.solver.deal import deal
from minesweeper.solver.hint import NEAR, find_safe_cells
from minesweeper.solver.puzzle_search import lucky_guess, reveal, with_obvious_flags
from minesweeper.solver.puzzles import Puzzle, mirrored

SEARCHES = 8  # In one run of the drill.
_SEARCHES_PER_BOARD = 4  # Each is mirrored in another way, so that none gives the next away.
_HALF_PLAYED = (0.3, 0.7)  # The share of the safe cells that is open.
_MOST_PLAINLY_SAFE = 3
_SAVED_BY_CHORDS = 4  # Clicks, for a board to be worth clearing with flags.


@dataclass(frozen=True)
class Search:
    position: Position
    plain: int  # A cell that one number shows to be safe. All such cells lie near it.
    answers: list[int]  # Every cell that is provably safe.


@dataclass(frozen=True)
class SmallBoard:
    """A layout that single numbers solve from its start."""

    layout: Layout
    start: int
    zini: int


def searches(seed: int) -> Task[list[Search]]:
    rng, options = Rng(seed), Options(parse_size("expert"))
    board = options.board()
    puzzles: list[Puzzle] = []
    while len(puzzles) < SEARCHES:
        first = rng.below(board.area)
        game = Game((yield from deal(options, board, rng.below(10**9), first)))
        reveal(game, [first])
        puzzles += yield from reporting(len(puzzles) / SEARCHES, _places_to_search(game, rng))
    found = []
    for number, puzzle in enumerate(puzzles[:SEARCHES]):
        turned = mirrored(puzzle, number % _SEARCHES_PER_BOARD)
        answers = yield from reporting(1, find_safe_cells(turned.position))
        found.append(Search(turned.position, turned.near, answers))
    return found


def small_board(seed: int) -> Task[SmallBoard]:
    rng, options = Rng(seed), Options(parse_size("beginner"), grade="gentle")
    board = options.board()
    while True:
        start = rng.below(board.area)
        layout = yield from deal(options, board, rng.below(10**9), start)
        fewest = yield from reporting(0.5, zini(layout))
        if fewest is not None and bbbv_of(layout).total - fewest >= _SAVED_BY_CHORDS:
            return SmallBoard(layout, start, fewest)


def _places_to_search(game: Game, rng: Rng) -> Task[list[Puzzle]]:
    """Play on, and collect the positions whose few plainly safe cells lie in one new place."""
    distance, safe_in_all = game.board.distance, game.board.area - game.mine_count
    found: list[Puzzle] = []
    while len(found) < _SEARCHES_PER_BOARD:
        share_open = 1 - game.safe_left / safe_in_all
        if share_open > _HALF_PLAYED[1]:
            break
        position = game.position()
        safe = (yield from (yield from analyse(position)).settled_by("one-clue")).safe
        if share_open >= _HALF_PLAYED[0] and 0 < len(safe) <= _MOST_PLAINLY_SAFE:
            is_one_place = max([distance(safe[0], cell) for cell in safe]) <= NEAR
            if is_one_place and not [p for p in found if distance(p.near, safe[0]) <= 2 * NEAR]:
                found.append(Puzzle(with_obvious_flags(position), safe[0]))
        reveal(game, safe or [lucky_guess(game, rng)])
    return found

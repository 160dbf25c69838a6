"""Positions to practise on: from random play or a player's own, with their solutions."""

from dataclasses import dataclass, replace

from minesweeper.base.errors import InputError
from minesweeper.base.rng import Rng
from minesweeper.base.tasks import Task, reporting
from minesweeper.rules.layout import Layout
from minesweeper.rules.position import Position
from minesweeper.rules.recording import Recording
from minesweeper.solver.analysis import analyse
from minesweeper.solver.answers import Guess, Proof
from minesweeper.solver.counting.weighing import weigh_position
from minesweeper.solver.guessing.choice import perfect_moves
from minesweeper.solver.hint import find_hint
from minesweeper.solver.puzzle_search import reveal, search, with_obvious_flags
from minesweeper.solver.topics import Topic

_NEARBY = 2  # Cells.


@dataclass(frozen=True)
class Puzzle:
    position: Position
    near: int  # The proof to show is the one nearest to this cell.


@dataclass(frozen=True)
class Solution:
    answers: list[int]  # All the provably safe cells, or if there are none the perfect moves.
    hint: Proof | Guess


def fresh_puzzle(topic: Topic, seed: int) -> Task[Puzzle]:
    """It needs exactly the topic's skill. A pattern is also the only way to begin."""
    position, near = yield from reporting(0.5, search(topic, Rng(seed)))
    return Puzzle(position, near)


def puzzle_at(recording: Recording, index: int) -> Task[Puzzle]:
    """The board before a move, with the plainly safe cells far from that move played first."""
    game, cell = recording.replay(index), recording.moves[index].cell
    board, before = game.board, game.position()
    game.flags = [False] * board.area

    def is_far(other: int) -> bool:
        places = zip(board.locate(other), board.locate(cell), strict=True)
        return max([abs(theirs - ours) for theirs, ours in places]) > _NEARBY

    while game.shown[cell] == before.shown[cell] and not game.over:
        analysis = yield from analyse(game.position())
        if (yield from analysis.easiest_with_safe_cell()) is None:
            break
        before = game.position()
        far = [safe for safe in (yield from analysis.settled_by("one-clue")).safe if is_far(safe)]
        if not far:
            break
        reveal(game, far)
    position = with_obvious_flags(before)
    position.flags[cell] = False  # If it is the mine that the player hit, they must find that out.
    return Puzzle(position, cell)


def solve(puzzle: Puzzle) -> Task[Solution]:
    """Raises InputError if no cell is safe and too many layouts remain to know the best."""
    weighing = yield from weigh_position(puzzle.position)
    answers = weighing.safe_cells() or (yield from perfect_moves(weighing))
    if not answers:
        raise InputError("no-puzzle")
    return Solution(answers, (yield from find_hint(puzzle.position, puzzle.near)))


def mirrored(puzzle: Puzzle, way: int) -> Puzzle:
    """One of eight ways, of which 0 changes nothing. Only a square is ever laid on its side."""
    position, board = puzzle.position, puzzle.position.board
    is_square = board.width == board.height

    def source(cell: int) -> int:
        row, column = board.locate(cell)[:: -1 if is_square and way & 4 else 1]
        row = board.height - 1 - row if way & 2 else row
        return row * board.width + (board.width - 1 - column if way & 1 else column)

    sources = [source(cell) for cell in range(board.area)]
    shown = [position.shown[cell] for cell in sources]
    flags = [position.flags[cell] for cell in sources]
    return Puzzle(replace(position, shown=shown, flags=flags), sources.index(puzzle.near))


def layout_with_mine(position: Position, cell: int) -> Task[Layout]:
    """One that fits every number and the total. The cell must not be provably safe."""
    weighing = yield from weigh_position(position)
    undecided = [] if weighing.chance(cell) == 1 else [cell]
    while undecided or weighing.frontier():
        next_cell = (undecided or weighing.frontier())[0]
        is_mine = bool(undecided) or weighing.chance(next_cell) >= 0.5
        safe, mines = ([], [next_cell]) if is_mine else ([next_cell], [])
        weighing, undecided = (yield from weighing.supposing(safe, mines)) or weighing, []
        yield 0.5
    outside, rng = weighing.outside(), Rng(cell)
    loose = [outside.pop(rng.below(len(outside))) for _ in range(weighing.knowledge.mines_left())]
    return Layout(position.board, weighing.knowledge.mines() + loose)

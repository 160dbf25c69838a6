"""Plays small random boards, always by the easiest skill, until a position fits a topic."""

from dataclasses import replace
from typing import TypeAlias

from minesweeper.base.rng import Rng
from minesweeper.base.tasks import Task
from minesweeper.rules.board import Board
from minesweeper.rules.game import Game
from minesweeper.rules.layout import Layout, scatter, spared_by
from minesweeper.rules.move import Move
from minesweeper.rules.position import HIDDEN, Position
from minesweeper.solver.analysis import Analysis, analyse
from minesweeper.solver.answers import Skill
from minesweeper.solver.guessing.choice import best_guess, perfect_moves
from minesweeper.solver.proofs.easiest import first_steps, prove_some_cell_safe
from minesweeper.solver.topics import Topic, skill_of

_Found: TypeAlias = tuple[Position, int]  # With a cell that solves it.

# The side of the board, and its mines. Counting and guessing come at the end, so theirs are small.
_SIZES: dict[Skill, tuple[int, int]] = {
    "one-clue": (8, 12),
    "two-clue": (9, 16),
    "group": (9, 21),
    "count": (7, 10),
    "guess": (6, 9),
}
_FEWEST_OPEN = 14
_MOST_PLAINLY_SAFE = 3
_MOST_STEPS = 9
_MOST_TO_COUNT = 14  # Cells that are neither open nor flagged.
_MOST_LAYOUTS = 40


def search(topic: Topic, rng: Rng) -> Task[_Found]:
    side, count = _SIZES[skill_of(topic)]
    board = Board(side, side)
    while True:
        first = rng.below(board.area)
        mines = yield from scatter(board, count, spared_by(board, count, first, True), rng)
        game = Game(Layout(board, mines))
        reveal(game, [first])
        found = yield from _play(game, topic, rng)
        if found is not None:
            return found


def reveal(game: Game, cells: list[int]) -> None:
    for cell in cells:
        game.play(Move(0, "reveal", cell))


def with_obvious_flags(position: Position) -> Position:
    """On the mines of each number that has no other hidden cell, and nowhere else."""
    shown = position.shown
    flags = [False] * len(shown)
    for clue in [cell for cell in range(len(shown)) if shown[cell] > 0]:
        hidden = position.hidden_around(clue)
        if len(hidden) == shown[clue]:
            for cell in hidden:
                flags[cell] = True
    return replace(position, flags=flags)


def _play(game: Game, topic: Topic, rng: Rng) -> Task[_Found | None]:
    skill, earlier = skill_of(topic), game.position()
    while not game.over:
        position = game.position()
        analysis = yield from analyse(position)
        safe = (yield from analysis.settled_by("one-clue")).safe
        found = None
        is_started = position.board.area - position.shown.count(HIDDEN) >= _FEWEST_OPEN
        if skill == "one-clue" and is_started and 0 < len(safe) <= _MOST_PLAINLY_SAFE:
            found = _plain(topic, position, earlier, safe[0])
        if not safe:
            safe = (yield from analysis.settled_by("two-clue")).safe
            if safe and skill == "two-clue" and is_started:
                found, safe = yield from _pair(topic, position, safe)
        if not safe and skill not in ("one-clue", "two-clue") and is_started:
            found, safe = yield from _harder(topic, analysis, game.layout)
        if found is not None:
            return found
        reveal(game, safe or [_lucky_guess(game, rng)])
        earlier = position
    return None


def _plain(topic: Topic, position: Position, earlier: Position, safe: int) -> _Found | None:
    """For finding mines, those that the last reveals made obvious are left unflagged."""
    if topic != "only mines left":
        return with_obvious_flags(position), safe
    flags = with_obvious_flags(earlier).flags
    for clue, number in enumerate(position.shown):
        hidden = position.hidden_around(clue) if number > 0 else []
        if len([cell for cell in hidden if flags[cell]]) == number < len(hidden):
            return None
    return replace(position, flags=flags), safe


def _pair(
    topic: Topic, position: Position, safe: list[int]
) -> Task[tuple[_Found | None, list[int]]]:
    """Where the pattern is one of several ways on, the others are played first."""
    flagged = with_obvious_flags(position)
    if topic == "two-clue":
        return (flagged, safe[0]), []
    analysis = yield from analyse(flagged)
    steps = yield from first_steps(analysis)
    wanted = [cell for step in steps if step.pattern == topic for cell in step.safe]
    others = [cell for step in steps for cell in step.safe if cell not in wanted]
    if wanted and not others:
        settled = yield from analysis.settled_by("two-clue")
        if (yield from prove_some_cell_safe(analysis, settled, wanted[0])).pattern == topic:
            return (flagged, wanted[0]), []
    return None, others if wanted and others else safe


def _harder(
    topic: Topic, analysis: Analysis, layout: Layout
) -> Task[tuple[_Found | None, list[int]]]:
    skill = skill_of(topic)
    if topic == "chain" and not (yield from _has_forcing_line(analysis, layout)):
        return None, []
    settled = yield from analysis.settled_by("group")
    if not settled.safe and skill != "group":
        settled = yield from analysis.settled_by("count")
    if skill != (settled.skill if settled.safe else "guess"):
        return None, settled.safe
    flagged = with_obvious_flags(analysis.position)
    if skill == "guess":
        return (yield from _endgame(topic, analysis, flagged)), []
    if skill == "count" and flagged.shown.count(HIDDEN) - sum(flagged.flags) > _MOST_TO_COUNT:
        return None, settled.safe
    near = settled.safe[0]
    proof = yield from prove_some_cell_safe((yield from analyse(flagged)), settled, near)
    is_short = len(proof.steps) <= _MOST_STEPS and proof.steps[-1].rule != "every-way"
    return (flagged, near) if is_short and topic in (skill, proof.pattern) else None, settled.safe


def _has_forcing_line(analysis: Analysis, layout: Layout) -> Task[bool]:
    """Whether a mine in some cell would make single clues break one.

    Chains are rare, and this rules out most positions for less than a count of their layouts.
    """
    for _, cell in analysis.knowledge.cells_to_guess(0):
        if not layout.has_mine(cell):
            supposed = analysis.knowledge.supposing_mines([cell])
            yield from supposed.follow_single_clues()
            if supposed.broken_clue() is not None:
                return True
    return False


def _endgame(topic: Topic, analysis: Analysis, flagged: Position) -> Task[_Found | None]:
    """One in which most cells are not the best."""
    weighing = yield from analysis.weighing()
    if weighing.layout_count(_MOST_LAYOUTS) is None:
        return None
    choices = len(weighing.frontier() + weighing.outside())
    if 2 * len((yield from perfect_moves(weighing))) > choices:
        return None
    guess = yield from best_guess(weighing)
    return (flagged, guess.cell) if (guess.pattern or "guess") == topic else None


def _lucky_guess(game: Game, rng: Rng) -> int:
    """Beside a number if it can be, as players guess."""
    shown, steps, layout = game.shown, game.board.steps, game.layout
    safe = [c for c in range(len(shown)) if shown[c] == HIDDEN and not layout.has_mine(c)]
    return rng.choice([c for c in safe if [s for s in steps[c] if shown[c + s] != HIDDEN]] or safe)

"""Judges a game move by move. Each judgement is made from the position that the player saw."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from minesweeper.base.tasks import Task, reporting
from minesweeper.rules.bbbv import Bbbv
from minesweeper.rules.figures import Figures, measure
from minesweeper.rules.game import Game
from minesweeper.rules.position import HIDDEN, Position
from minesweeper.rules.recording import Recording
from minesweeper.rules.zini import zini
from minesweeper.solver.counting.guess import best_guess
from minesweeper.solver.counting.weighing import weigh_position
from minesweeper.solver.errors import TooHardError

# `minesweeper review --json` prints these values as they are.
Verdict: TypeAlias = Literal["won", "lost", "unfinished", "bad luck", "mistake"]
JudgementKind: TypeAlias = Literal[
    "proven safe",
    "forced guess",
    "guess while safe cells remained",
    "provable mine",
    "too hard to judge",
]

_MISTAKES: tuple[JudgementKind, ...] = ("guess while safe cells remained", "provable mine")
_TOLERANCE = 1e-9
_MOVES_PER_SLICE = 50


@dataclass(frozen=True)
class Judgement:
    """Of one reveal or chord."""

    kind: JudgementKind
    targets: list[int]
    safe: list[int]  # The cells that were provably safe, if the solver was asked.
    chance: float = 0.0  # Of hitting a mine with any of the targets.
    lowest: float = 0.0  # The best odds that were on offer.
    best: bool = False  # For a losing guess: whether it was the safest, or the hint's own.


@dataclass(frozen=True)
class Review:
    """`judgements[i]` and `solved[i]` belong to move i. Moves with no target have no judgement."""

    recording: Recording
    figures: Figures
    zini: int | None  # Not worked out for the largest boards.
    judgements: list[Judgement | None]
    solved: list[int]  # The 3BV that was solved by then.

    @property
    def verdict(self) -> Verdict:
        if self.figures.outcome != "lost" or self.recording.mines_moved:
            return self.figures.outcome
        last = self.judgements[-1]
        if last is None:  # Validate, or else the first reveal.
            validated = self.recording.moves[len(self.judgements) - 1].kind == "validate"
            return "mistake" if validated else "bad luck"
        if last.kind == "too hard to judge":
            return "lost"
        return "bad luck" if last.best else "mistake"

    def unproven(self) -> list[int]:
        """The indexes of the moves that could have hit a mine."""
        judgements = self.judgements
        return [i for i, judgement in enumerate(judgements) if judgement and judgement.chance > 0]

    def mistake_count(self) -> int:
        """Needless guesses and provable mines, and any other mistake that lost the game."""
        mistaken = [bool(j and j.kind in _MISTAKES) for j in self.judgements]
        return mistaken[:-1].count(True) + (self.verdict == "mistake" or any(mistaken[-1:]))

    def unjudged_count(self) -> int:
        return len([j for j in self.judgements if j and j.kind == "too hard to judge"])

    def survival(self) -> float | None:
        """The chance of surviving every guess, or None where that cannot be known."""
        if self.recording.mines_moved or self.unjudged_count() > 0:
            return None
        chance = 1.0
        for judgement in self.judgements:
            if judgement:
                chance *= 1 - judgement.chance
        return chance


def review(recording: Recording) -> Task[Review]:
    game, moves = Game(recording.layout, recording.by_validate), recording.moves
    bbbv = Bbbv(recording.layout)
    judgements: list[Judgement | None] = []
    solved = []
    known_safe = [False] * game.board.area  # What is proven once stays proven.
    for index, move in enumerate(moves):
        if game.over:
            break
        targets = game.targets(move) if game.state == "playing" else []
        judgement = Judgement("proven safe", targets, []) if targets else None
        doubtful = [cell for cell in targets if not known_safe[cell]]
        before = game.position() if doubtful else None
        rings = game.play(move)
        if before is not None:
            judging = _judge(before, targets, fatal=game.state == "lost")
            judgement = yield from reporting(index / len(moves), judging)
            for cell in judgement.safe:
                known_safe[cell] = True
        for ring in rings:
            bbbv.open([cell for cell in ring if game.shown[cell] != HIDDEN])
        judgements.append(judgement)
        solved.append(bbbv.solved)
        if doubtful or index % _MOVES_PER_SLICE == 0:
            yield index / len(moves)
    fewest_clicks = yield from reporting(1, zini(recording.layout))
    return Review(recording, measure(recording), fewest_clicks, judgements, solved)


def judge_last(recording: Recording) -> Task[Judgement | None]:
    """Just the move that lost a game."""
    game = recording.replay(len(recording.moves) - 1)
    targets = game.targets(recording.moves[-1]) if game.state == "playing" else []
    yield 0.0
    return (yield from _judge(game.position(), targets, fatal=True)) if targets else None


def _judge(position: Position, targets: list[int], fatal: bool) -> Task[Judgement]:
    try:
        weighing = yield from weigh_position(position)
        risky = [cell for cell in targets if weighing.chance(cell) > 0]
        chance = yield from weighing.chance_of_any(risky)
        kind, best = _kind(chance, weighing.lowest), False
        if fatal and kind == "forced guess":
            safest = chance <= weighing.lowest + _TOLERANCE
            best = safest or risky == [(yield from best_guess(weighing))]
    except TooHardError:
        return Judgement("too hard to judge", targets, [])
    return Judgement(kind, targets, weighing.safe_cells(), chance, weighing.lowest, best)


def _kind(chance: float, lowest: float) -> JudgementKind:
    if chance == 0:
        return "proven safe"
    if chance == 1:
        return "provable mine"
    return "guess while safe cells remained" if lowest == 0 else "forced guess"

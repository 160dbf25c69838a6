"""Judges a game move by move. Each judgement is made from the position that the player saw."""

from __future__ import annotations

from minesweeper.base.tasks import Task, reporting
from minesweeper.rules.bbbv import Bbbv
from minesweeper.rules.game import Game
from minesweeper.rules.position import HIDDEN, Position
from minesweeper.rules.recording import Recording
from minesweeper.solver.errors import TooHardError
from minesweeper.solver.guess import best_guess
from minesweeper.solver.odds import find_odds, weigh

PROVEN = "proven safe"
FORCED = "forced guess"
NEEDLESS = "guess while safe cells remained"
PROVABLE_MINE = "provable mine"
TOO_HARD = "too hard to judge"

BAD_LUCK, MISTAKE, UNFINISHED = "bad luck", "mistake", "unfinished"

_TOLERANCE = 1e-9
_MOVES_PER_SLICE = 50


class Judgement:
    """Of one reveal or chord. `chance` is that of hitting a mine with any of its targets."""

    def __init__(self, kind: str, targets: list[int], chance: float = 0.0) -> None:
        self.kind = kind
        self.targets = targets
        self.chance = chance
        self.lowest = 0.0  # The best odds that were on offer.
        self.safe: list[int] = []  # The cells that were provably safe, if the solver was asked.
        self.best = False  # For a losing guess: whether it was the safest, or the hint's own.


class Review:
    """`judgements[i]` and `solved[i]` belong to move i. Moves with no target have no judgement."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.bbbv = Bbbv(recording.layout)
        self.game = Game(recording.layout, recording.by_validate)
        self.judgements: list[Judgement | None] = []
        self.solved: list[int] = []

    @property
    def outcome(self) -> str:
        return self.game.state if self.game.over else UNFINISHED

    @property
    def verdict(self) -> str:
        if self.outcome != "lost" or self.recording.mines_moved:
            return self.outcome
        last = self.judgements[-1]
        if last is None:
            return BAD_LUCK if self.game.exploded else MISTAKE  # The first reveal, or Validate.
        if last.kind == TOO_HARD:
            return "lost"
        return BAD_LUCK if last.best else MISTAKE

    def time_ms(self) -> int:
        return self.recording.time_ms(len(self.judgements))

    def unproven(self) -> list[int]:
        """The indexes of the moves that could have hit a mine."""
        judgements = self.judgements
        return [i for i, judgement in enumerate(judgements) if judgement and judgement.chance > 0]

    def unjudged_count(self) -> int:
        return len([j for j in self.judgements if j and j.kind == TOO_HARD])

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
    result = Review(recording)
    game, moves = result.game, recording.moves
    known_safe = [False] * game.board.area  # What is proven once stays proven.
    for index in range(len(moves)):
        if game.over:
            break
        targets = game.targets(moves[index]) if game.state == "playing" else []
        judgement = Judgement(PROVEN, targets) if targets else None
        doubtful = len([cell for cell in targets if not known_safe[cell]]) > 0
        before = game.position() if doubtful else None
        rings = game.play(moves[index])
        if before is not None:
            work = judge(before, targets, fatal=game.state == "lost")
            judgement = yield from reporting(index / len(moves), work)
            for cell in judgement.safe:
                known_safe[cell] = True
        for ring in rings:
            result.bbbv.open([cell for cell in ring if game.shown[cell] != HIDDEN])
        result.judgements.append(judgement)
        result.solved.append(result.bbbv.solved)
        if doubtful or index % _MOVES_PER_SLICE == 0:
            yield index / len(moves)
    return result


def judge_last(recording: Recording) -> Task[Judgement | None]:
    """Just the move that lost a game."""
    game = recording.replay(len(recording.moves) - 1)
    targets = game.targets(recording.moves[-1]) if game.state == "playing" else []
    yield 0.0
    return (yield from judge(game.position(), targets, fatal=True)) if targets else None


def judge(position: Position, targets: list[int], fatal: bool) -> Task[Judgement]:
    try:
        return (yield from _judge(position, targets, fatal))
    except TooHardError:
        return Judgement(TOO_HARD, targets)


def _judge(position: Position, targets: list[int], fatal: bool) -> Task[Judgement]:
    odds = yield from find_odds(position)
    risky = [cell for cell in targets if odds.chance(cell) > 0]
    chance = max([odds.chance(cell) for cell in targets])
    if len(risky) > 1 and chance < 1:
        all_safe = odds.deduction.supposing(odds.deduction.lanes.set_of(risky))
        after = yield from weigh(all_safe, odds.cache)
        chance = 1 - after.share_of(odds) if after.possible else 1.0
    if chance in (0, 1):
        kind = PROVEN if chance == 0 else PROVABLE_MINE
    else:
        kind = NEEDLESS if odds.lowest == 0 else FORCED
    judgement = Judgement(kind, targets, chance)
    judgement.lowest = odds.lowest
    judgement.safe = odds.safe_cells()
    if fatal and kind == FORCED:
        safest = chance <= odds.lowest + _TOLERANCE
        judgement.best = safest or risky == [(yield from best_guess(odds))]
    return judgement

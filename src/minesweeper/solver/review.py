"""Judges a game move by move. Each judgement is made from the position that the player saw."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from minesweeper.base.tasks import Task, reporting
from minesweeper.rules.bbbv import Bbbv, bbbv_units
from minesweeper.rules.figures import Figures, measure_in_slices
from minesweeper.rules.game import Game
from minesweeper.rules.position import HIDDEN
from minesweeper.rules.recording import Recording
from minesweeper.rules.zini import zini
from minesweeper.solver.analysis import analyse
from minesweeper.solver.answers import Judgement
from minesweeper.solver.judging import judge

# `minesweeper review --json` prints these values as they are.
Verdict: TypeAlias = Literal["won", "lost", "unfinished", "bad luck", "mistake"]

_MOVES_PER_SLICE = 20


@dataclass(frozen=True)
class Review:
    """A judged game. `judgements[i]` and `solved[i]` belong to move i."""

    recording: Recording
    figures: Figures
    judgements: list[Judgement | None]  # None for a move with no target.
    solved: list[int]  # The 3BV that was solved by then.
    zini: int | None = None  # Only a full review has it, and not for the largest boards.

    @property
    def verdict(self) -> Verdict:
        """Return the game's outcome, telling a loss by a mistake from bad luck where possible."""
        if self.figures.outcome != "lost" or self.recording.mines_moved:
            return self.figures.outcome
        last = self.judgements[-1]
        if last is None:  # Validate, or else the first reveal.
            validated = self.recording.moves[len(self.judgements) - 1].kind == "validate"
            return "mistake" if validated else "bad luck"
        if last.kind == "too hard to judge":
            return "lost"
        return "mistake" if last.excuse is None else "bad luck"

    def unproven(self) -> list[int]:
        """Return the indexes of the moves that could have hit a mine."""
        judgements = self.judgements
        return [i for i, judgement in enumerate(judgements) if judgement and judgement.chance > 0]

    def unjudged_count(self) -> int:
        return len([j for j in self.judgements if j and j.kind == "too hard to judge"])

    def survival(self) -> float | None:
        """Return the chance of surviving every guess, or None where that cannot be known."""
        if self.recording.mines_moved or self.unjudged_count() > 0:
            return None
        chance = 1.0
        for index in self.unproven():
            chance *= 1 - self.risk_of(index)
        return chance

    def risk_of(self, index: int) -> float:
        """Return the chance that a move would lose, which in a fair game is not that of a mine."""
        judgement, fair = self.judgements[index], self.recording.fair
        if judgement is None or judgement.chance == 0:
            return 0.0
        if fair is None or index in self.recording.ruled("uncounted"):
            return judgement.chance
        if judgement.kind == "forced guess":
            return 0.0
        return 1.0 if fair == "strict" else judgement.chance


def full_review(recording: Recording) -> Task[Review]:
    return (yield from with_zini((yield from review(recording))))


def with_zini(judged: Review) -> Task[Review]:
    return replace(judged, zini=(yield from reporting(1, zini(judged.recording.layout))))


def review(recording: Recording) -> Task[Review]:
    """Replay a recording, and judge each move from the position before it."""
    game, moves = Game(recording.layout, recording.by_validate), recording.moves
    bbbv = Bbbv(recording.layout, (yield from bbbv_units(recording.layout)))
    yield 0.0
    judgements: list[Judgement | None] = []
    solved = []
    plainly_safe = [False] * game.board.area  # What one clue at a time proves, it always will.
    for index, move in enumerate(moves):
        if game.over:
            break
        targets = game.targets(move) if game.state == "playing" else []
        judgement = Judgement("proven safe", targets, "one-clue") if targets else None
        unproven = [cell for cell in targets if not plainly_safe[cell]]
        if unproven:
            judging = _judge_next(game, move.cell, targets, plainly_safe)
            judgement = yield from reporting(index / len(moves), judging)
        for ring in game.play(move):
            bbbv.open([cell for cell in ring if game.shown[cell] != HIDDEN])
        judgements.append(judgement)
        solved.append(bbbv.solved)
        if index % _MOVES_PER_SLICE == 0:
            yield index / len(moves)
    figures = yield from reporting(1, measure_in_slices(recording))
    return Review(recording, figures, judgements, solved)


def judge_last(recording: Recording) -> Task[Judgement | None]:
    """Judge only the last move, such as the one that lost the game."""
    game, move = recording.replay(len(recording.moves) - 1), recording.moves[-1]
    targets = game.targets(move) if game.state == "playing" else []
    yield 0.0
    if not targets:
        return None
    return (yield from _judge_next(game, move.cell, targets, [False] * game.board.area))


def _judge_next(
    game: Game, played_cell: int, targets: list[int], plainly_safe: list[bool]
) -> Task[Judgement]:
    """Judge the move about to be played, and add what single clues prove to `plainly_safe`."""
    analysis = yield from analyse(game.position())
    is_fatal = any(game.layout.has_mine(cell) for cell in targets)
    judgement = yield from judge(analysis, targets, against_best_play=is_fatal)
    for cell in (yield from analysis.settled_by("one-clue")).safe:
        plainly_safe[cell] = True
    is_chord = played_cell not in targets
    if not (is_fatal and is_chord):
        return judgement
    flagged = [cell for cell in game.board.neighbours(played_cell) if game.flags[cell]]
    wrong_flags = [cell for cell in flagged if not game.layout.has_mine(cell)]
    return replace(judgement, wrong_flags=tuple(wrong_flags))

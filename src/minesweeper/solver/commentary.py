"""A review in words, the same in the page and in the terminal."""

from __future__ import annotations

from minesweeper.rules.recording import Recording
from minesweeper.rules.words import amount, counted, percent, seconds
from minesweeper.solver.review import (
    FORCED,
    NEEDLESS,
    PROVABLE_MINE,
    PROVEN,
    TOO_HARD,
    Judgement,
    Review,
)

_MINES_MOVED = "This mode moves mines during play, so luck cannot be judged."


def summary(review: Review) -> str:
    """What happened, in one line."""
    if review.recording.mines_moved:
        return f"{review.outcome.capitalize()}. {_MINES_MOVED}"
    if review.outcome == "lost":
        return loss_summary(review.recording, review.judgements[-1])
    opening = "Won" if review.outcome == "won" else "Unfinished,"
    survival, guesses = review.survival(), len(review.unproven())
    if survival is None:
        return f"{opening} with {counted(review.unjudged_count(), 'move')} too hard to judge."
    if guesses == 0:
        return f"{opening} without a guess."
    return f"{opening} with {_guesses(guesses)} (chance of surviving: {percent(survival)}%)."


def loss_summary(recording: Recording, last: Judgement | None) -> str:
    if last is None:
        if recording.moves[-1].kind == "validate":
            return "Mistake: Validate was pressed before the board was done."
        return "Bad luck: the first reveal was a mine."
    chance = f"{percent(last.chance)}%"
    if last.kind == TOO_HARD:
        return "That position is too hard to judge exactly."
    if last.best:
        return f"Bad luck: no cell was safe, and yours was the best guess ({chance})."
    if last.kind == FORCED:
        lowest = f"{percent(last.lowest)}%"
        return f"Mistake: no cell was safe, but yours risked {chance} with {lowest} on offer."
    if last.kind == PROVABLE_MINE:
        also = f", and {_safe_cells(last)}" if last.safe else ""
        return f"Mistake: the numbers proved a mine there{also}."
    return f"Mistake: {_safe_cells(last)}."


def remark(judgement: Judgement) -> str:
    """What to say of one move."""
    risk = f"{percent(judgement.chance)}% risk"
    return {
        PROVEN: "Proven safe.",
        FORCED: f"Forced guess at {risk}; the best on offer was {percent(judgement.lowest)}%.",
        NEEDLESS: f"A guess at {risk}, while {_safe_cells(judgement)}.",
        PROVABLE_MINE: "A provable mine.",
        TOO_HARD: "Too hard to judge exactly.",
    }[judgement.kind]


def figures(review: Review) -> list[tuple[str, str]]:
    """Labels and values. Those that mean nothing for this game are left out."""
    moves = len(review.judgements)
    time_ms, solved, survival = review.time_ms(), review.bbbv.solved, review.survival()
    rows = [
        ("Time", seconds(time_ms)),
        ("3BV", str(review.bbbv.total)),
        ("Solved", str(solved)),
        ("3BV/s", f"{solved * 1000 / time_ms:.2f}" if time_ms else ""),
        ("Efficiency", f"{solved * 100 // moves}%" if moves else ""),
        ("Guesses", str(len(review.unproven()))),
        ("Survival", "" if survival is None else f"{percent(survival)}%"),
    ]
    return [(label, value) for label, value in rows if value]


def _guesses(count: int) -> str:
    return "1 guess" if count == 1 else f"{count} guesses"


def _safe_cells(judgement: Judgement) -> str:
    count = len(judgement.safe)
    return f"{amount(count, 'cell')} {'was' if count == 1 else 'were'} provably safe"

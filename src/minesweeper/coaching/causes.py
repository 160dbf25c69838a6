"""The causes of lost time and lost games. `minesweeper profile --json` prints them as they are."""

from typing import Literal, TypeAlias, get_args

# What the time before a click went on. A click has the first cause that fits.
TimeCause: TypeAlias = Literal[
    "waste",  # It changed nothing, or set or lifted a flag that was taken back.
    "searching",  # It was far from the last click.
    "flags",  # It set a flag.
    "guessing",  # It was not provably safe.
    "patterns",  # It needed more than one clue at a time.
    "routine",
]
# Why a move ran more risk than the best one. Again it is the first that fits.
WinCause: TypeAlias = Literal[
    "slip",  # It hit a provable mine beside a safe cell, too fast to have been meant.
    "risk",  # It was a needless guess in the opening, or with no safe cell near.
    "missed",  # It was any other needless guess, or hit a provable mine.
    "poor-guess",  # It was forced, but clearly worse than the best.
]
Cause: TypeAlias = TimeCause | WinCause
Goal: TypeAlias = Literal["faster", "win_more"]

TIME_CAUSES: tuple[TimeCause, ...] = get_args(TimeCause)
WIN_CAUSES: tuple[WinCause, ...] = get_args(WinCause)
GOALS: tuple[Goal, ...] = get_args(Goal)
CAUSES_OF: dict[Goal, tuple[Cause, ...]] = {"faster": TIME_CAUSES, "win_more": WIN_CAUSES}


def goal_of(cause: Cause) -> Goal:
    return "faster" if cause in TIME_CAUSES else "win_more"

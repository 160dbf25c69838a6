"""Which practice trains which cause."""

from typing import Literal, TypeAlias, get_args

from minesweeper.coaching.causes import Cause
from minesweeper.solver.topics import Topic, skill_of, topic_of

Drill: TypeAlias = Literal[
    "search",  # Find the next safe cell on a large board, against the clock.
    "clicks",  # Clear a small board in the fewest clicks.
    "sprint",  # Clear a small board quickly, without a slip.
]
Practice: TypeAlias = Drill | Topic  # A topic stands for its puzzles.

DRILLS: tuple[Drill, ...] = get_args(Drill)
_PRACTICE: dict[Cause, Practice] = {
    "waste": "clicks",
    "searching": "search",
    "flags": "clicks",
    "guessing": "guess",
    "patterns": "two-clue",
    "routine": "sprint",
    "slip": "sprint",
    "risk": "search",  # Whoever finds a safe cell quickly has no need to guess.
    "missed": "two-clue",
    "poor-guess": "guess",
}


def practice_for(cause: Cause, topic: Topic | None = None) -> Practice:
    return topic or _PRACTICE[cause]


def name_of(practice: Practice) -> str:
    """Return a practice's name as it is stored, and written in an address."""
    return practice.replace(" ", "-")


def address_of(practice: Practice) -> str:
    return f"{'drill' if practice in DRILLS else 'puzzle'}={name_of(practice)}"


def drill_named(name: str) -> Drill | None:
    found = [drill for drill in DRILLS if drill == name]
    return found[0] if found else None


def causes_trained_by(name: str) -> list[Cause]:
    topic = topic_of(name)
    if topic is None:
        return [cause for cause, practice in _PRACTICE.items() if practice == name]
    if skill_of(topic) == "guess":
        return ["guessing", "poor-guess"]
    return ["missed"] if skill_of(topic) == "one-clue" else ["patterns", "missed"]

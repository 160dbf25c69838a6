"""What things are called."""

from minesweeper.rules.board import Board, Shape
from minesweeper.rules.options import Grade, Options
from minesweeper.rules.size import Level
from minesweeper.solver.answers import Skill
from minesweeper.text.sentences import say

_LEVELS: dict[Level, str] = {
    "beginner": "Beginner",
    "easy": "Easy",
    "intermediate": "Intermediate",
    "expert": "Expert",
}
_GRADES: dict[Grade, str] = {
    "gentle": "gentle no-guess",
    "standard": "no-guess",
    "hard": "hard no-guess",
}
_SHAPES: dict[Shape, str] = {"flat": "flat", "wrap": "wrap"}


def place(board: Board, cell: int, turned: bool = False) -> str:
    """As it is on the screen."""
    row, column = board.locate(cell)[:: -1 if turned else 1]
    return say("row {row}, column {column}", row=row + 1, column=column + 1)


def skill_label(skill: Skill) -> str:
    return say("Skill: {skill}.", skill=say(skill))


def shape_name(shape: Shape) -> str:
    return say(_SHAPES[shape])


def describe(options: Options) -> str:
    """Such as "Expert, no-guess"."""
    level = options.size.level
    size = str(options.size) if level is None else say(_LEVELS[level])
    return ", ".join([size, *mode_names(options)])


def mode_names(options: Options) -> list[str]:
    parts = []
    if options.grade is not None:
        parts.append(say(_GRADES[options.grade]))
    if options.shape != "flat":
        parts.append(shape_name(options.shape))
    if options.by_validate:
        parts.append(say("win by Validate"))
    if not options.opening:
        parts.append(say("only the first cell safe"))
    return parts


def seconds(ms: int) -> str:
    return say("{time:seconds} s", time=ms)


def percent(chance: float) -> str:
    return say("{chance:percent}%", chance=chance)


def per_second(count: int, ms: int) -> str:
    """Nothing, if no time has passed."""
    return say("{rate:hundredths}", rate=count * 1000 / ms) if ms else ""

"""What the position editor says."""

from minesweeper.rules.excerpt import ALL_SIDES, Excerpt, cells_along
from minesweeper.solver.answers import Guess, Survey
from minesweeper.text.captions import Caption, Mark, marks_by_cell
from minesweeper.text.guesses import group_name
from minesweeper.text.sentences import paragraph, say


def how_to_begin() -> str:
    return say(
        "Paste or drop a screenshot of any Minesweeper. Or choose a number above, and paint."
    )


def check_first(unsure: int) -> str:
    text = say(
        "The reading is unsure of {unsure/the outlined cell/the # outlined cells}. "
        "Check {unsure/it/them} before you trust this:",
        unsure=unsure,
    )
    return text if unsure else ""


def answer(excerpt: Excerpt, found: Survey, is_checked: bool) -> Caption:
    """Caption a survey. Cells are ticked only if nothing that proves them is in doubt."""
    if found.safe:
        return _safe_cells(excerpt, tuple(found.safe), "ticked" if is_checked else "safe")
    if found.guess is not None:
        return Caption(_guess(found.guess), {found.guess.cell: "starred"})
    if not excerpt.cut:
        return Caption(say("The numbers alone prove no cell safe."), {})
    trusted = tuple(found.if_flags_hold or [])
    if_flags_hold = say(
        "If all the flags are right, {cells/the ringed cell is/the @ ringed cells are}.",
        cells=len(trusted),
    )
    text = paragraph(
        say("Nothing in this part is certainly safe."), if_flags_hold if trusted else ""
    )
    return Caption(text, marks_by_cell({"safe": trusted}))


def contradiction(excerpt: Excerpt, numbers: list[int]) -> Caption:
    text = say(
        "This position is impossible: "
        "{numbers/the marked number cannot be right/the marked numbers cannot all be right}.",
        numbers=len(numbers),
    )
    places, uncut = excerpt.places(), tuple([s for s in ALL_SIDES if s not in excerpt.cut])
    is_at_edge = not set(numbers).isdisjoint([places[c] for c in cells_along(excerpt.board, uncut)])
    tip = say("If the board goes on past the edge, mark that side as cut off.")
    marks = marks_by_cell({"conflict": tuple(numbers)})
    return Caption(paragraph(text, tip if is_at_edge else ""), marks)


def advice(excerpt: Excerpt) -> str:
    """Say what the answer rests on, or what would make it fuller."""
    if not excerpt.letters.strip("HF"):
        return say("A picture is read on this device, and goes nowhere.")
    if excerpt.cut:
        return say("A side is cut off, so the answer holds whatever lies beyond it.")
    if excerpt.mine_count is None:
        return say("How many mines has the whole board? With the total, the answer may say more.")
    return ""


def usual_total_label(mines: int | None) -> str:
    return "" if mines is None else say("{mines} mines, as usual", mines=mines)


def also_like_label(count: int) -> str:
    text = say("Change {count/the one cell/all # cells} like it too", count=count)
    return text if count else ""


def confirm_label(unsure: int) -> str:
    text = say("{unsure/The outlined cell is/The outlined cells are} right", unsure=unsure)
    return text if unsure else ""


def show_the_board() -> str:
    return say("Show where the board is")


def playing_on() -> str:
    return say("The hidden mines were laid to fit the numbers, so they may not be your game's.")


def _safe_cells(excerpt: Excerpt, safe: tuple[int, ...], mark: Mark) -> Caption:
    flags = excerpt.position().flags
    flagged = tuple([cell for cell in safe if flags[cell]])
    count = say("{cells/one cell is/@ cells are} safe.", cells=len(safe))
    wrong = say("{flags/The crossed flag is/The crossed flags are} wrong.", flags=len(flagged))
    text = paragraph(say("{count:upper}", count=count), wrong if flagged else "")
    return Caption(text, marks_by_cell({mark: safe, "wrong": flagged}))


def _guess(guess: Guess) -> str:
    best = say(
        "It is a guess. The starred cell is the best, with a {chance:percent}% chance of a mine.",
        chance=guess.chance,
    )
    if guess.group is None:
        return best
    return paragraph(best, say("It is in {group}.", group=group_name(guess.group)))

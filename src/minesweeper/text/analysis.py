"""What the position editor says."""

from minesweeper.formats.excerpts import Draft
from minesweeper.rules.excerpt import Excerpt, cells_along, other_sides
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


def answer(draft: Draft, found: Survey, only_if_whole: list[int]) -> Caption:
    """Caption a survey. Cells are ticked only if nothing that proves them is in doubt."""
    excerpt = draft.excerpt
    if found.safe:
        doubtful = set(only_if_whole)
        certain = tuple([cell for cell in found.safe if cell not in doubtful])
        caption = _safe_cells(excerpt, certain, "safe" if draft.unsure else "ticked")
        marks = marks_by_cell({"safe": tuple(only_if_whole)}) | caption.marks
        return Caption(paragraph(caption.text, _if_edges(bool(excerpt.cut), len(doubtful))), marks)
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
    places, uncut = excerpt.places(), other_sides(excerpt.cut)
    is_at_edge = not set(numbers).isdisjoint([places[c] for c in cells_along(excerpt.board, uncut)])
    tip = say("If the board goes on past the edge, mark that side as cut off.")
    marks = marks_by_cell({"conflict": tuple(numbers)})
    return Caption(paragraph(text, tip if is_at_edge else ""), marks)


def advice(draft: Draft) -> str:
    """Say what the answer rests on, or what would make it fuller. It stays through hints."""
    excerpt = draft.excerpt
    if not excerpt.has_open_cells:
        return say("A picture is read on this device, and goes nowhere.")
    if draft.unsure:
        return say("Hint, Odds and links take the outlined cells as they were read.")
    in_doubt = say("If the board goes on, mark where: Hint, Odds and links go by the marked sides.")
    if excerpt.cut:
        sound = say("A side is cut off, so the answer holds whatever lies beyond it.")
        return in_doubt if draft.maybe_cut else sound
    total = say("How many mines has the whole board? With the total, the answer may say more.")
    return paragraph(
        in_doubt if draft.maybe_cut else "", total if excerpt.mine_count is None else ""
    )


def edges_label(draft: Draft, is_from_picture: bool) -> str:
    if draft.maybe_cut and draft.excerpt.cut:
        return say("The other sides are real edges")
    is_wanted = draft.maybe_cut or (draft.excerpt.cut and is_from_picture)
    return say("It is the whole board") if is_wanted else ""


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
    text = paragraph(say("{count:upper}", count=count) if safe else "", wrong if flagged else "")
    return Caption(text, marks_by_cell({mark: safe, "wrong": flagged}))


def _if_edges(is_cut: bool, doubtful: int) -> str:
    text = say(
        "If the other sides are real edges, {cells/the ringed cell is/the ringed cells are} safe."
        if is_cut
        else "If this is the whole board, {cells/the ringed cell is/the ringed cells are} safe.",
        cells=doubtful,
    )
    return text if doubtful else ""


def _guess(guess: Guess) -> str:
    best = say(
        "It is a guess. The starred cell is the best, with a {chance:percent}% chance of a mine.",
        chance=guess.chance,
    )
    if guess.group is None:
        return best
    return paragraph(best, say("It is in {group}.", group=group_name(guess.group)))

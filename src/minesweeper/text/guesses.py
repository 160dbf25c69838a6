"""Why a guess could not be avoided, and how it compares with the best one."""

from minesweeper.rules.layout import Layout
from minesweeper.solver.answers import Comparison, GroupName, Guess, Outlook, UnavoidableGroup
from minesweeper.text.captions import Caption, Mark, marks_by_cell
from minesweeper.text.names import percent
from minesweeper.text.sentences import paragraph, paragraphs, say

_NAMES: dict[GroupName, str] = {
    "coin toss": "a coin toss",
    "2x2 box": "a 2x2 box",
    "linked pairs": "a set of linked pairs",
    "pocket": "a pocket",
}
_EITHER_WAY = (
    "{mines/The mine is on the striped cell/The mines are on the striped cells} or on the {other}, "
    "and every number around reads the same either way."
)
_ANY_WAY = (
    "The {other} cells hold {mines/one mine/@ mines}, "
    "and every number around reads the same however {mines/it lies/they lie}."
)
_OUTLOOKS = {
    "win": "It wins {best:percent}% of the time, and yours {yours:percent}%.",
    "clear": "It clears the pocket {best:percent}% of the time, and yours {yours:percent}%.",
    "survive": (
        "You would survive it and the next move {best:percent}% of the time, "
        "against {yours:percent}%."
    ),
}


def group_name(group: UnavoidableGroup) -> str:
    return say(_NAMES[group.name])


def guess_caption(introduction: str, guess: Guess) -> Caption:
    """Star a guess, and give the reason for it after an `introduction` that names its cell."""
    reason, marks = _reason_for(guess), _marks_of(guess)
    text = paragraph(introduction, reason, _win_chance(guess.win_chance))
    return Caption(text, marks, guess.cell, guess.pattern or "guess")


def comparison_caption(heading: str, comparison: Comparison) -> Caption:
    """Under a heading, star a better move and say why it is, or say that there was none."""
    best, group = comparison.best, comparison.group
    if group is not None and (comparison.is_best or group.one_of_two_layouts):
        return _group_caption(heading, group, comparison.cells[0])
    if comparison.is_best:
        text = paragraph(say("No guess was better."), _win_chance(best.win_chance))
        return Caption(paragraphs(heading, text), {}, None, "guess", comparison.cells)
    marks = _marks_of(best) if group is not None else marks_by_cell({"starred": (best.cell,)})
    why_unavoidable = "" if group is None else _why_unavoidable(group, has_star=True)
    text = paragraphs(heading, paragraph(_why_better(comparison), why_unavoidable))
    return Caption(text, marks, best.cell, "guess", (best.cell, *comparison.cells))


def on_star_that_was_a_mine(comparison: Comparison, layout: Layout) -> str:
    """Say so if the starred cell of a lost game was a mine too."""
    is_starred = not comparison.is_best and not (
        comparison.group and comparison.group.one_of_two_layouts
    )
    is_mine = is_starred and layout.has_mine(comparison.best.cell)
    return say("This time it was a mine too.") if is_mine else ""


def _group_caption(heading: str, group: UnavoidableGroup, played: int) -> Caption:
    """Under a heading, show why nothing could settle the group in which a cell was played."""
    text = paragraphs(heading, _why_unavoidable(group, has_star=False))
    marks = _group_marks(group, played, is_striped=True)
    return Caption(
        text, marks, None, "coin toss" if group.one_of_two_layouts else "guess", (played,)
    )


def _why_better(comparison: Comparison) -> str:
    """Give the risks of the starred cell and of the player's, and why the star is the better."""
    yours, best, outlook = comparison.chance, comparison.best, comparison.outlook
    is_same = percent(best.chance) == percent(yours)
    odds = say("the chance of a mine was {best:percent}% for both", best=best.chance)
    if not is_same:
        odds = say(
            "its chance of a mine was {best:percent}%, and yours {yours:percent}%",
            best=best.chance,
            yours=yours,
        )
    gain = ""
    if outlook is not None and _is_clearly_better(outlook):
        gain = say(_OUTLOOKS[outlook.aim], best=outlook.best, yours=outlook.yours)
    elif best.group is not None and best.group.one_of_two_layouts:
        gain = say("It is in {group}, which needs a guess anyway.", group=group_name(best.group))
    if best.chance < yours and not is_same:
        shown_gain = gain if outlook is not None and outlook.aim == "win" else ""
        safer = say(
            "Opening only the star was safer: {odds}."
            if best.cell in comparison.cells
            else "The star was safer: {odds}.",
            odds=odds,
        )
        return paragraph(safer, shown_gain)
    if best.chance < yours and not gain:
        return say("The star was a little safer, though {odds}.", odds=odds)
    gain = gain or say("The hint rates it a little higher for the moves that would follow.")
    return paragraph(say("The star tells more, though {odds}.", odds=odds), gain)


def _is_clearly_better(outlook: Outlook) -> bool:
    return outlook.best > outlook.yours and percent(outlook.best) != percent(outlook.yours)


def _reason_for(guess: Guess) -> str:
    if guess.group is not None:
        named = say("It is in {group}, so waiting cannot help.", group=group_name(guess.group))
        return paragraph(named, _why_unavoidable(guess.group, has_star=True))
    if guess.win_chance is not None:
        return say("No move wins more often.")
    if percent(guess.lowest) != percent(guess.chance):
        return say(
            "The safest cell is at {lowest:percent}%, but it would tell you less.",
            lowest=guess.lowest,
        )
    return say("Of the safest cells, it is the likeliest to get you through the next move too.")


def _win_chance(chance: float | None) -> str:
    if chance is None:
        return ""
    return say("With perfect play, the chance of winning is {chance:percent}%.", chance=chance)


def _why_unavoidable(group: UnavoidableGroup, has_star: bool) -> str:
    other = "dotted"
    if has_star:
        other = "starred" if len(group.cells) == 2 else "starred and dotted"
    ways = say(
        _EITHER_WAY if group.one_of_two_layouts else _ANY_WAY,
        other=say(other),
        mines=group.mine_count,
    )
    walls = say(
        "{walls/The marked mine stands/The marked mines stand} "
        "where a number could have settled it.",
        walls=len(group.walls),
    )
    return paragraph(ways, walls if group.walls else "")


def _marks_of(guess: Guess) -> dict[int, Mark]:
    marks = {} if guess.group is None else _group_marks(guess.group, guess.cell, is_striped=False)
    marks[guess.cell] = "starred"
    return marks


def _group_marks(group: UnavoidableGroup, cell: int, is_striped: bool) -> dict[int, Mark]:
    """Mark a group and what is around it. Of two layouts, stripe that with `cell`, or the other."""
    striped = group.one_of_two_layouts
    if striped and (cell in striped) != is_striped:
        striped = tuple([other for other in group.cells if other not in striped])
    return marks_by_cell(
        {"mine": group.walls, "circled": group.clues, "dotted": group.cells, "striped": striped}
    )

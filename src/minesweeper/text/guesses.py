"""Why a guess could not be avoided, and how it compares with the best one."""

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
_WAYS: dict[GroupName, str] = {
    "coin toss": "The mine is on the striped cell or on the {other} one",
    "2x2 box": "Its two mines are on the striped cells or on the {other} ones",
    "linked pairs": "Its mines are all on the striped cells or all on the {other} ones",
    "pocket": "The {other} cells hold {mines/one mine/@ mines} however they lie",
}
_OUTLOOKS = {
    "win": "it wins {best:percent}% of the time, and yours {yours:percent}%",
    "clear": "it clears the pocket {best:percent}% of the time, and yours {yours:percent}%",
    "survive": (
        "it survives this guess and the next {best:percent}% of the time, "
        "and yours {yours:percent}%"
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
    if group is not None and (comparison.is_best or group.one_way):
        return group_caption(heading, group, comparison.cells[0])
    if comparison.is_best:
        text = paragraph(say("No guess was better."), _win_chance(best.win_chance))
        return Caption(paragraphs(heading, text), {}, None, "guess", comparison.cells)
    marks = _marks_of(best) if group is not None else marks_by_cell({"starred": (best.cell,)})
    why_unavoidable = "" if group is None else _why_unavoidable(group, has_star=True)
    text = paragraphs(heading, paragraph(why_better(comparison), why_unavoidable))
    return Caption(text, marks, best.cell, "guess", (best.cell, *comparison.cells))


def group_caption(heading: str, group: UnavoidableGroup, played: int) -> Caption:
    """Under a heading, show why nothing could settle the group in which a cell was played."""
    text = paragraphs(heading, _why_unavoidable(group, has_star=False))
    marks = _group_marks(group, played, is_striped=True)
    return Caption(text, marks, None, "coin toss" if group.one_way else "guess", (played,))


def why_better(comparison: Comparison) -> str:
    """Give the risk of the player's cell and of the starred one, and why that is the better."""
    yours, best = comparison.chance, comparison.best
    figures = say(
        "Your {cells/outlined cell/outlined cells} risked {yours:percent}%, "
        "and the starred one {best:percent}%.",
        cells=len(comparison.cells),
        yours=yours,
        best=best.chance,
    )
    if best.chance < yours and percent(best.chance) != percent(yours):
        return paragraph(figures, say("The star is better because it is safer."))
    return paragraph(figures, _how_it_tells_more(comparison))


def _how_it_tells_more(comparison: Comparison) -> str:
    best, outlook = comparison.best, comparison.outlook
    if outlook is not None and _is_clearly_better(outlook):
        gain = say(_OUTLOOKS[outlook.aim], best=outlook.best, yours=outlook.yours)
        return say("The star is better because it tells more: {gain}.", gain=gain)
    if best.group is not None and best.group.one_way:
        return say(
            "The star is better because it tells more at no cost: "
            "it is in {group}, which has to be guessed anyway.",
            group=group_name(best.group),
        )
    if best.chance < comparison.chance:
        return say("The star is a little safer.")
    return say("The star tells more." if outlook is None else "The star tells a little more.")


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
    ways = say(_WAYS[group.name], other=say(other), mines=group.mine_count)
    same = say("{ways}, and every number around, open or not, reads the same.", ways=ways)
    walls = say(
        "Only {walls/the marked mine/the marked mines} could have told.", walls=len(group.walls)
    )
    return paragraph(same, walls if group.walls else "")


def _marks_of(guess: Guess) -> dict[int, Mark]:
    marks = {} if guess.group is None else _group_marks(guess.group, guess.cell, is_striped=False)
    marks[guess.cell] = "starred"
    return marks


def _group_marks(group: UnavoidableGroup, cell: int, is_striped: bool) -> dict[int, Mark]:
    """Mark a group and what is around it. Of two layouts, stripe that with `cell`, or the other."""
    striped = group.one_way
    if striped and (cell in striped) != is_striped:
        striped = tuple([other for other in group.cells if other not in striped])
    return marks_by_cell(
        {"mine": group.walls, "circled": group.clues, "dotted": group.cells, "striped": striped}
    )

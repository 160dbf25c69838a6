"""The steps of a proof, in words."""

from minesweeper.rules.position import Position
from minesweeper.solver.answers import Proof, Rule, Step
from minesweeper.text.captions import Caption, Mark, marking
from minesweeper.text.sentences import paragraph, say

# `circled` and `boxed` are the numbers on the step's clues, and the other blanks count its cells.
_SENTENCES: dict[Rule, str] = {
    "only-mines-left": (
        "The circled {circled} touches only "
        "{cells/one hidden cell, so it is a mine/@ hidden cells, so they are mines}."
    ),
    "satisfied": "The circled {circled} touches no mine, so the starred cell is safe.",
    "pair-mines": (
        "The boxed {boxed} allows at most {pushed/one mine/@ mines} in "
        "{shared/the dotted blue cell/the @ dotted blue cells}. The circled {circled} needs more, "
        "so {own/the striped cell is a mine/the @ striped cells are mines}."
    ),
    "pair-safe": "That is all the boxed {boxed} can have, so the starred cell is safe.",
    "many-mines": (
        "The circled numbers, taken one or two at a time, prove "
        "{cells/the marked mine/the @ marked mines}."
    ),
    "suppose": (
        "It takes {clues/the circled number/the @ circled numbers} together. "
        "Suppose that the starred cell were a mine."
    ),
    "then-mines": (
        "Then the circled {circled} has just enough room, so "
        "{cells/the striped cell is a mine/the @ striped cells are mines}."
    ),
    "then-safe": (
        "Then the circled {circled} has all its mines, so "
        "{cells/the striped cell is/the @ striped cells are} safe."
    ),
    "try-mine": "Try a mine in the striped cell too.",
    "try-safe": "That fails, so the striped cell would be safe.",
    "too-many": "But then the circled {circled} has too many mines.",
    "too-few": "But then the circled {circled} has no room for enough mines.",
    "refuted": "So the starred cell cannot be a mine: it is safe.",
    "every-way": (
        "Of all the ways to give {clues/the circled number/the @ circled numbers} their mines, "
        "none puts one in the starred cell. It is safe."
    ),
    "count": "Count the mines: the total is {total}.",
    "none-left": "Count the mines: the total is {total}, so the starred cell is safe.",
    "count-over": (
        "If the starred cell were a mine, then by the circled numbers that would take at least "
        "{bound/# mine/# mines} with the dotted blue cells. So it is safe."
    ),
    "count-under": (
        "If the starred cell were a mine, then by the circled numbers it and the dotted blue cells "
        "would hold at most {bound/# mine/# mines}, and the other hidden cells have no room for "
        "the rest. So it is safe."
    ),
    "count-missed": (
        "If the starred cell were a mine, then by the circled numbers the dotted blue cells could "
        "not bring the count to exactly {bound}. So it is safe."
    ),
}
_WITH_KNOWN_MINES: dict[Rule, str] = {
    "satisfied": (
        "The circled {circled} already touches {mines/the marked mine/the @ marked mines}, "
        "so the starred cell is safe."
    ),
    "pair-mines": (
        "The boxed {boxed}, with {mines/the marked mine/the @ marked mines}, allows at most "
        "{pushed/one mine/@ mines} in {shared/the dotted blue cell/the @ dotted blue cells}. "
        "The circled {circled} needs more, so "
        "{own/the striped cell is a mine/the @ striped cells are mines}."
    ),
    "pair-safe": (
        "That, with {mines/the marked mine/the @ marked mines}, is all the boxed {boxed} can have, "
        "so the starred cell is safe."
    ),
    "count": (
        "Count the mines: the total is {total}, and "
        "{mines/the marked mine leaves/the @ marked mines leave} {left}."
    ),
    "none-left": (
        "Count the mines: the total is {total}, and "
        "{mines/the marked mine leaves/the @ marked mines leave} 0, so the starred cell is safe."
    ),
}
_CELL_MARKS: dict[Rule, Mark] = {
    "only-mines-left": "mine",
    "many-mines": "mine",
    "pair-mines": "striped",
    "then-mines": "striped",
    "then-safe": "striped",
    "try-mine": "striped",
    "try-safe": "striped",
}


def proof_captions(position: Position, proof: Proof) -> list[Caption]:
    """One for each step. A cell that is proven safe is starred from the first on."""
    star: dict[int, Mark] = {proof.cell: "starred"} if proof.finding == "safe" else {}
    return [Caption(_text(position, step), _marks(step) | star) for step in proof.steps]


def _marks(step: Step) -> dict[int, Mark]:
    is_pair = step.rule in ("pair-mines", "pair-safe")
    marks = marking(
        {
            "circled": step.clues[:1] if is_pair else step.clues,
            "boxed": step.clues[1:] if is_pair else (),
            "dotted": step.shared,
            "striped": step.own,
            "mine": step.mines,
            "safe": step.safe,
        }
    )
    return marks | marking({_CELL_MARKS.get(step.rule, "starred"): step.cells})


def _text(position: Position, step: Step) -> str:
    circled = position.shown[step.clues[0]] if step.clues else 0
    reduced = step.mines and step.rule in _WITH_KNOWN_MINES
    text = say(
        (_WITH_KNOWN_MINES if reduced else _SENTENCES)[step.rule],
        circled=circled,
        boxed=position.shown[step.clues[-1]] if step.clues else 0,
        pushed=circled - len(step.own),
        clues=len(step.clues),
        cells=len(step.cells),
        mines=len(step.mines),
        shared=len(step.shared),
        own=len(step.own),
        bound=step.bound,
        total=position.mine_count,
        left=position.mine_count - len(step.mines),
    )
    if step.rule == "pair-safe":
        text = paragraph(_pushing(step, circled), text)
    if step.pattern is None:
        return text
    if step.mines:
        return say(
            "The {pattern} pattern, once marked mines are counted off: {reasoning:lower}",
            pattern=step.pattern,
            reasoning=text,
        )
    return say("The {pattern} pattern: {reasoning:lower}", pattern=step.pattern, reasoning=text)


def _pushing(step: Step, circled: int) -> str:
    """How many mines the first clue of a pair puts in the shared cells."""
    if step.own:
        return say(
            "Even if {own/the striped cell is a mine/the @ striped cells are mines}, the circled "
            "{circled} has {pushed/one mine/@ mines} in "
            "{shared/the dotted blue cell/the @ dotted blue cells}.",
            own=len(step.own),
            circled=circled,
            pushed=circled - len(step.own),
            shared=len(step.shared),
        )
    return say(
        "The circled {circled} has its {circled/mine in one of/mines among} "
        "{shared/the dotted blue cell/the @ dotted blue cells}.",
        circled=circled,
        shared=len(step.shared),
    )

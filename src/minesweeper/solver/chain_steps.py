"""Puts the links of a chain into words."""

from __future__ import annotations

from minesweeper.rules.position import HIDDEN, Position
from minesweeper.rules.words import amount
from minesweeper.solver.chains import Link, in_order
from minesweeper.solver.proof import (
    BOXED,
    CIRCLED,
    DOTTED,
    MINE,
    STRIPED,
    TARGET,
    Proof,
    Step,
    are_mines,
    the,
)


def chain_proof(position: Position, ending: Link, cell: int) -> Proof:
    steps = mine_steps(position, ending.premises)
    return Proof(cell, set(ending.clues), [*steps, _step(position, ending, cell)])


def mine_steps(position: Position, links: list[Link]) -> list[Step]:
    """Why the mines of these links are mines."""
    return [_step(position, link, None) for link in in_order(links)]


def _step(position: Position, link: Link, target: int | None) -> Step:
    """With a target, the step proves it safe; without, it proves the link's own cells mines."""
    if link.pusher is not None and link.limiter is not None:
        return _pair_step(position, link, link.pusher, link.limiter, target)
    clues = [clue for clue in (link.pusher, link.limiter) if clue is not None]
    circled = f"The circled {position.shown[clues[0]]}"
    if target is None:
        they = "it" if len(link.own) == 1 else "they"
        text = f"{circled} touches only {amount(len(link.own), 'hidden cell')}, so {they}"
        return Step(f"{text} {are_mines(link.own)}.", {CIRCLED: clues, MINE: link.own})
    has = f"already touches {the(link.mines, 'marked mine')}" if link.mines else "touches no mine"
    text = f"{circled} {has}, so the starred cell is safe."
    return Step(text, {CIRCLED: clues, MINE: link.mines, TARGET: [target]})


def _pair_step(
    position: Position, link: Link, pusher: int, limiter: int, target: int | None
) -> Step:
    circled, boxed = f"circled {position.shown[pusher]}", f"boxed {position.shown[limiter]}"
    hidden = [cell for cell in position.board.neighbours(pusher) if position.shown[cell] == HIDDEN]
    shared = [cell for cell in hidden if cell not in link.own]
    pushed = position.shown[pusher] - len(link.own)
    mines, dotted = amount(pushed, "mine"), the(shared, "dotted blue cell")
    striped = the(link.own, "striped cell")
    known = f", with {the(link.mines, 'marked mine')}," if link.mines else ""
    marks = {
        CIRCLED: [pusher],
        BOXED: [limiter],
        DOTTED: shared,
        STRIPED: link.own,
        MINE: link.mines,
    }
    if target is None:
        text = (
            f"The {boxed}{known} allows at most {mines} in {dotted}. The {circled} needs more, "
            f"so {striped} {are_mines(link.own)}."
        )
    else:
        marks[TARGET] = [target]
        if link.own:
            text = (
                f"Even if {striped} {are_mines(link.own)}, the {circled} has {mines} in {dotted}."
            )
        else:
            text = f"The {circled} has its {'mine in one of' if pushed == 1 else 'mines among'} "
            text += f"{dotted}."
        text += f" That{known} is all the {boxed} can have, so the starred cell is safe."
    pattern = _pattern(position, link, pusher, limiter)
    return Step(f"{pattern}: {text[0].lower()}{text[1:]}" if pattern else text, marks)


def _pattern(position: Position, link: Link, pusher: int, limiter: int) -> str:
    """The name that players know this link by, or nothing."""
    board, numbers = position.board, position.shown
    (row, column), (limiter_row, limiter_column) = board.locate(pusher), board.locate(limiter)
    down, right = row - limiter_row, column - limiter_column
    if abs(down) + abs(right) != 1 or len(link.own) > 1 or numbers[pusher] - len(link.own) != 1:
        return ""
    name = "1-2" if link.own else "1-1"
    if link.mines:
        return f"The {name} pattern, once marked mines are counted off"
    beyond = [board.cell_at(row + down * far, column + right * far) for far in (1, 2)]
    line = [None if cell is None else numbers[cell] for cell in beyond]
    if link.own and line[0] == 1:
        name = "1-2-1"
    elif link.own and line == [2, 1]:
        name = "1-2-2-1"
    return f"The {name} pattern"

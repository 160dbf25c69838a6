"""Hint: each press goes a step further, from where to look to the whole proof."""

from __future__ import annotations

from minesweeper.rules.position import Position
from minesweeper.rules.words import amount
from minesweeper.solver.hints import Hint, find_hint, flag_warning
from minesweeper.solver.proof import BOXED, CIRCLED, Step
from minesweeper.web.marks import AREA, WRONG, Marks
from minesweeper.web.page import Page

_LOOKING = "Looking for a hint"


class Feature:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._marks = Marks(page.grid, "mark")
        self._steps: list[Step] = []
        self._shown = 0
        self._proof_from = 0  # After the last step, the proof begins again without the nudges.
        self._lead = ""
        page.stage.on_leave.append(self._forget)
        page.stage.on_change.append(self._forget)

    def press(self) -> None:
        page, scene = self._page, self._page.stage.scene
        if self._steps:
            self._show(self._shown + 1 if self._shown + 1 < len(self._steps) else self._proof_from)
        elif "help" in scene.reading().abilities and not page.jobs.running(_LOOKING):
            if page.stage.ripple.busy:
                page.stage.repaint()
            position = scene.position()
            page.jobs.start(_LOOKING, find_hint(position), lambda h: self._begin(position, h))

    def explain(self, lead: str, steps: list[Step]) -> None:
        """Show a proof that another feature found, after its own words."""
        self._present(lead, [], steps)

    def _begin(self, position: Position, hint: Hint) -> None:
        self._page.stage.scene.take_help()
        steps = hint.proof.starred_steps()
        if hint.kind == "safe":
            steps[-1].text += f" ({position.board.name(hint.proof.cell).capitalize()}.)"
        self._present("", _nudges(position, hint) if hint.kind == "safe" else [], steps)

    def _present(self, lead: str, nudges: list[Step], proof: list[Step]) -> None:
        self._lead, self._steps, self._proof_from = lead, nudges + _numbered(proof), len(nudges)
        self._show(0)

    def _show(self, index: int) -> None:
        self._shown, step = index, self._steps[index]
        self._marks.set(step.marks)
        for cell in list(step.marks)[-1:]:
            self._page.grid.scroll_to(cell)
        self._page.messages.say(f"{self._lead} {step.text}".strip())

    def _forget(self) -> None:
        if self._steps:
            self._steps = []
            self._marks.set({})
            self._page.messages.say("")


def _numbered(steps: list[Step]) -> list[Step]:
    for number, step in enumerate(steps, 1):
        if len(steps) > 1:
            more = " Press Hint to go on." if number == 1 else ""
            step.text = f"Step {number} of {len(steps)}. {step.text}{more}"
    return steps


def _nudges(position: Position, hint: Hint) -> list[Step]:
    """Two steps that help without giving the cell away."""
    board, proof = position.board, hint.proof
    beside = [clue for clue in proof.clues if clue in board.neighbours(proof.cell)]
    last = [cell for cell, mark in proof.steps[-1].marks.items() if mark in (CIRCLED, BOXED)]
    centre = (beside or last or [proof.cell])[0]
    where = f"Something is provably safe near {board.name(centre)}."
    which = f"Think about {amount(len(proof.clues), 'circled number')}"
    if proof.uses_total:
        which = f"{which}, and count" if proof.clues else "Count"
        which += f" the mines: the total is {position.mine_count}"
    area = {AREA: [centre, *board.neighbours(centre)], WRONG: hint.wrong_flags}
    return [
        Step(f"{flag_warning(position, hint)} {where} Press Hint for more.".strip(), area),
        Step(f"{which}. Press Hint for the proof.", {CIRCLED: proof.clues}),
    ]

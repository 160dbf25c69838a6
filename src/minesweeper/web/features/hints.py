"""Hint: each press goes a step further, from where to look to the whole proof."""

from __future__ import annotations

from minesweeper.rules.position import Position
from minesweeper.solver.answers import Guess, Proof
from minesweeper.solver.hint import find_hint
from minesweeper.text.captions import Caption
from minesweeper.text.hints import hint_captions, located, nudges, numbered
from minesweeper.web.marks import Marks
from minesweeper.web.page import Page

_LOOKING = "Looking for a hint"


class Feature:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._marks = Marks(page.grid, "mark")
        self._steps: list[Caption] = []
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

    def explain(self, lead: str, steps: list[Caption]) -> None:
        """Show a proof that another feature found, after its own words."""
        self._present(lead, [], steps)

    def _begin(self, position: Position, hint: Proof | Guess) -> None:
        self._page.stage.scene.take_help()
        steps = hint_captions(position, hint)
        if isinstance(hint, Proof):
            self._present("", nudges(position, hint), located(position, steps, hint.cell))
        else:
            self._present("", [], steps)

    def _present(self, lead: str, first: list[Caption], proof: list[Caption]) -> None:
        self._lead, self._steps, self._proof_from = lead, first + numbered(proof), len(first)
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

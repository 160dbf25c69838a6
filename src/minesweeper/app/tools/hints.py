"""Hint: each press goes a step further, from where to look to the whole proof."""

from minesweeper.app.board.view import BoardView
from minesweeper.app.messages import Messages
from minesweeper.app.runner import TaskRunner
from minesweeper.app.tools.layers import MarkLayer
from minesweeper.rules.position import Position
from minesweeper.solver.answers import Guess, Proof
from minesweeper.solver.hint import find_hint
from minesweeper.text.captions import Caption
from minesweeper.text.hints import hint_captions, located, nudges, numbered


class Hints:
    def __init__(
        self, view: BoardView, layer: MarkLayer, runner: TaskRunner, messages: Messages
    ) -> None:
        self._view = view
        self._layer = layer
        self._runner = runner
        self._messages = messages
        self._captions: list[Caption] = []
        self._shown = 0
        self._also_in_view: list[int] = []
        self._proof_from = 0  # After the last step, the proof begins again without the nudges.
        view.leaving.connect(self._forget)
        view.changed.connect(self._forget)

    def advance(self) -> None:
        view = self._view
        if self._captions:
            last = self._shown == len(self._captions) - 1
            self._show(self._proof_from if last else self._shown + 1)
        elif "hint" in view.scene.status().enabled and not self._runner.is_running("hint"):
            if view.rippling:
                view.repaint()
            position = view.scene.game.position()
            self._runner.start("hint", find_hint(position), lambda h: self._begin(position, h))

    def explain(self, lead: str, position: Position, proof: Proof) -> None:
        """Step through a proof that another tool found, after that tool's own words."""
        self._also_in_view = self._view.pointed_at
        self._present([], numbered(hint_captions(position, proof), lead))

    def _begin(self, position: Position, hint: Proof | Guess) -> None:
        self._view.scene.mark_assisted()
        self._also_in_view, turned = [], self._view.turned
        captions = hint_captions(position, hint, turned)
        if isinstance(hint, Proof):
            proof = numbered(located(position, captions, hint.cell, turned))
            self._present(nudges(position, hint, turned), proof)
        else:
            self._present([], captions)

    def _present(self, first: list[Caption], proof: list[Caption]) -> None:
        self._captions, self._proof_from = first + proof, len(first)
        self._show(0)

    def _show(self, index: int) -> None:
        self._shown, caption = index, self._captions[index]
        self._layer.show(caption.marks)
        self._view.point_at([*self._also_in_view, *caption.marks])
        self._messages.say(caption.text)

    def _forget(self) -> None:
        if self._captions:
            self._captions = []
            self._layer.clear()
            self._messages.say("")

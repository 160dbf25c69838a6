"""Offers a choice when no no-guess layout was found."""

from minesweeper.app.game.too_dense import TooDense
from minesweeper.rules.options import Options
from minesweeper.solver.errors import TooDenseError
from minesweeper.text.play import offer_label
from minesweeper.text.refusals import explain
from minesweeper.web.dom import by_id, open_dialog, show


class TooDensePanel:
    def __init__(self, too_dense: TooDense) -> None:
        too_dense.refused.connect(self._ask)
        too_dense.offered.connect(self._offer)

    def _ask(self, error: TooDenseError) -> None:
        by_id("dense-text").textContent = explain(error)
        show(by_id("dense-fewer"), False)
        open_dialog("dense-dialog")

    def _offer(self, offer: Options) -> None:
        by_id("dense-fewer").textContent = offer_label(offer)
        show(by_id("dense-fewer"), True)

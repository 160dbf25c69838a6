"""The words on the card at the end of a game. The styles show the card itself."""

from minesweeper.app.review.result_card import ResultCard
from minesweeper.text.sentences import paragraph
from minesweeper.web.dom import add_figures, by_id, fill


class ResultPanel:
    def __init__(self, card: ResultCard) -> None:
        self._card = card
        self._show()
        card.changed.connect(self._show)

    def _show(self) -> None:
        result = self._card.result
        add_figures(by_id("result-figures"), result.figures)
        fill(by_id("result"), "p", [paragraph(result.verdict, result.on_guess), result.comparison])

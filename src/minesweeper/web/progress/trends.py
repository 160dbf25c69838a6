"""What Progress opens on: the headline, the advice, and the table of causes."""

from browser import Element

from minesweeper.app.advice.adviser import Adviser
from minesweeper.app.progress.standing import Standing
from minesweeper.app.progress.trends import Trends
from minesweeper.coaching.causes import Cause
from minesweeper.coaching.practice import practice_for
from minesweeper.text.causes import cause_meaning, cause_name
from minesweeper.text.drills import practice_label
from minesweeper.text.sentences import paragraphs
from minesweeper.web.advice_card import AdviceCard
from minesweeper.web.dom import by_id, copy_of, fill, show


class TrendsPanel:
    def __init__(self, trends: Trends, adviser: Adviser) -> None:
        self._trends = trends
        self._adviser = adviser
        self._advice = AdviceCard("history-advice", adviser)
        self._rows: list[tuple[Cause, Element]] = []
        trends.changed.connect(self._draw)

    def _draw(self) -> None:
        trends, standing = self._trends, self._trends.standing
        texts = [trends.subject_line, standing.headline, standing.on_cause]
        fill(by_id("standing"), "p", [*texts, paragraphs(*trends.effects)])
        self._advice.draw(trends.advice_view)
        show(by_id("chart"), trends.has_games_to_chart)
        self._draw_causes(standing)

    def _draw_causes(self, standing: Standing) -> None:
        """Fill in the table. Its rows are kept while they are of the same causes."""
        causes = [cause for cause, _ in standing.rows]
        show(by_id("cause-table"), bool(causes))
        fill(by_id("cause-table"), "thead th", standing.headings)
        if causes != [cause for cause, _ in self._rows]:
            by_id("cause-rows").textContent = ""
            self._rows = [(cause, self._add_row(cause)) for cause in causes]
        for (cause, row), (_, figures) in zip(self._rows, standing.rows, strict=True):
            fill(row, "td", figures)
            row.toggleAttribute("data-main", cause == standing.main_cause)

    def _add_row(self, cause: Cause) -> Element:
        row, practice = copy_of("cause-row"), practice_for(cause)
        fill(row, "th > *", [cause_name(cause), cause_meaning(cause)])
        button = row.querySelector("button")
        for name in ("aria-label", "title"):
            button.setAttribute(name, practice_label(practice))
        button.addEventListener("click", lambda _: self._adviser.practise(practice))
        return by_id("cause-rows").appendChild(row)

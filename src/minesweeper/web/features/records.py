"""The Records dialog."""

from __future__ import annotations

from browser import File, window

from minesweeper.formats.address import read_address, write_address
from minesweeper.formats.decoding import as_text
from minesweeper.rules.words import seconds
from minesweeper.session.records import Record
from minesweeper.text.names import describe
from minesweeper.web import plot
from minesweeper.web.dialogs import open_dialog
from minesweeper.web.dom import add, add_figures, by_id, on, show
from minesweeper.web.page import Page
from minesweeper.web.transfer import download, upload


class Feature:
    def __init__(self, page: Page) -> None:
        self._keeper = page.keeper
        self._records = page.keeper.records
        self._mode = by_id("records-mode")
        on("records-mode", "change", self._show_record)

    def open(self) -> None:
        self._refresh("")
        open_dialog("records-dialog")

    def export(self) -> None:
        download("minesweeper-records.json", self._records.export().encode())

    def merge(self, file: File) -> None:
        def use(data: bytes) -> None:
            self._records.merge(as_text(data) or "")
            self._refresh("The records were merged with yours.")

        upload(file, use, self._refresh)

    def ask_to_reset(self) -> None:
        self._refresh("This erases the records of every size and mode.")
        show(by_id("records-confirm"), True)

    def reset(self) -> None:
        self._records.reset()
        self._refresh("All records were erased.")
        self._mode.focus()

    def _refresh(self, note: str) -> None:
        by_id("records-note").textContent = note
        show(by_id("records-confirm"), False)
        current = write_address(self._keeper.session.save.options)
        self._mode.textContent = ""
        for mode in sorted({current, *self._records.all()}):
            option = add(self._mode, "option", describe(read_address(mode).options))
            option.setAttribute("value", mode)
        self._mode.value = current
        self._show_record()

    def _show_record(self) -> None:
        record = self._records.all().get(self._mode.value, Record())
        figures = [
            ("Games", str(record.games)),
            ("Wins", str(record.wins)),
            ("Streak", str(record.streak)),
            ("Best streak", str(record.best_streak)),
        ]
        add_figures(by_id("records-figures"), figures)
        show(by_id("records-wins"), len(record.recent) > 0)
        body = by_id("records-best")
        body.textContent = ""
        for time_ms, bbbv, date in record.best:
            row = add(body, "tr")
            rate = f"{bbbv * 1000 / time_ms:.2f}" if time_ms else ""
            for text in (seconds(time_ms), str(bbbv), rate):
                add(row, "td", text)
            add(row, "td", window.Date.new(date).toLocaleDateString())
        if record.recent:
            _plot_times([win[0] for win in record.recent])


def _plot_times(times: list[int]) -> None:
    slowest = max(*times, 1)
    points = [((index + 0.5) / len(times), times[index] / slowest) for index in range(len(times))]
    markers = "".join([plot.marker(point, "plot-dot") for point in points])
    by_id("records-plot").innerHTML = plot.line(points) + markers
    span = f"{seconds(min(times))} to {seconds(max(times))}"
    by_id("records-caption").textContent = f"Recent wins, oldest first: {span}"

"""The Records dialog."""

from browser import window

from minesweeper.app.keeping.records import Records
from minesweeper.app.play.controller import Controller
from minesweeper.base.errors import InputError
from minesweeper.formats.address import read_address, write_address
from minesweeper.formats.decoding import as_text
from minesweeper.formats.records import Record
from minesweeper.text import tools as words
from minesweeper.text.names import describe, per_second, seconds
from minesweeper.web.adapters.upload import upload
from minesweeper.web.dom import add, add_figures, by_id, on, open_dialog, show
from minesweeper.web.input.buttons import Buttons
from minesweeper.web.input.files import FileInput
from minesweeper.web.panels import plot


class RecordsPanel:
    def __init__(
        self, buttons: Buttons, files: FileInput, records: Records, controller: Controller
    ) -> None:
        self._records = records
        self._controller = controller
        self._mode = by_id("records-mode")
        on("records-mode", "change", self._show_record)
        files.records_given.connect(lambda file: upload(file, self._merge, self._refuse))
        buttons.bind("records", self._open)
        buttons.bind("records-reset", self._ask_to_reset)
        buttons.bind("records-confirm", self._reset)

    def _open(self) -> None:
        self._refresh("")
        open_dialog("records-dialog")

    def _merge(self, name: str, data: bytes) -> None:
        try:
            self._records.merge(as_text(data) or "")
        except InputError as error:
            self._refuse(name, error)
        else:
            self._refresh(words.records_merged())

    def _refuse(self, name: str, error: InputError) -> None:
        self._refresh(words.cannot_open_file(name, error))

    def _ask_to_reset(self) -> None:
        self._refresh(words.reset_warning())
        show(by_id("records-confirm"), True)

    def _reset(self) -> None:
        self._records.reset()
        self._refresh(words.records_erased())
        self._mode.focus()

    def _refresh(self, note: str) -> None:
        by_id("records-note").textContent = note
        show(by_id("records-confirm"), False)
        current = write_address(self._controller.match.options)
        self._mode.textContent = ""
        for mode in sorted({current, *self._records.all()}):
            option = add(self._mode, "option", describe(read_address(mode).options))
            option.setAttribute("value", mode)
        self._mode.value = current
        self._show_record()

    def _show_record(self) -> None:
        record = self._records.all().get(self._mode.value, Record())
        add_figures(by_id("records-figures"), words.record_figures(record))
        show(by_id("records-wins"), bool(record.recent))
        body = by_id("records-best")
        body.textContent = ""
        for win in record.best:
            row = add(body, "tr")
            date = window.Date.new(win.date).toLocaleDateString()
            for text in (
                seconds(win.time_ms),
                str(win.bbbv),
                per_second(win.bbbv, win.time_ms),
                date,
            ):
                add(row, "td", text)
        if record.recent:
            _plot_times([win.time_ms for win in record.recent])


def _plot_times(times: list[int]) -> None:
    slowest = max(*times, 1)
    points = [((index + 0.5) / len(times), time / slowest) for index, time in enumerate(times)]
    markers = "".join([plot.marker(point, "plot-dot") for point in points])
    by_id("records-plot").innerHTML = plot.line(points) + markers
    by_id("records-caption").textContent = words.recent_wins(min(times), max(times))

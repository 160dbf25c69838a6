"""The controls that choose the next game: level, custom size and modes."""

from __future__ import annotations

from browser import Event

from minesweeper.base.errors import InputError
from minesweeper.rules.options import Options
from minesweeper.rules.size import Size, parse_size, typed_size
from minesweeper.web.dom import by_id, on, show
from minesweeper.web.page import Page

_FIELDS = ("width", "height", "mines")


class Setup:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._level = by_id("level")
        on("level", "change", self._choose_level)
        by_id("custom").addEventListener("submit", self._play_custom)
        for name in ("no-guess", "by-validate", "first-safe", "shape"):
            on(name, "change", self._choose_modes)
        page.games.on_present.append(self._show_options)

    def _show_options(self) -> None:
        options = self._page.keeper.options
        size = options.size
        values = [str(size.width), str(size.height), str(size.mines)]
        if self._level.value != "custom" or self._typed() != values:
            self._level.value = size.level or "custom"
        show(by_id("custom"), self._level.value == "custom")
        for index in range(len(_FIELDS)):
            by_id(_FIELDS[index]).value = values[index]
        by_id("shape").value = options.shape
        by_id("no-guess").checked = options.no_guess
        by_id("by-validate").checked = options.by_validate
        by_id("first-safe").checked = not options.opening

    def _typed(self) -> list[str]:
        return [by_id(name).value.strip() for name in _FIELDS]

    def _choose_level(self) -> None:
        if self._level.value == "custom":
            show(by_id("custom"), True)
        else:
            self._start(parse_size(self._level.value))

    def _play_custom(self, event: Event) -> None:
        event.preventDefault()
        try:
            size = typed_size(*self._typed())
        except InputError as error:
            self._page.messages.refuse(error)
        else:
            self._start(size)

    def _start(self, size: Size) -> None:
        self._page.games.new(self._page.keeper.options.resized(size))

    def _choose_modes(self) -> None:
        options = Options(
            self._page.keeper.options.size,
            "wrap" if by_id("shape").value == "wrap" else "flat",
            by_id("no-guess").checked,
            by_id("by-validate").checked,
            not by_id("first-safe").checked,
        )
        self._page.games.reconfigure(options)

"""The editor's controls: the palette, the size and total, the cut sides, and its offers."""

from collections.abc import Callable

from browser import Element, Event, document

from minesweeper.app.analyse.analyser import Analyser
from minesweeper.app.analyse.editor import Editor
from minesweeper.app.stage.stage import Stage
from minesweeper.base.errors import InputError
from minesweeper.rules.excerpt import ALL_SIDES
from minesweeper.text import analysis as words
from minesweeper.web.buttons import Buttons
from minesweeper.web.dom import by_id, find_all, label_or_hide, on, set_aria, show


class EditorPanel:
    def __init__(self, buttons: Buttons, stage: Stage, analyser: Analyser, editor: Editor) -> None:
        self._stage = stage
        self._analyser = analyser
        self._editor = editor
        self._brushes = find_all("#palette button")
        buttons.bind("analyse", analyser.open)
        buttons.bind("edit-usual", editor.take_usual_total)
        buttons.bind("edit-alike", editor.paint_those_alike)
        buttons.bind("edit-confirm", editor.confirm_unsure)
        buttons.bind("edit-edges", editor.confirm_edges)
        buttons.bind("edit-clear", editor.clear)
        for brush in self._brushes:
            brush.addEventListener("click", self._choose_brush)
        for name in ("edit-width", "edit-height"):
            on(name, "change", lambda: self._try(self._resize))
        on("edit-mines", "input", lambda: self._try(self._set_total))
        on("edit-sides", "change", self._set_cut)
        editor.brush_changed.connect(self._show_brush)
        analyser.changed.connect(self._show)
        stage.shown.connect(self._follow_scene)
        self._show_brush()
        self._follow_scene()

    def _choose_brush(self, event: Event) -> None:
        self._editor.choose_brush(event.target.closest("button").value)

    def _resize(self) -> None:
        self._editor.resize(by_id("edit-width").value, by_id("edit-height").value)

    def _set_total(self) -> None:
        self._editor.set_total(by_id("edit-mines").value)

    def _set_cut(self) -> None:
        self._editor.set_cut([side for side in ALL_SIDES if by_id(f"cut-{side}").checked])

    def _try(self, change: Callable[[], None]) -> None:
        try:
            change()
        except InputError as error:
            self._stage.messages.refuse(error)

    def _follow_scene(self) -> None:
        is_open = self._analyser.is_open
        show(by_id("editor"), is_open)
        show(by_id("palette"), is_open)
        by_id("grid").toggleAttribute("data-editing", is_open)
        if is_open:
            self._show()

    def _show_brush(self) -> None:
        for brush in self._brushes:
            set_aria(brush, "pressed", brush.value == self._editor.brush)

    def _show(self) -> None:
        editor, excerpt = self._editor, self._editor.excerpt
        _fill(by_id("edit-width"), excerpt.board.width)
        _fill(by_id("edit-height"), excerpt.board.height)
        _fill(by_id("edit-mines"), excerpt.mine_count)
        for side in ALL_SIDES:
            by_id(f"cut-{side}").checked = side in excerpt.cut
        label_or_hide("edit-usual", words.usual_total_label(editor.usual_total()))
        label_or_hide("edit-alike", words.also_like_label(len(editor.also_like)))
        label_or_hide("edit-confirm", words.confirm_label(len(editor.draft.unsure)))
        label_or_hide("edit-edges", words.edges_label(editor.draft, editor.source is not None))


def _fill(field: Element, number: int | None) -> None:
    """Put a number in a field, unless the player is typing that very number there."""
    text = "" if number is None else str(number)
    if not (field.isSameNode(document.activeElement) and field.value.strip(" ?") == text):
        field.value = text

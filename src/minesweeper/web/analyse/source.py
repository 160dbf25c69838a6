"""Shows the picture that a position was read from: beside the board, or in its place."""

from browser import Element

from minesweeper.app.analyse.analyser import Analyser
from minesweeper.app.analyse.editor import Editor, Source
from minesweeper.app.stage.stage import Stage
from minesweeper.screenshot.picture import Box, Picture, resized, whole
from minesweeper.web.adapters.canvas import CanvasPicture
from minesweeper.web.buttons import Buttons
from minesweeper.web.dom import by_id, set_aria, show

_LONGEST_SIDE = 1400  # Pixels.


class SourcePanel:
    def __init__(self, buttons: Buttons, stage: Stage, analyser: Analyser, editor: Editor) -> None:
        self._analyser = analyser
        self._editor = editor
        self._drawn: Source | None = None
        self._is_over = False
        buttons.bind("edit-compare", self._toggle)
        analyser.changed.connect(self._show)
        stage.shown.connect(self._show)
        self._show()

    def _toggle(self) -> None:
        self._is_over = not self._is_over
        address = by_id("edit-picture").toDataURL("image/jpeg", 0.9)
        by_id("grid").style.setProperty("--source", f"url({address})")
        self._show()

    def _show(self) -> None:
        if not self._analyser.is_open:
            show(by_id("edit-compare"), False)
            return
        source, excerpt, grid = self._editor.source, self._editor.excerpt, by_id("grid")
        if source is not None and source is not self._drawn:
            show_part(by_id("edit-picture"), source.picture, source.box)
            self._drawn, self._is_over = source, False
        fits = source is not None and source.board == excerpt.board
        for side in ("top", "left"):
            grid.style.setProperty(f"--ghost-{side}", "1em" if side in excerpt.cut else "0em")
        size = f"{excerpt.board.width}em {excerpt.board.height}em"
        grid.style.setProperty("--source-size", size)
        grid.toggleAttribute("data-compared", fits and self._is_over)
        show(by_id("edit-source"), source is not None)
        show(by_id("edit-compare"), fits)
        set_aria(by_id("edit-compare"), "pressed", self._is_over)


def show_part(canvas: Element, picture: Picture, box: Box) -> None:
    """Put a part of a picture on a canvas of the page, at no more than a screen's size."""
    across, down = box.right - box.left, box.bottom - box.top
    scale = min(1, _LONGEST_SIDE / max(across, down))
    width, height = max(round(across * scale), 1), max(round(down * scale), 1)
    part = resized(picture, box, width, height)
    assert isinstance(part, CanvasPicture)
    canvas.setAttribute("width", str(width))
    canvas.setAttribute("height", str(height))
    part.draw(canvas.getContext("2d"), whole(part), width, height)

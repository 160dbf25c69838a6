"""Shows a caption. Its marks and its words come and go together."""

from minesweeper.app.signals import Signal
from minesweeper.app.stage.marks import MarkLayer
from minesweeper.app.stage.messages import Messages
from minesweeper.app.stage.view import BoardView
from minesweeper.solver.topics import Topic
from minesweeper.text.captions import Caption


class CaptionDisplay:
    def __init__(self, view: BoardView, layer: MarkLayer, messages: Messages) -> None:
        self.also_in_view: list[int] = []
        self.named: Signal[Topic | None] = Signal()  # The topic of the caption on show.
        self._view = view
        self._layer = layer
        self._messages = messages
        self._text = ""
        messages.said.connect(self._give_way)

    @property
    def showing(self) -> bool:
        return bool(self._text)

    def show(self, caption: Caption) -> None:
        self._text = caption.text
        self._layer.show(caption.marks, caption.hinted)
        self._view.point_at([*self.also_in_view, *caption.marks])
        self._messages.say(caption.text)
        self.named.emit(caption.topic)

    def clear(self) -> None:
        self.also_in_view = []
        if self.showing:
            self._messages.say("")

    def _give_way(self) -> None:
        if self.showing and self._messages.main != self._text:
            self._text = ""
            self._layer.clear()
            self.named.emit(None)

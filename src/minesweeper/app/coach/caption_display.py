"""Shows a caption. Its marks and its words come and go together."""

from minesweeper.app.signals import Signal
from minesweeper.app.stage.stage import Stage
from minesweeper.solver.topics import Topic
from minesweeper.text.captions import Caption


class CaptionDisplay:
    def __init__(self, stage: Stage) -> None:
        self.also_in_view: list[int] = []
        self.topic_changed: Signal[Topic | None] = Signal()  # That of the caption on show.
        self._stage = stage
        self._text = ""
        stage.messages.said.connect(self._clear_marks_if_replaced)

    @property
    def showing(self) -> bool:
        return bool(self._text)

    def show(self, caption: Caption) -> None:
        self._text = caption.text
        self._stage.hint_marks.show(caption.marks, caption.hinted)
        self._stage.view.point_at([*self.also_in_view, *caption.marks])
        self._stage.messages.say(caption.text)
        self.topic_changed.emit(caption.topic)

    def clear(self) -> None:
        self.also_in_view = []
        if self.showing:
            self._stage.messages.say("")

    def _clear_marks_if_replaced(self) -> None:
        if self.showing and self._stage.messages.main != self._text:
            self._text = ""
            self._stage.hint_marks.clear()
            self.topic_changed.emit(None)

"""Reads a picture that the player gives into the editor, if need be from a box drawn on it."""

from minesweeper.app.analyse.editor import Editor, Source
from minesweeper.app.ports import GivenFile
from minesweeper.app.runner import TaskRunner
from minesweeper.app.signals import Signal
from minesweeper.app.stage.prompt import Offer
from minesweeper.app.stage.stage import Stage
from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.formats.excerpts import Draft
from minesweeper.formats.pictures import check_picture_size
from minesweeper.screenshot.picture import Box, Picture, typed_box
from minesweeper.screenshot.reader import read_screenshot
from minesweeper.text import analysis as words
from minesweeper.text.imports import cannot_open_file


class Screenshots:
    def __init__(self, stage: Stage, editor: Editor, runner: TaskRunner) -> None:
        self.reading = runner
        self.box_wanted: Signal[Picture, Box | None] = Signal()  # With the box so far, if any.
        self._stage = stage
        self._editor = editor
        self._offer: Offer | None = None
        stage.messages.said.connect(self._withdraw_offer)

    def open(self, file: GivenFile) -> None:
        def refuse(error: InputError) -> None:
            self._stage.messages.say(cannot_open_file(file.name, error), "error")

        self.reading.start("picture", self._open(file), failed=refuse)

    def ask_for_box(self) -> None:
        source = self._editor.source
        if source is not None:
            self.box_wanted.emit(source.picture, source.box)

    def read_box(self, picture: Picture, typed: list[str]) -> None:
        """Read the part of a picture that has this left, top, right and bottom."""
        box = typed_box(typed)
        if box is None:
            self._refuse(picture, InputError("bad-box", width=picture.width, height=picture.height))
        else:
            self.reading.start("picture", self._read(picture, box))

    def _open(self, file: GivenFile) -> Task[None]:
        check_picture_size(file.size)
        yield from self._read((yield from file.read_picture().wait()), None)

    def _read(self, picture: Picture, box: Box | None) -> Task[None]:
        try:
            reading = yield from read_screenshot(picture, box)
        except InputError as error:
            self._refuse(picture, error)
            return
        alike = tuple([tuple(cells) for cells in reading.alike])
        draft = Draft(reading.excerpt, tuple(reading.unsure), alike, reading.maybe_cut)
        self._editor.load(draft, Source(picture, reading.box, reading.excerpt.board))

    def _refuse(self, picture: Picture, error: InputError) -> None:
        self._stage.hint_marks.clear()  # Or the last answer could pass for this picture's.
        self._stage.messages.refuse(error)
        self._offer = Offer(words.show_the_board(), lambda: self.box_wanted.emit(picture, None))
        self._stage.prompt.offer(self._stage.prompt.main, self._offer)

    def _withdraw_offer(self) -> None:
        prompt = self._stage.prompt
        if self._offer is not None and prompt.other is self._offer:
            prompt.offer(prompt.main)
        self._offer = None

"""Open: a save or a board is played, a replay is reviewed, a position is studied."""

from minesweeper.app.messages import Messages
from minesweeper.app.play import beginnings
from minesweeper.app.play.navigation import Navigation
from minesweeper.app.tools.reviewer import Reviewer
from minesweeper.app.tools.study import Study
from minesweeper.base.errors import InputError
from minesweeper.formats.files import Content, read_file, read_text
from minesweeper.formats.save import Save
from minesweeper.rules.position import Position
from minesweeper.text.tools import cannot_open_file, cannot_open_text


class Opener:
    def __init__(
        self, navigation: Navigation, reviewer: Reviewer, study: Study, messages: Messages
    ) -> None:
        self._navigation = navigation
        self._reviewer = reviewer
        self._study = study
        self._messages = messages

    def open_file(self, name: str, data: bytes) -> None:
        try:
            self._open(read_file(data, name))
        except InputError as error:
            self.refuse_file(name, error)

    def refuse_file(self, name: str, error: InputError) -> None:
        self._messages.say(cannot_open_file(name, error), "error")

    def open_text(self, text: str) -> None:
        try:
            self._open(read_text(text))
        except InputError as error:
            self._messages.say(cannot_open_text(error), "error")

    def _open(self, content: Content) -> None:
        navigation = self._navigation
        if isinstance(content, Position):
            self._study.show(content)
        elif isinstance(content, Save):
            navigation.open(beginnings.from_file(content))
        elif content.moves:
            self._reviewer.review_replay(content)
        else:
            navigation.open(beginnings.from_board(content, navigation.options.by_validate))

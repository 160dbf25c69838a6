"""Open: a save, a board or a link is played, a replay is reviewed, a position is studied.

A replay also joins the history. So do the games in several files at once, of which none is shown.
"""

from minesweeper.app.analyse.position import Study
from minesweeper.app.files.importer import Importer, read_given
from minesweeper.app.game import beginnings
from minesweeper.app.game.navigation import Navigation
from minesweeper.app.ports import Clock, GivenFile
from minesweeper.app.review.reviewer import Reviewer
from minesweeper.app.runner import TaskRunner
from minesweeper.app.signals import Signal
from minesweeper.app.stage.messages import Messages
from minesweeper.app.stage.prompt import Offer
from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.formats.address import asks_for_training
from minesweeper.formats.boards.metasweeper import Snapshot
from minesweeper.formats.content import Bundle, Content, Link
from minesweeper.formats.history.backup import Backup, read_backup
from minesweeper.formats.reading import read_text
from minesweeper.formats.reading_text import looks_like_backup
from minesweeper.formats.save import Save, save_of
from minesweeper.rules.position import Position
from minesweeper.rules.recording import Recording
from minesweeper.text import imports as words
from minesweeper.text.files import play_its_board
from minesweeper.text.imports import Report
from minesweeper.text.sentences import paragraph


class FileOpener:
    def __init__(
        self,
        navigation: Navigation,
        reviewer: Reviewer,
        study: Study,
        importer: Importer,
        runner: TaskRunner,
        messages: Messages,
        clock: Clock,
    ) -> None:
        self.reported: Signal[str] = Signal()
        self.training_linked: Signal[str] = Signal()  # With the link's address.
        self._navigation = navigation
        self._reviewer = reviewer
        self._study = study
        self._importer = importer
        self._runner = runner
        self._messages = messages
        self._date = clock.date
        self._report = Report()  # Of all that has been added since the last was shown.
        runner.cancelled.connect(lambda: self._show_report(cancelled=True))

    def open_files(self, files: list[GivenFile]) -> None:
        if len(files) == 1:
            self._runner.queue(
                "import",
                self._open_file(files[0]),
                failed=lambda error: self._refuse(words.cannot_open_file(files[0].name, error)),
            )
        elif files:
            self.add_files(files)
        else:
            self._messages.refuse(InputError("empty-folder"))

    def add_files(self, files: list[GivenFile]) -> None:
        self._runner.queue("import", self._add_files(files))

    def open_text(self, text: str) -> None:
        self._runner.queue(
            "import",
            self._open_text(text),
            failed=lambda error: self._refuse(words.cannot_open_text(error)),
        )

    def _open_file(self, file: GivenFile) -> Task[None]:
        yield from self._open((yield from read_given(file)), file.date)

    def _open_text(self, text: str) -> Task[None]:
        content = yield from read_backup(text) if looks_like_backup(text) else read_text(text)
        yield from self._open(content, self._date())

    def _add_files(self, files: list[GivenFile]) -> Task[None]:
        yield from self._importer.add_files(files, self._report)
        self._show_report()

    def _open(self, content: Content | Backup, date: int) -> Task[None]:
        if isinstance(content, (Backup, Bundle)):
            yield from self._importer.add(content, date, self._report)
            yield from self._importer.make_room(self._report)
            self._show_report()
        elif isinstance(content, Position):
            self._study.show(content)
        elif isinstance(content, Snapshot):
            board = content.board
            self._study.show(content.position, Offer(play_its_board(), lambda: self._play(board)))
        elif isinstance(content, Link):
            yield from self._follow(content.address)
        elif isinstance(content, Save):
            self._navigation.open_save(content)
        elif not content.moves:
            self._play(content)
        else:
            # A replay that cannot be stored is reviewed all the same. Progress says what is wrong.
            adding = self._importer.add(content, date, Report())
            self._runner.queue("import", adding, failed=lambda _: None)
            self._reviewer.review_game(save_of(content), content)

    def _follow(self, address: str) -> Task[None]:
        if asks_for_training(address):
            self.training_linked.emit(address)
        else:
            yield from self._navigation.open_link(address)

    def _play(self, board: Recording) -> None:
        navigation = self._navigation
        navigation.open(beginnings.from_board(board, navigation.options.by_validate))

    def _refuse(self, text: str) -> None:
        self._messages.say(text, "error")

    def _show_report(self, cancelled: bool = False) -> None:
        self._messages.say(words.outcome(self._report, cancelled))
        self._messages.add(words.refusals(self._report))
        self.reported.emit(paragraph(self._messages.main, self._messages.extra))
        self._report.clear()

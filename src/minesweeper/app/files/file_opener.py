"""Reads the files or the text that the player gives, and shows what one of them holds.

A replay also joins the history. So do the games in several files at once, of which none is shown.
"""

from minesweeper.app.files.importer import Importer, read_given
from minesweeper.app.files.viewer import ContentViewer
from minesweeper.app.ports import Clock, GivenFile
from minesweeper.app.runner import TaskRunner
from minesweeper.app.signals import Signal
from minesweeper.app.stage.messages import Messages
from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.formats.content import Bundle, Content
from minesweeper.formats.history.backup import Backup, read_backup
from minesweeper.formats.pictures import PICTURE_HEAD, looks_like_picture
from minesweeper.formats.reading import read_text
from minesweeper.formats.reading_text import looks_like_backup
from minesweeper.rules.recording import Recording
from minesweeper.text import imports as words
from minesweeper.text.imports import ImportReport
from minesweeper.text.sentences import paragraph


class FileOpener:
    def __init__(
        self,
        viewer: ContentViewer,
        importer: Importer,
        runner: TaskRunner,
        messages: Messages,
        clock: Clock,
    ) -> None:
        self.reported: Signal[str] = Signal()
        self.picture_given: Signal[GivenFile] = Signal()
        self._viewer = viewer
        self._importer = importer
        self._runner = runner
        self._messages = messages
        self._date = clock.date
        self._report = ImportReport()  # Of all that has been added since the last was shown.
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
        if looks_like_picture((yield from file.read_bytes(PICTURE_HEAD).wait())):
            self.picture_given.emit(file)
        else:
            yield from self._open((yield from read_given(file)), file.date)

    def _open_text(self, text: str) -> Task[None]:
        content = yield from read_backup(text) if looks_like_backup(text) else read_text(text)
        yield from self._open(content, self._date())

    def _add_files(self, files: list[GivenFile]) -> Task[None]:
        yield from self._importer.add_files(files, self._report)
        self._show_report()

    def _open(self, content: Content | Backup, date: int) -> Task[None]:
        """Import a backup or a bundle. Show any other content, and import a replay as well."""
        if isinstance(content, (Backup, Bundle)):
            yield from self._importer.add(content, date, self._report)
            yield from self._importer.make_room(self._report)
            self._show_report()
            return
        if isinstance(content, Recording) and content.moves:
            # A replay that cannot be stored is reviewed all the same. Progress says what is wrong.
            adding = self._importer.add(content, date, ImportReport())
            self._runner.queue("import", adding, failed=lambda _: None)
        yield from self._viewer.show(content)

    def _refuse(self, text: str) -> None:
        self._messages.say(text, "error")

    def _show_report(self, cancelled: bool = False) -> None:
        outcome = words.outcome(self._report, cancelled)
        if self._report.damaged:
            self._refuse(outcome)
        else:
            self._messages.say(outcome)
        self._messages.add(words.refusals(self._report))
        self.reported.emit(paragraph(self._messages.main, self._messages.extra))
        self._report.clear()

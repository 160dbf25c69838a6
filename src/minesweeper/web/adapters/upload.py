"""Files and folders from the player's disk."""

from collections.abc import Callable

from browser import DirectoryReader, File, FileEntry, window

from minesweeper.app.ports import GivenFile
from minesweeper.app.replies import Reply
from minesweeper.base.errors import InputError
from minesweeper.screenshot.picture import Picture
from minesweeper.web.adapters.canvas import decode_picture


class BrowserFile:
    def __init__(self, file: File) -> None:
        self.name = file.name
        self.size = int(file.size)
        self.date = max(0, int(file.lastModified))
        self._file = file

    def read_bytes(self, count: int) -> Reply[bytes]:
        reply: Reply[bytes] = Reply()
        self._file.slice(0, count).arrayBuffer().then(
            lambda buffer: reply.give(window.minesweeper.bytesOf(buffer)),
            lambda _: reply.fail(InputError("unreadable")),
        )
        return reply

    def read_text(self) -> Reply[str]:
        """Read the file with a `FileReader`, which unlike `File.text` knows UTF-16."""
        reply: Reply[str] = Reply()
        reader = window.FileReader.new()
        reader.addEventListener("load", lambda _: reply.give(reader.result))
        reader.addEventListener("error", lambda _: reply.fail(InputError("unreadable")))
        reader.readAsText(self._file)
        return reply

    def read_picture(self) -> Reply[Picture]:
        return decode_picture(self._file)


class _Unreadable:
    """What a folder lists but the browser will not give."""

    size = date = 0

    def __init__(self, name: str) -> None:
        self.name = name

    def read_bytes(self, _count: int, /) -> Reply[bytes]:
        raise InputError("unreadable")

    def read_text(self) -> Reply[str]:
        raise InputError("unreadable")

    def read_picture(self) -> Reply[Picture]:
        raise InputError("unreadable")


def given_files(files: list[File]) -> list[GivenFile]:
    """Wrap the browser's files, leaving out the hidden ones in a folder."""
    return [BrowserFile(file) for file in files if "/." not in file.webkitRelativePath]


class FolderWalk:
    """Finds the files under what was dropped, but for hidden ones."""

    def __init__(self, done: Callable[[list[GivenFile]], None]) -> None:
        self._entries: list[FileEntry] = []
        self._files: list[GivenFile] = []
        self._done = done

    def walk(self, entries: list[FileEntry]) -> None:
        self._entries += entries
        self._next()

    def _next(self) -> None:
        """Read the next file or folder, or hand over all the files once none is left."""
        if not self._entries:
            self._done(sorted(self._files, key=lambda file: file.name))
            return
        entry = self._entries.pop()
        if entry.isDirectory:
            self._list(entry.name, entry.createReader())
        else:
            entry.file(
                lambda file: self._add(BrowserFile(file)),
                lambda _: self._add(_Unreadable(entry.name)),
            )

    def _list(self, name: str, reader: DirectoryReader) -> None:
        def listed(entries: list[FileEntry]) -> None:
            """Take one batch of entries, and ask for the next until none is left."""
            self._entries += [entry for entry in entries if not entry.name.startswith(".")]
            if list(entries):
                self._list(name, reader)
            else:
                self._next()

        reader.readEntries(listed, lambda _: self._add(_Unreadable(name)))

    def _add(self, file: GivenFile) -> None:
        self._files.append(file)
        self._next()

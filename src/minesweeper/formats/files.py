"""Finds the reader for a file by its content, and the writer by the extension."""

from typing import TypeAlias

from minesweeper.base.errors import InputError
from minesweeper.formats.address import read_address
from minesweeper.formats.boards import mbf, picture, position_text, tatham
from minesweeper.formats.decoding import as_text, lines_of, without_title
from minesweeper.formats.documents import parse
from minesweeper.formats.replays import avf, evf, rawvf, rmv
from minesweeper.formats.save import Save, read_save, save_of, write_save
from minesweeper.rules.position import Position
from minesweeper.rules.recording import Recording

Content: TypeAlias = Save | Recording | Position

MAX_BYTES = 10_000_000
BACKUP_HEAD = 20_000  # However its keys are ordered, a backup shows itself this early.
_TITLE_LINES = 5
_MVF_SIGNATURE = b"\x11\x4d"

# Extension: whether the content looks like the format, and its reader. The first match wins.
_BINARY_READERS = {
    "rmv": (rmv.looks_like_rmv, rmv.read_rmv),
    "mbf": (mbf.has_mbf_length, mbf.read_mbf),
    "avf": (avf.looks_like_avf, avf.read_avf),
    "evf": (evf.looks_like_evf, evf.read_evf),
}


def _write_id(recording: Recording) -> bytes:
    shape = recording.layout.board.shape
    if shape != "flat":
        raise InputError("shape-not-in-id", shape=shape)
    return f"{tatham.write_id(recording)}\n".encode()


def _write_json(recording: Recording) -> bytes:
    return write_save(save_of(recording)).encode()


WRITERS = {
    "json": _write_json,
    "rawvf": rawvf.write_rawvf,
    "mbf": mbf.write_mbf,
    "abf": mbf.write_mbf,
    "id": _write_id,
    "txt": picture.write_picture,
}


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError("too-large", megabytes=MAX_BYTES // 1_000_000)


def looks_like_backup(text: str) -> bool:
    """Or like a records file. Neither holds a game to open."""
    head, kinds = text[:BACKUP_HEAD], ("backup", "records", "filed")
    return "{" in head[:200] and any(f'"minesweeper-{kind}"' in head for kind in kinds)


def read_file(data: bytes, name: str = "") -> Content:
    """The name only helps to say what is wrong with a damaged file."""
    check_size(len(data))
    text = None if mbf.has_mbf_length(data) or rmv.looks_like_rmv(data) else as_text(data)
    if text is None:
        return _read_binary(data, _extension(name))
    content = _read_text(text)
    if content is None:
        return _read_damaged(data, _extension(name))
    return content


def read_text(text: str) -> Content:
    check_size(len(text))
    content = _read_text(text)
    if content is None:
        raise InputError("unknown-format")
    return content


def write_file(content: Save | Recording, name: str) -> bytes:
    extension = _extension(name)
    if extension not in WRITERS:
        known = ", ".join([f".{known}" for known in WRITERS])
        raise InputError("unknown-extension", name=name, known=known)
    if isinstance(content, Save) and extension == "json":
        return write_save(content).encode()
    return WRITERS[extension](recording_of(content))


def recording_of(content: Save | Recording) -> Recording:
    return content.recording() if isinstance(content, Save) else content


def _read_binary(data: bytes, extension: str) -> Recording:
    for name, (looks_right, read) in _BINARY_READERS.items():
        if looks_right(data):
            try:
                return read(data)
            except InputError:
                if name != "evf" or extension not in ("mbf", "abf", "mvf"):
                    raise  # EVF is known by one byte, which a narrow board or MVF can share.
    return _read_damaged(data, extension)


def _read_damaged(data: bytes, extension: str) -> Recording:
    """No format fits. Let the likeliest reader say why."""
    if extension == "mvf" or data[:2] == _MVF_SIGNATURE:
        raise InputError("mvf")
    if extension == "abf":
        extension = "mbf"
    if extension not in _BINARY_READERS:
        raise InputError("unknown-format")
    return _BINARY_READERS[extension][1](data)


def _read_text(text: str) -> Content | None:
    if looks_like_backup(text):
        raise InputError("is-a-backup")
    if text.lstrip().startswith(("{", "[[")):
        return read_save(parse(text))
    lines = lines_of(text)
    if not lines:
        raise InputError("empty")
    if rawvf.looks_like_rawvf(lines):
        return rawvf.read_rawvf(lines)
    for index, line in enumerate(lines[:_TITLE_LINES]):
        if line.startswith("{"):
            return read_save(parse("\n".join(lines[index:])))
        if position_text.looks_like_position(line) and not _is_picture(lines[index + 1 :]):
            return position_text.read_position(lines[index:])
        if "#id=" in line.lower() or tatham.looks_like_id(line):
            return _read_id(line, lines[index + 1 :])
    rows = without_title(lines, picture.PICTURE_ALPHABET, 0.5)
    if rows:
        return picture.read_picture(rows)
    rows = without_title(lines, mbf.HEX_ALPHABET, 0.8)
    return mbf.read_mbf_hex(rows) if rows else None


def _is_picture(rows: list[str]) -> bool:
    """A board may have its size as a title. A position never has a star."""
    return any("*" in row for row in rows) and not "".join(rows).strip("*. \t")


def _read_id(line: str, following: list[str]) -> Recording:
    if any(tatham.looks_like_id(other) for other in following):
        raise InputError("several-ids")
    if "#id=" not in line.lower():
        return tatham.read_id(line)
    address = read_address(line.partition("#")[2])
    return tatham.read_id(address.game_id or "", address.options.shape)


def _extension(name: str) -> str:
    return name.rpartition(".")[2].lower() if "." in name else ""

"""Writes games in the binary replay formats, which the product only reads."""

from datetime import datetime
from struct import pack

from minesweeper.formats.replays.mvf_scrambling import bit_order
from minesweeper.formats.replays.rawvf import write_rawvf

BUTTONS = {"reveal": (2, 3), "flag": (4, 5), "chord": (6, 7)}  # As EVF and RMV number them.
AVF_CODES = {2: 3, 3: 5, 4: 9, 5: 17, 6: 33, 7: 65}


def events(recording):
    """A pointer move, a press and a release for each move: code, ms, x, y."""
    for move in recording.moves:
        row, column = recording.layout.board.locate(move.cell)
        for code in (1, *BUTTONS[move.kind]):
            yield code, move.ms, column * 16 + 8, row * 16 + 8


def _unix(recording):
    return int(datetime.fromisoformat(recording.played_at or "1970-01-01T00:00Z").timestamp())


def avf(recording, player=b"Ada"):
    layout, board = recording.layout, recording.layout.board
    data = pack(">B4xBBBH", 52, 6, board.width - 1, board.height - 1, len(layout.mines))
    data += bytes(part + 1 for mine in layout.mines for part in board.locate(mine))
    when = recording.played_at and f"{datetime.fromisoformat(recording.played_at):%d.%m.%Y.%T}"
    data += b"[filler\x7f\x0b[3|W|" + when.encode() + b"|B1T1.00]" + b"\x07" * 5
    for code, ms, x, y in events(recording):
        second = ms // 1000 + 1
        low = [x >> 8, second & 255, x & 255, ms % 1000 // 10, y >> 8, second >> 8, y & 255]
        data += bytes([AVF_CODES.get(code, 1), *low])
    return data + bytes(8) + b"cs=12\rSkin: 1\r" + player + b"\rMinesweeper Arbiter 0.52"


def _evf_start(version, recording, mode):
    layout, board = recording.layout, recording.layout.board
    header = pack(
        ">BBBBBHBHH", version, 0, 0, board.height, board.width, len(layout.mines), 16, mode, 1
    )
    size = (board.area + 7) // 8
    return header, sum(1 << size * 8 - 1 - mine for mine in layout.mines).to_bytes(size)


def evf3(recording, player=b"Ada", mode=0, version=3, device_id=b"\0"):
    header, bitmap = _evf_start(version, recording, mode)
    header = header if version == 3 else header[:2] + header[3:]
    data = header + bytes(3) + b"test\0" + player + bytes(3)
    data += b"%d" % (_unix(recording) * 10**6) + bytes(3) + device_id + bitmap
    for code, ms, x, y in events(recording):
        data += bytes([code]) + ms.to_bytes(3) + pack(">HH", x, y)
    return data + b"\0" + b"c" * 32


def evf0(recording, player=b"Ada"):
    return evf3(recording, player, version=0, device_id=b"")


def evf2(recording, player=b"Ada"):
    return evf3(recording, player, version=2)


def evfs(*games):
    files = [pack(">I", len(game)) + game + b"cs" for game in games]
    return b"\0\0\2" + b"".join(b"game-%d\0" % (i + 1) + file for i, file in enumerate(files))


def _samples(recording, left, right):
    """The buttons that are down after each event: ms, buttons, x, y."""
    held = {2: left, 4: right, 6: 2}
    return [(ms, held.get(code, 0), x, y) for code, ms, x, y in events(recording) if code != 1]


def _mvf_board(recording, first):
    layout, board = recording.layout, recording.layout.board
    mines = bytes(part + first for mine in layout.mines for part in board.locate(mine)[::-1])
    return pack(">BBH", board.width, board.height, len(layout.mines)) + mines


def mvf(recording, player=b"Ada", year=b"5", key=12345, mode=1):
    size = 6 if year in b"67" else 5
    banner = (b"\x11Minesweeper Clone\x092004-200" + year).ljust(74 if size == 5 else 71)
    when = datetime.fromisoformat(recording.played_at or "1970-01-01T00:00")
    data = banner + pack(">BBHBBB", when.month, when.day, when.year, *when.timetuple()[3:6])
    data += bytes([0, mode]) + bytes(14 if size == 5 else 4)
    data += _mvf_board(recording, 1) + bytes([len(player)]) + player
    samples, order = _samples(recording, left=4, right=1), bit_order(key, size)
    data += pack(">H", key) + len(samples).to_bytes(3)
    for ms, held, x, y in samples:
        plain = held | y << 3 | x << 12 | ms % 1000 // 10 << 21 | ms // 1000 << 28
        if size == 6:
            plain = held | y + 32 << 3 | x + 32 << 14 | ms << 25
        data += sum((plain >> k & 1) << place for k, place in enumerate(order)).to_bytes(
            size, "little"
        )
    return data + bytes(32)


def mvf2007(recording, player=b"Ada"):
    return mvf(recording, player, b"7", key=2241)


def mvf_old(recording, ending):
    """Of 0.96 and earlier. The last button is still down when the samples end."""
    samples = _samples(recording, left=1, right=4)[:-1]
    data = _mvf_board(recording, 0) + bytes(2)
    data += b"".join(pack(">BBBHHx", ms // 1000, ms % 1000 // 10, *rest) for ms, *rest in samples)
    return data + pack(">HB", samples[-1][0] // 1000, samples[-1][0] % 1000 // 10) + ending


def evf4(recording, player=b"Ada", mode=0, encoding=None):
    """With an encoding, the file says that it was converted from another format."""
    header, bitmap = _evf_start(4, recording, mode)
    if encoding is not None:
        header = b"\4\x08" + header[2:]
        player = b"converter\0" + encoding.encode() + b"\0" + player
    data = header + bytes(4) + b"XX" + pack(">Q8x", _unix(recording) * 10**6)
    data += b"test\0" + player + bytes(5) + bitmap + bytes(2)
    last = (0, 0, 0)
    for code, ms, x, y in events(recording):
        data += pack(">BHBBhh", 255, ms - last[0], code, 0, x - last[1], y - last[2])
        last = (ms, x, y)
    return data + b"\0\0\2cs"


def _rmv(recording, version, player, mode):
    layout, board = recording.layout, recording.layout.board
    mines = bytes(part for mine in layout.mines for part in board.locate(mine)[::-1])
    left, top = (12, 56) if version == 1 else (0, 0)
    moves = b"".join(
        bytes([code]) + ms.to_bytes(3) + pack(">Bhh", 0, x + left, y + top)
        for code, ms, x, y in list(events(recording))[2:]  # RMV misses the first press.
    )
    common = [b"test", b"\0\1" + bytes([len(player)]) + player]
    common += [
        pack(">IBBH", _unix(recording), board.width, board.height, len(layout.mines)) + mines,
        b"",
    ]
    common.append(bytes([0, 0, mode, 0] if version == 1 else [0, 0, mode, 0, 0, 0, 16]))
    before = [b"3BV:1#", *common] if version == 1 else [*common, b""]
    moves += b"\x10" + bytes(3)
    lengths = pack(">6HIH", *map(len, before), len(moves), 2)
    return (
        b"*rmv"
        + pack(">H", version)
        + bytes(2 + 2 * version)
        + lengths
        + b"".join(before)
        + moves
        + b"cs"
    )


def rmv1(recording, player=b"Ada", mode=0):
    return _rmv(recording, 1, player, mode)


def rmv2(recording, player=b"Ada", mode=0):
    return _rmv(recording, 2, player, mode)


BINARY_WRITERS = {
    "a.avf": avf,
    "0.evf": evf0,
    "2.evf": evf2,
    "3.evf": evf3,
    "4.evf": evf4,
    "97.mvf": mvf,
    "2007.mvf": mvf2007,
    "1.rmv": rmv1,
    "2.rmv": rmv2,
}
WRITERS = {**BINARY_WRITERS, "a.rawvf": write_rawvf}


def essence(recording):
    """What must survive being written and read."""
    layout = recording.layout
    moves = [(move.ms, move.kind, move.cell) for move in recording.moves]
    return layout.board.shape, str(layout.size), layout.mines, moves

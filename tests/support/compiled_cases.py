"""What to ask of each program in `programs/`: by a case's name, a function and its arguments."""

import re

from minesweeper.formats.code_pages import DECODERS
from minesweeper.formats.writing import WRITERS, write_file
from minesweeper.rules.move import Move
from minesweeper.rules.options import GRADES, Options
from minesweeper.rules.recording import Recording
from minesweeper.rules.shapes import SHAPES
from minesweeper.rules.size import parse_size
from tests.support import replays
from tests.support.compiled import source_of
from tests.support.dealing import dealt
from tests.support.samples import lost_game
from tests.support.shared import FIXTURES

LANGUAGE = {name: (name,) for name in re.findall(r"(?m)^def ([a-z]\w*)", source_of("language"))}

_METASWEEPER = "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\nrows: 2\ncolumns: 3\nmines: 2\n\n"
_TEXTS = {
    "hex": "03 02 00 02\n01 00 02 01\n",
    "tatham-link": "https://example.org/puzzles/js/mines.html#3x2%3A0%2C0%2Cu44\n",
    "pttacg-link": "https://example.org/calculator/?b=32&m=8g&c=01\n",
    "metasweeper": f"{_METASWEEPER}[real]\n1️⃣💣2️⃣\n1️⃣2️⃣💣\n[view]\n1️⃣⬜🚩\n1️⃣⬜❓",
    "minesweepr": "3x2x1\n.1x\n.1x\n",
    "array": "3x2x2\n[[1, 10, 11],\n [1, 10, 10]]\n",
    "analysis-link": "https://example.org/?analysis=aeadaaaclUlsTblS2\n",
    "chat": "Go!\n||1️⃣||||💣||||:two:||\n||:one:||||2️⃣||||💥||\n",
    "ruled": "```\n┌───┬───┐\n│ 1 │ ? │\n├───┼───┤\n│   │ F │\n└───┴───┘\n```\n",
    "minegauler": '{"x_size": 3, "y_size": 2, "mine_coords": [[1, 0], [2, 1]], "reach": 8}',
    "prose": "Ça ne va pas.\n",
}
_POSITIONS = {
    "one-clue": "3x2x1\n1..\n111\n",
    "two-clues": "5x3x3\n.....\n.....\n11211\n",
    "coin-toss": "3x2x1\n01.\n01.\n",
    "box": "5x3x3\n..100\n..210\n12.10\n",
    "open-field": "9x9x20\n2........\n" + "...3.....\n" + ".........\n" * 7,
}


def _files():
    game = lost_game()
    files = {f"a.{extension}": write_file(game, f"a.{extension}") for extension in WRITERS}
    files |= {name: write(game, "Zoë".encode()) for name, write in replays.BINARY_WRITERS.items()}
    files |= {f"cut-{name}": data[: len(data) // 2] for name, data in files.items()}
    for encoding in DECODERS:
        name = "éłЖΩשعก玩家ミ한".encode(encoding, "ignore").replace(b"\0", b"\1")
        files[f"{encoding}.evf"] = replays.evf4(game, name, encoding=encoding)
    files |= {name: text.encode() for name, text in _TEXTS.items()}
    files |= {name: (FIXTURES / name).read_bytes() for name in ("save-v1.json", "link-v1.txt")}
    return files | {
        "a.evfs": replays.evfs(files["3.evf"], files["4.evf"]),
        "96.mvf": replays.mvf_old(game, b"0123456789"),
        "gbk.avf": replays.avf(game, "扫雷".encode("gbk")),
        "utf-16.txt": files["a.txt"].decode().encode("utf-16"),
    }


def _work():
    files = _files()
    for shape in SHAPES:
        for grade in ("", *GRADES):
            yield f"deal-{shape}-{grade or 'any'}", ("dealt", "9x9/14", shape, grade, 1)
    yield "deal-expert", ("dealt", "expert", "flat", "standard", 10**14)
    for name, text in _POSITIONS.items():
        yield f"odds-{name}", ("odds", text.encode())
        yield f"hint-{name}", ("hint", text.encode())
    for name in ("a.json", "save-v1.json"):
        yield f"review-{name}", ("reviewed", files[name])
        yield f"write-{name}", ("written", files[name])
    yield "rule-box", ("ruled", (FIXTURES / "save-fair-v1.json").read_bytes(), 1, "strict")
    for seed in range(4):
        layout = dealt(Options(parse_size("expert"), opening=False), seed, 0)
        save = write_file(Recording(layout, [Move(0, "reveal", 0)]), "a.json")
        yield f"rule-expert-{seed}", ("ruled", save, layout.mines[-1], "strict")
        yield f"rule-safe-{seed}", ("ruled", save, layout.numbers.index(1, 99), "strict")
    for name, data in files.items():
        yield f"read-{name}", ("read", data, name)
    for name in (*[f"backup-v{version}.json" for version in (1, 2, 3, 4)], "records-v1.json"):
        yield f"restore-{name}", ("restored", (FIXTURES / name).read_text(encoding="utf-8"))


CASES = {"language": LANGUAGE, "work": dict(_work())}

"""The screenshot reader: how many real boards it reads, and how soon in Chromium."""

import os
import subprocess
import sys
import tarfile
import tempfile
from concurrent.futures import ProcessPoolExecutor
from importlib.metadata import version
from pathlib import Path
from statistics import median

import ms_toollib
from PIL import Image

from minesweeper.base.errors import InputError
from minesweeper.screenshot.picture import Box
from tests.bench.figure import Figure
from tests.bench.rig import rig
from tests.support.screenshots import SKINS, as_file, draw, game_in_progress, read, scaled
from tests.support.shared import DATA, SHOTS

BOARDS = [shot for shot in SHOTS if shot["rows"]]
WATCH = """$("#open").addEventListener("input", async () => {
    const began = performance.now();
    const isDone = () => "editing" in $("#grid").dataset || $("#message").dataset.tone == "error";
    const gaps = await frameGaps(() => {}, isDone);
    window.answer = [performance.now() - began, Math.max(...gaps)];
}, {once: true})"""


def _image_of(shot):
    image = Image.open(DATA / "shots" / shot["file"]).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def _cropped(shot):
    left, top, right, bottom = shot["box"]
    margin, image = 0.4 * (right - left) / shot["width"], _image_of(shot)
    corner = max(left - margin, 0), max(top - margin, 0)
    return image.crop(
        (*corner, min(right + margin, image.width), min(bottom + margin, image.height))
    )


COPIES = {
    "As they are": _image_of,
    "With a box": _image_of,
    "Scaled to 85%": lambda shot: scaled(_image_of(shot), 0.85),
    "Scaled to 137%": lambda shot: scaled(_image_of(shot), 1.37),
    "Cropped close": _cropped,
    "As JPEG of quality 70": lambda shot: as_file(_image_of(shot), "JPEG", quality=70),
}


def _ours(shot, copy):
    """Whether it is exact, and whether it is wrong without saying so."""
    try:
        reading = read(COPIES[copy](shot), Box(*shot["box"]) if copy == "With a box" else None)
    except InputError:
        return False, False
    right, found = "".join(shot["rows"]), reading.excerpt.letters
    if (reading.excerpt.board.width, len(found)) != (shot["width"], len(right)):
        return False, not (reading.unsure or reading.excerpt.cut)
    wrong = {cell for cell, letter in enumerate(right) if found[cell] != letter}
    return not wrong, bool(wrong - set(reading.unsure))


def _fetch_their_model(folder):
    """Its reader opens a model in the working folder. The wheel lacks that; the source has it."""
    wanted = f"ms_toollib=={version('ms_toollib')}"
    fetch = [sys.executable, "-m", "unearth", "--no-binary", "--download", folder, wanted]
    subprocess.run(fetch, check=True, capture_output=True)
    with tarfile.open(next(Path(folder).glob("*.tar.gz"))) as source:
        (model,) = [member for member in source if member.name.endswith("/params.onnx")]
        Path(folder, "params.onnx").write_bytes(source.extractfile(model).read())


def _theirs(shot, model_folder):
    """It does not tell flags from hidden cells, so neither does this comparison."""
    os.chdir(model_folder)
    image = _image_of(shot)
    pixels = list(image.convert("RGBA").tobytes("raw", "BGRA"))
    found = ms_toollib.obr_board(pixels, image.height, image.width)
    rows = ["".join(str(cell) if cell <= 8 else "H" for cell in row) for row in found]
    return rows == [row.replace("F", "H") for row in shot["rows"]]


def _they_read(shot, model_folder):
    """In a process of its own, since some pictures make it abort."""
    with ProcessPoolExecutor(1) as pool:
        attempt = pool.submit(_theirs, shot, model_folder)
        return attempt.exception() is None and attempt.result()


def accuracy():
    if not BOARDS:
        print("  ../shared/data is not there")
        return
    with tempfile.TemporaryDirectory() as folder:
        _fetch_their_model(folder)
        theirs, passed_off = sum(_they_read(shot, folder) for shot in BOARDS), 0
    with ProcessPoolExecutor() as pool:
        for copy, target in zip(COPIES, (28, 30, None, None, None, None), strict=True):
            exact, unsaid = zip(*pool.map(_ours, BOARDS, [copy] * len(BOARDS)), strict=True)
            passed_off += sum(unsaid)
            beside = f"ms_toollib {theirs}" if copy == "As they are" else ""
            yield Figure(f"{copy}, exact", sum(exact), f"of {len(BOARDS)}", None, target, beside)
    yield Figure("Wrong but sure, in all of those", passed_off, "", 0)


def _timed(bench, path):
    """The medians of three first readings: the whole time, and the longest frame."""
    runs = []
    for _ in range(3):
        player = bench.settled_player()
        player.page.evaluate(WATCH)
        player["open"].set_input_files(path)
        runs.append(player.page.wait_for_function("window.answer").json_value())
        player.page.context.close()
    return [median(values) for values in zip(*runs, strict=True)]


def speed():
    with rig() as bench, tempfile.TemporaryDirectory() as folder:
        drawn, vast, empty = (Path(folder, f"{name}.png") for name in ("drawn", "vast", "empty"))
        draw(game_in_progress(1, 30, 16, 99, share=0.7), SKINS["lined"]).save(drawn)
        Image.new("L", (8000, 6000)).save(vast)
        Image.linear_gradient("L").resize((1920, 1080)).save(empty)
        real = [shot["file"] for shot in BOARDS if (shot["width"], shot["height"]) == (30, 16)]
        for path in [drawn, *[DATA / "shots" / name for name in real]]:
            took, frame = _timed(bench, path)
            beside = f"longest frame {frame:.0f} ms"
            yield Figure(f"Expert, {path.name}", took, "ms", 2000, baseline=beside)
        yield Figure("48 megapixels, until refused", _timed(bench, vast)[0], "ms", 250)
        yield Figure("1920x1080 with no board, until refused", _timed(bench, empty)[0], "ms", 2000)

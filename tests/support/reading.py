"""Reading files at one go."""

from minesweeper.base.tasks import finish
from minesweeper.formats import reading


def read_file(data, name=""):
    return finish(reading.read_file(data, name))


def read_text(text):
    return finish(reading.read_text(text))

"""The ways in which a game begins. Each gives the save to play."""

from dataclasses import replace

from minesweeper.base.tasks import Task
from minesweeper.formats.address import read_address
from minesweeper.formats.save import Save, save_of
from minesweeper.rules.layout import Layout, Seed
from minesweeper.rules.options import Options
from minesweeper.rules.recording import Recording


def fresh(options: Options, seed: int) -> Save:
    return Save(options, Seed(seed), [], [])


def from_address(text: str, random_seed: int) -> Task[Save]:
    address = read_address(text)
    if address.game_id is not None:
        from minesweeper.formats.boards.tatham import read_id  # Few starts need it.

        options = address.options
        board = yield from read_id(address.game_id, options.shape)
        save = from_board(board, options.by_validate)
        return replace(save, options=replace(options, size=save.options.size))
    if address.seed is None:
        return fresh(address.options, random_seed)
    return from_file(fresh(address.options, address.seed))


def from_board(board: Recording, by_validate: bool) -> Save:
    """A known layout, with its first cell revealed if it has one."""
    return from_file(save_of(board.opened(by_validate)))


def from_move(save: Save, count: int) -> Save:
    """The same layout, taken up after its first `count` moves."""
    return from_file(Save(save.options, save.mines, save.moves[:count], [], save.start))


def from_file(save: Save) -> Save:
    """A layout or a seed that is known in advance makes a game assisted."""
    start = save.start
    if start is None and isinstance(save.mines, Layout):
        start = save.mines.safe_start()
    return replace(save, start=start, assisted=True)

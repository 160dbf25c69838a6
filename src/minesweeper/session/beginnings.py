"""The ways in which a game begins. Each gives the save to play."""

from __future__ import annotations

from minesweeper.base.rng import Rng
from minesweeper.formats.address import read_address
from minesweeper.rules.layout import Layout, scatter
from minesweeper.rules.options import Options
from minesweeper.rules.recording import Recording
from minesweeper.session.save import Save


def fresh(options: Options, seed: int) -> Save:
    """Until the first reveal, its layout is a stand-in that only Cheat shows."""
    board = options.board()
    layout = Layout(board, scatter(board, options.size.mines, [], Rng(seed)))
    save = Save(Recording(layout, [], None, options.by_validate), options.no_guess, options.opening)
    save.seed = seed
    return save


def from_address(text: str, random_seed: int) -> Save:
    address = read_address(text)
    if address.game_id is not None:
        from minesweeper.formats.boards.tatham import read_id  # Few visits need it.

        options = address.options
        save = from_board(read_id(address.game_id, options.shape), options.by_validate)
        save.no_guess, save.opening = options.no_guess, options.opening
        return save
    save = fresh(address.options, random_seed if address.seed is None else address.seed)
    save.assisted = address.seed is not None
    return save


def from_board(board: Recording, by_validate: bool) -> Save:
    """A known layout, with its first cell revealed if it has one."""
    return from_file(Save(board.opened(by_validate)))


def from_move(save: Save, count: int) -> Save:
    """The same layout, taken up after its first `count` moves."""
    old = save.recording
    recording = Recording(old.layout, old.moves[:count], old.start, old.by_validate)
    return from_file(Save(recording, save.no_guess, save.opening))


def from_file(save: Save) -> Save:
    """A layout that is known in advance makes a game assisted."""
    save.assisted = True
    if save.recording.start is None and save.seed is None:
        save.recording.start = save.recording.layout.safe_start()
    return save

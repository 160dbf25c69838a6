"""The ways to ask `GameOpener` for a game."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from minesweeper.base.tasks import Task
from minesweeper.formats.address import GameRoute
from minesweeper.formats.game_record import GameRecord
from minesweeper.formats.origin import OWN_GAME, Origin
from minesweeper.formats.save import Save, save_of
from minesweeper.rules.layout import Layout, Seed
from minesweeper.rules.options import Options
from minesweeper.rules.recording import Recording


@dataclass(frozen=True)
class Fresh:
    """A new game, on mines that are yet to be laid."""

    options: Options
    address: str = ""


@dataclass(frozen=True)
class Prepared:
    """A new game that begins as this save."""

    save: Save
    address: str = ""
    origin: Origin = OWN_GAME


@dataclass(frozen=True)
class LastShown:
    """The game that was last shown at this address, or else anywhere. Failing that, a new one."""

    at: GameRoute | None = None


Request: TypeAlias = Fresh | Prepared | LastShown | GameRecord


def known_game(save: Save, address: str = "", origin: Origin = OWN_GAME) -> Prepared:
    """Ask for a game whose layout or seed is known in advance, which makes it assisted."""
    start = save.start
    if start is None and isinstance(save.mines, Layout):
        start = save.mines.safe_start()
    return Prepared(replace(save, start=start, assisted=True), address, origin)


def known_board(board: Recording, by_validate: bool) -> Prepared:
    """Ask for a game on this layout, with its first cell revealed if it has one."""
    return known_game(save_of(board.opened(by_validate)))


def linked_game(route: GameRoute) -> Task[Fresh | Prepared]:
    """Ask for a new game of the kind that a link names."""
    options = route.options
    if route.game_id is not None:
        from minesweeper.formats.boards.tatham import read_id  # Few starts need it.

        save = save_of((yield from read_id(route.game_id, options.shape)).opened())
        options = replace(options, size=save.options.size)
        return known_game(replace(save, options=options), route.address)
    if route.seed is not None:
        return known_game(Save(options, Seed(route.seed), [], []), route.address)
    return Fresh(options, route.address)

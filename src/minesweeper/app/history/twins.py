"""Recognises the game of a save or an export, which has no id, by its layout and its moves."""

from minesweeper.app.history.history import History
from minesweeper.app.storage.games import GameStore
from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.formats.game_record import GameRecord
from minesweeper.formats.history.entry import on_board_of, read_entry
from minesweeper.formats.history.summary import OWN, UNNAMED, Summary
from minesweeper.formats.save import Save
from minesweeper.rules.layout import Layout
from minesweeper.rules.move import Move

_NAMELESS = [OWN, UNNAMED]  # An export of the player's own game names nobody.


class Twins:
    """Two games are twins if they are on one board, and the moves of one begin the other's."""

    def __init__(self, history: History, games: GameStore) -> None:
        self._history = history
        self._games = games

    def is_known(self, game: Summary, save: Save) -> Task[bool]:
        """Tell whether the history has all of this game under another id, or is about to."""
        others = yield from self._filed_on_same_board(game, save)
        if game.player in _NAMELESS:
            others += yield from self._unfiled_on_same_board(game, save)
        return any(_includes(other, save.moves) for other in others)

    def remove_earlier_states(self, game: Summary, save: Save) -> Task[None]:
        """Remove the unfinished games that this one carries on. A daily board keeps its place."""
        if game.outcome == "lost":  # That must not cost a game which can still be won.
            return
        for other in (yield from self._filed_on_same_board(game, save)):
            listed = self._history.find(other.id)
            is_open = listed is not None and listed.outcome == "unfinished"
            if is_open and not other.origin.is_detour and _begins(save.moves, other.save.moves):
                yield from self._history.remove([other.id])

    def _filed_on_same_board(self, game: Summary, save: Save) -> Task[list[GameRecord]]:
        history, players = self._history, _NAMELESS if game.player in _NAMELESS else [game.player]
        alike = [
            other
            for other in history.games()
            if (other.modes == game.modes if save.options.fair else other.bbbv == game.bbbv)
            and other.size == game.size
            and other.player in players
        ]
        stored = [other for other in alike if other.id != game.id and history.stored(other.id)]
        found = []
        for entry in on_board_of(save, (yield from history.entries(stored))):
            try:
                found.append(read_entry(entry))
            except InputError:  # A damaged game is nobody's twin.
                continue
            yield 0.0
        return [other for other in found if _are_on_one_board(other, save)]

    def _unfiled_on_same_board(self, game: Summary, save: Save) -> Task[list[GameRecord]]:
        found = []
        for listing in self._games.listed():
            if listing.id != game.id and not self._games.is_filed(listing.id):
                other = self._games.read(listing.id)
                if other is not None and _are_on_one_board(other, save):
                    found.append(other)
                yield 0.0
        return found


def _are_on_one_board(game: GameRecord, save: Save) -> bool:
    """Tell whether both have one layout, or are fair games whose shared moves showed the same."""
    other = game.save
    if save.mines in (other.mines, game.as_counted.mines):
        return True
    are_dealt = isinstance(save.mines, Layout) and isinstance(other.mines, Layout)
    if not (are_dealt and save.options.fair and save.options == other.options):
        return False
    shared = min(len(save.moves), len(other.moves))
    if shared < 2:  # The first move has no time that would tell two games apart.
        return False
    return save.recording().replay(shared).shown == other.recording().replay(shared).shown


def _includes(game: GameRecord, moves: list[Move]) -> bool:
    """Tell whether a game began with these moves, before an Undo or after it."""
    return _begins(game.as_counted.moves, moves) or _begins(
        game.save.moves + game.save.undone, moves
    )


def _begins(moves: list[Move], beginning: list[Move]) -> bool:
    return moves[: len(beginning)] == beginning

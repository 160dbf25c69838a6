"""The games that advice and trends are about: those of one player, on one kind of board."""

from dataclasses import dataclass

from minesweeper.app.history.players import Players
from minesweeper.formats.history.summary import Summary

_LATEST = 30  # Games, whose most played board is chosen.


@dataclass(frozen=True)
class Subject:
    player: str
    size: str
    modes: str
    games: list[Summary]  # All that were won or lost, the newest first.


def subject_of(games: list[Summary], players: Players) -> Subject | None:
    """Choose a player among these games, and the board that they have played most of late."""
    player = players.main_player(games)
    theirs = players.games_of(player, games)
    latest: list[Summary] = []
    for game in theirs:
        if game.outcome != "unfinished" and game.origin.counts_in_records:
            latest.append(game)
            if len(latest) == _LATEST:
                break
    latest = latest or [game for game in theirs if game.outcome != "unfinished"][:_LATEST]
    if not latest:
        return None
    boards = [f"{game.size} {game.modes}" for game in latest]
    usual = latest[boards.index(max(boards, key=boards.count))]
    size, modes = usual.size, usual.modes
    alike = [g for g in theirs if g.size == size and g.modes == modes and g.outcome != "unfinished"]
    return Subject(player, size, modes, alike)

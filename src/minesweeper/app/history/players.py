"""Whose games are whose. The names that the player has claimed count as this browser's own."""

from minesweeper.app.storage.training import TrainingStore
from minesweeper.formats.history.summary import OWN, Summary

_GAMES_SEARCHED = 500
_ENOUGH_OWN = 10  # Games, to be coached on them whoever else has more.


class Players:
    def __init__(self, training: TrainingStore) -> None:
        self._training = training

    def my_names(self) -> tuple[str, ...]:
        return self._training.read().my_names

    def set_mine(self, names: list[str], are_mine: bool) -> None:
        others = [name for name in self.my_names() if name not in names]
        self._training.note_names(others + names if are_mine else others)

    def player_called(self, name: str) -> str:
        return OWN if name in self.my_names() else name

    def games_of(self, player: str, games: list[Summary]) -> list[Summary]:
        names = self.my_names() if player == OWN else ()
        if not names:  # Profiled: `in` is slower.
            return [game for game in games if game.player == player]
        return [game for game in games if game.player == OWN or game.player in names]

    def main_player(self, games: list[Summary]) -> str:
        """Return whom to coach: the player here, unless these few games leave someone with more."""
        names = [game.player for game in games[:_GAMES_SEARCHED] if game.outcome != "unfinished"]
        counts = {OWN: 0}
        for name in sorted(set(names)):
            player = self.player_called(name)
            counts[player] = counts.get(player, 0) + names.count(name)
        most = max(counts.values())
        if counts[OWN] >= min(most, _ENOUGH_OWN):
            return OWN
        return min([player for player in counts if counts[player] == most])

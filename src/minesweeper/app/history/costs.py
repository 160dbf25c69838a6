"""What a game's summary keeps of its costs by cause.

It is text, which loads quickly: the game's luck, and then an entry for each cause and topic.
"""

from minesweeper.base.untrusted import MAX_NUMBER
from minesweeper.coaching.causes import TIME_CAUSES, WIN_CAUSES, Cause
from minesweeper.coaching.costs import CERTAIN, Cost, GameCosts
from minesweeper.formats.history.summary import NOTHING_TO_TELL, Summary
from minesweeper.solver.topics import slug_of, topic_of

_CAUSES: dict[str, Cause] = {cause: cause for cause in (*TIME_CAUSES, *WIN_CAUSES)}


def write_costs(game: GameCosts) -> str:
    entries = [
        f"{c.cause}:{slug_of(c.topic) if c.topic else ''}:{c.moves}:{c.amount}"
        f":{c.worst_index}:{c.worst_amount}"
        for c in game.costs
    ]
    return " ".join([str(game.luck), *entries])


class CostReader:
    """Reads each game's costs only once."""

    def __init__(self) -> None:
        self._read: dict[str, GameCosts | None] = {}

    def judged(self, games: list[Summary]) -> list[tuple[Summary, GameCosts]]:
        """Pair each of these games that has been judged with its costs."""
        pairs = []
        for game in [game for game in games if game.causes not in ("", NOTHING_TO_TELL)]:
            key = f"{game.bbbv} {game.solved} {game.causes}"
            if key not in self._read:
                self._read[key] = _read_costs(game)
            pairs.append((game, self._read[key]))
        return [(game, costs) for game, costs in pairs if costs is not None]

    def costs(self, games: list[Summary]) -> list[GameCosts]:
        return [costs for _, costs in self.judged(games)]


def _read_costs(game: Summary) -> GameCosts | None:
    """Read a game's costs, or return None if they are malformed."""
    try:
        luck, *entries = game.causes.split()
        costs = [_read_cost(entry) for entry in entries]
        return GameCosts(game.bbbv, game.solved, min(max(int(luck), 0), CERTAIN), costs)
    except (ValueError, KeyError):
        return None


def _read_cost(entry: str) -> Cost:
    cause, slug, *fields = entry.split(":")
    numbers = [int(field) for field in fields]
    moves, amount, worst_index, worst_amount = numbers
    if not 0 <= min(numbers) <= max(numbers) <= MAX_NUMBER:
        raise ValueError(entry)
    topic = topic_of(slug) if slug else None
    return Cost(_CAUSES[cause], topic, moves, amount, worst_index, worst_amount)

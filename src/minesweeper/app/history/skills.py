"""What a game's summary keeps of its moves by skill, and of the spots that can become puzzles.

Both are text, which loads quickly. Entries are parted by spaces, and their fields by colons.
"""

from dataclasses import dataclass

from minesweeper.base.untrusted import MAX_NUMBER
from minesweeper.formats.history.summary import OWN, Summary
from minesweeper.solver.moments import Moment, spots_by_usefulness
from minesweeper.solver.profile import FEWEST_GAMES, TopicTally, tallies_of
from minesweeper.solver.topics import Topic, slug_of, topic_of

NO_SKILLS = "-"  # Of a game with no judged move. A summary that is yet to be studied has "".
_SPOTS_KEPT = 12
_GAMES_STUDIED = 100
_GAMES_SEARCHED = 1000


@dataclass(frozen=True)
class Spot:
    game: Summary
    index: int  # Of the move.
    topic: Topic

    @property
    def id(self) -> str:
        return spot_id(self.game.id, self.index)


def spot_id(game_id: str, index: int) -> str:
    return f"{game_id}:{index}"


def write_skills(moments: list[Moment]) -> str:
    entries = [f"{slug_of(t.topic)}:{t.moves}:{t.mistakes}:{t.ms}" for t in tallies_of(moments)]
    return " ".join(entries) or NO_SKILLS


def write_spots(moments: list[Moment]) -> str:
    spots = spots_by_usefulness(moments)[:_SPOTS_KEPT]
    return " ".join([f"{slug_of(spot.topic)}:{spot.index}" for spot in spots])


def tallies_in(game: Summary) -> list[TopicTally]:
    tallies = []
    for topic, numbers in _entries(game.skills, 3):
        moves, mistakes, ms = numbers
        if mistakes <= moves:
            tallies.append(TopicTally(topic, moves, mistakes, ms))
    return tallies


def spots_in(game: Summary) -> list[Spot]:
    return [Spot(game, numbers[0], topic) for topic, numbers in _entries(game.spots, 1)]


def games_to_learn_from(games: list[Summary]) -> list[Summary]:
    """Return one player's latest games: our own if there are enough, else whoever has most."""
    by_player: dict[str, list[Summary]] = {OWN: []}
    for game in games[:_GAMES_SEARCHED]:
        if game.skills not in ("", NO_SKILLS):
            by_player.setdefault(game.player, []).append(game)
    has_enough = len(by_player[OWN]) >= 2 * FEWEST_GAMES
    return (by_player[OWN] if has_enough else max(by_player.values(), key=len))[:_GAMES_STUDIED]


def _entries(text: str, count: int) -> list[tuple[Topic, list[int]]]:
    """Read each entry as a topic and `count` numbers, skipping any that is malformed."""
    entries = []
    for entry in text.split():
        fields = entry.split(":")
        topic = topic_of(fields.pop(0))
        try:
            numbers = [int(field) for field in fields]  # Profiled: `whole_number` is far slower.
        except ValueError:
            continue
        if (
            topic is not None
            and len(numbers) == count
            and 0 <= min(numbers) <= max(numbers) <= MAX_NUMBER
        ):
            entries.append((topic, numbers))
    return entries

"""What a game's summary keeps of its moves by skill, and of the spots that can become puzzles.

Both are text, which loads quickly. Entries are parted by spaces, and their fields by colons.
"""

from dataclasses import dataclass

from minesweeper.app.history.players import Players
from minesweeper.base.untrusted import MAX_NUMBER
from minesweeper.coaching.moments import Moment
from minesweeper.coaching.skills import TopicTally, tallies_of
from minesweeper.formats.history.summary import NOTHING_TO_TELL, Summary
from minesweeper.solver.topics import Topic, slug_of, topic_of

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
    return " ".join(entries) or NOTHING_TO_TELL


def write_spots(spots: list[Moment]) -> str:
    return " ".join([f"{slug_of(spot.topic)}:{spot.index}" for spot in spots[:_SPOTS_KEPT]])


def tallies_in(game: Summary) -> list[TopicTally]:
    tallies = []
    for topic, numbers in _entries(game.skills, 3):
        moves, mistakes, ms = numbers
        if mistakes <= moves:
            tallies.append(TopicTally(topic, moves, mistakes, ms))
    return tallies


def spots_in(game: Summary) -> list[Spot]:
    return [Spot(game, numbers[0], topic) for topic, numbers in _entries(game.spots, 1)]


def games_to_learn_from(games: list[Summary], players: Players) -> list[Summary]:
    """Return the latest judged games of the player who is coached, on any board."""
    theirs = players.games_of(players.main_player(games), games[:_GAMES_SEARCHED])
    return [game for game in theirs if game.skills not in ("", NOTHING_TO_TELL)][:_GAMES_STUDIED]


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

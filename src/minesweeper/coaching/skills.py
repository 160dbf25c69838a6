"""A player's moves by skill and pattern, over many games."""

from dataclasses import dataclass

from minesweeper.coaching.moments import Moment
from minesweeper.solver.topics import SKILLS, TOPICS, Topic

_FEWEST_TO_HALVE = 10  # Games.
_FEWEST_TIMED = 4  # Moves of a pattern, for their time to say anything.


@dataclass(frozen=True)
class TopicTally:
    topic: Topic
    moves: int  # Mistakes included.
    mistakes: int
    ms: int  # The median of the other moves, or 0 if there are none.


@dataclass(frozen=True)
class SkillRow:
    """A topic's tally over all the games, and over their earlier and later halves if in both."""

    whole: TopicTally
    halves: tuple[TopicTally, TopicTally] | None


def tallies_of(moments: list[Moment]) -> list[TopicTally]:
    """Sum up one game's moves by topic. A move counts for both its skill and its pattern."""
    tallies = []
    for topic in TOPICS:
        alike = [moment for moment in moments if topic in (moment.skill, moment.pattern)]
        times = sorted([moment.ms for moment in alike if not moment.is_mistake])
        if alike:
            ms = times[len(times) // 2] if times else 0
            tallies.append(TopicTally(topic, len(alike), len(alike) - len(times), ms))
    return tallies


def skill_table(games: list[list[TopicTally]]) -> list[SkillRow]:
    """Build a row per topic from `games`, which come newest first.

    With enough games, a row also compares their earlier half with their later half.
    """
    half = len(games) // 2 if len(games) >= _FEWEST_TO_HALVE else 0
    whole, later = _totals_by_topic(games), _totals_by_topic(games[:half])
    earlier = _totals_by_topic(games[len(games) - half :])
    return [
        SkillRow(
            tally, (earlier[topic], later[topic]) if topic in earlier and topic in later else None
        )
        for topic, tally in whole.items()
        if topic in SKILLS or tally.mistakes or tally.moves >= _FEWEST_TIMED
    ]


def _totals_by_topic(games: list[list[TopicTally]]) -> dict[Topic, TopicTally]:
    by_topic: dict[Topic, list[TopicTally]] = {topic: [] for topic in TOPICS}
    for game in games:
        for tally in game:
            by_topic[tally.topic].append(tally)
    return {
        topic: TopicTally(
            topic,
            sum([tally.moves for tally in tallies]),
            sum([tally.mistakes for tally in tallies]),
            _typical_ms(tallies),
        )
        for topic, tallies in by_topic.items()
        if tallies
    }


def _typical_ms(tallies: list[TopicTally]) -> int:
    """Return the median of the tallies' medians, each weighted by its timed moves."""
    moves_to_middle = sum([tally.moves - tally.mistakes for tally in tallies]) / 2
    for tally in sorted(tallies, key=lambda tally: tally.ms):
        moves_to_middle -= tally.moves - tally.mistakes
        if moves_to_middle < 0:
            return tally.ms
    return 0

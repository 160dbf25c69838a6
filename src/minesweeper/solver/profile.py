"""A player's moves by skill and pattern, over many games, and the one to practise."""

from dataclasses import dataclass

from minesweeper.solver.moments import Moment
from minesweeper.solver.topics import SKILLS, TOPICS, Topic, skill_of

FEWEST_GAMES = 5
_FEWEST_TIMED = 4  # Moves of a topic, for their time to say anything,
_FEWEST_MISSED = 2  # or mistakes.
_MISTAKE_MS = 20_000  # What a mistake is taken to cost.
_SLOWER_MS = 150  # Less is not worth a mention.
# How many one-clue moves a move of each skill takes as long as, for anyone. The second is from
# ranked players' replays, and the rest are estimates.
_USUAL_PACE = dict(zip(SKILLS, (1, 2.1, 4, 6, 6), strict=True))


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


@dataclass(frozen=True)
class Weakness:
    tally: TopicTally
    slower_ms: int  # How much longer its moves take than those of other skills, or 0.
    most_missed: Topic | None = None  # Of a skill: its pattern with the most mistakes.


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
    half = len(games) // 2 if len(games) >= 2 * FEWEST_GAMES else 0
    whole, later = _totals_by_topic(games), _totals_by_topic(games[:half])
    earlier = _totals_by_topic(games[len(games) - half :])
    return [
        SkillRow(
            tally, (earlier[topic], later[topic]) if topic in earlier and topic in later else None
        )
        for topic, tally in whole.items()
        if topic in SKILLS or tally.mistakes or tally.moves >= _FEWEST_TIMED
    ]


def weakest_topic(games: list[list[TopicTally]]) -> Weakness | None:
    """Find the topic on which the player loses the most time, by mistakes and slow moves.

    Harder skills are allowed their usual extra time. If no topic then stands out, they are not.
    """
    table = _totals_by_topic(games)
    if len(games) < FEWEST_GAMES or "one-clue" not in table:
        return None
    one_clue_ms = table["one-clue"].ms

    def cost(tally: TopicTally, allowing_for_skill: bool) -> float:
        """Return the milliseconds lost to a topic's mistakes and slow moves."""
        timed = tally.moves - tally.mistakes
        skill = skill_of(tally.topic)
        usual = one_clue_ms * (_USUAL_PACE[skill] if allowing_for_skill or skill == "guess" else 1)
        is_slow = timed >= _FEWEST_TIMED and tally.ms - usual > _SLOWER_MS
        slower = tally.ms - usual if is_slow else 0
        missed = tally.mistakes if tally.mistakes >= _FEWEST_MISSED else 0
        return missed * _MISTAKE_MS + timed * slower

    for allowing_for_skill in (True, False):
        costs = {topic: cost(tally, allowing_for_skill) for topic, tally in table.items()}
        # A pattern stands for its skill if it has most of the cost.
        worst = max(costs, key=lambda topic: costs[topic] * (1 if topic in SKILLS else 2))
        if costs[worst] > 0:
            slower_ms = _slower_than_others(table, table[worst])
            return Weakness(table[worst], slower_ms, _most_missed_pattern(table, worst))
    return None


def _most_missed_pattern(table: dict[Topic, TopicTally], skill: Topic) -> Topic | None:
    patterns = [topic for topic in table if topic != skill and skill_of(topic) == skill]
    missed = [pattern for pattern in patterns if table[pattern].mistakes]
    return max(missed, key=lambda topic: table[topic].mistakes) if missed else None


def _slower_than_others(table: dict[Topic, TopicTally], tally: TopicTally) -> int:
    """Return how many ms longer a topic's moves take than other skills', or 0 if in doubt."""
    others = [table[skill] for skill in SKILLS if skill in table and skill != skill_of(tally.topic)]
    slower = tally.ms - _typical_ms(others)
    has_enough_data = others and tally.moves - tally.mistakes >= _FEWEST_TIMED
    return slower if has_enough_data and slower > _SLOWER_MS else 0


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

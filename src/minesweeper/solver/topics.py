"""What can be practised: each skill, and each pattern within one."""

from typing import TypeAlias, get_args

from minesweeper.solver.answers import Pattern, Skill

Topic: TypeAlias = Skill | Pattern

SKILLS: tuple[Skill, ...] = get_args(Skill)
_PATTERNS: tuple[Pattern, ...] = get_args(Pattern)
_NOT_TWO_CLUE: dict[Topic, Skill] = {
    "satisfied": "one-clue",
    "only mines left": "one-clue",
    "corner": "group",
    "triangle": "group",
    "chain": "group",
    "counting": "count",
    "coin toss": "guess",
}
_SKILL_OF: dict[Topic, Skill] = {
    **{pattern: _NOT_TWO_CLUE.get(pattern, "two-clue") for pattern in _PATTERNS},
    **{skill: skill for skill in SKILLS},
}
# Each skill is followed by its patterns.
TOPICS: list[Topic] = [
    topic for skill in SKILLS for topic in (skill, *_PATTERNS) if _SKILL_OF[topic] == skill
]
_BY_SLUG = {topic.replace(" ", "-"): topic for topic in TOPICS}


def skill_of(topic: Topic) -> Skill:
    return _SKILL_OF[topic]


def slug_of(topic: Topic) -> str:
    """Return a topic's name as it is stored, and written in an address."""
    return topic.replace(" ", "-")


def topic_of(slug: str) -> Topic | None:
    return _BY_SLUG.get(slug)

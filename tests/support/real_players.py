"""One ranked player's slower and faster Expert wins, from the shared data."""

import random
from functools import cache

from minesweeper.coaching.advice import advise
from minesweeper.coaching.causes import GOALS
from tests.support.reading import read_file
from tests.support.shared import DATA
from tests.support.simulated import costs_of_game


@cache
def costs_in_folder(folder):
    paths = sorted((DATA / folder).glob("*.avf"))
    return [costs_of_game(read_file(path.read_bytes())) for path in paths]


def advised(games):
    """The cause and the topic for each goal, or None."""
    found = [advise(games, goal).advice for goal in GOALS]
    return [advice and (advice.cause, advice.topic) for advice in found]


def halves_that_agree(games, splits):
    """In how many of these random splits both halves get the same advice, for both goals."""
    shuffled = [random.Random(seed).sample(games, len(games)) for seed in range(splits)]
    return sum(advised(each[::2]) == advised(each[1::2]) for each in shuffled)

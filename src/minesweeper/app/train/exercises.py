"""Where the puzzles of a set come from: what is due, the player's games, and fresh ones."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeAlias

from minesweeper.app.history.history import History
from minesweeper.app.history.skills import Spot, games_to_learn_from, spots_in
from minesweeper.app.storage.training import TrainingStore
from minesweeper.app.train.schedule import due_cards, new_card
from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.formats.training import PuzzleCard, position_of_card
from minesweeper.rules.recording import Recording
from minesweeper.solver.puzzles import Puzzle, Solution, fresh_puzzle, mirrored, puzzle_at, solve
from minesweeper.solver.topics import Topic, skill_of, slug_of
from minesweeper.text.train import PuzzleSource

SET_SIZE = 5
_RECALLED_PER_SET = 3
_GAMES_WITH_SPOTS = 30


@dataclass(frozen=True)
class Exercise:
    topic: Topic
    origin: PuzzleSource
    puzzle: Puzzle
    solution: Solution
    card: PuzzleCard  # As it stands, or for a fresh puzzle as it would if that were missed.


Source: TypeAlias = Callable[[], Task[Exercise]]


class Exercises:
    def __init__(
        self,
        training: TrainingStore,
        history: History,
        date: Callable[[], int],
        random_seed: Callable[[], int],
    ) -> None:
        self._training = training
        self._history = history
        self._date = date
        self._random_seed = random_seed

    def fresh_set(self, topic: Topic, seed: int | None = None) -> list[Source]:
        first = self._random_seed() if seed is None else seed
        return [self._fresh(topic, first + number) for number in range(SET_SIZE)]

    def to_revisit(self) -> list[tuple[Topic, Source]]:
        """Return the puzzles that are due, and then the untried spots of recent games."""
        cards = self._training.read().cards
        tried = {card.id for card in cards}
        games = games_to_learn_from(self._history.games())[:_GAMES_WITH_SPOTS]
        spots = [spot for game in games for spot in spots_in(game) if spot.id not in tried]
        due = [(topic, self._again(topic, card)) for topic, card in due_cards(cards, self._date())]
        return due + [(spot.topic, self._from_history(spot)) for spot in spots]

    def mixed_set(self, topic: Topic | None) -> list[Source]:
        """Make a set for this topic, or any: each puzzle that is back, then a fresh one like it."""
        recalled = [
            (its_topic, source)
            for its_topic, source in self.to_revisit()
            if topic is None or topic in (its_topic, skill_of(its_topic))
        ]
        sources = []
        for its_topic, source in recalled[:_RECALLED_PER_SET]:
            sources += [source, self._fresh(its_topic, self._random_seed())]
        kind = topic or (recalled[0][0] if recalled else "two-clue")
        return sources + self.fresh_set(kind)[len(sources) :]

    def spot_set(
        self, card_id: str, topic: Topic, recording: Recording, index: int
    ) -> list[Source]:
        """Make a set of the position before this move, and two more of its kind."""

        def first() -> Task[Exercise]:
            return self._from_game(card_id, topic, recording, index)

        return [first, *self.fresh_set(topic)[:2]]

    def _fresh(self, topic: Topic, seed: int) -> Source:
        def make() -> Task[Exercise]:
            puzzle = yield from fresh_puzzle(topic, seed)
            card = new_card(f"{slug_of(topic)}:{seed}", topic, puzzle, 0)
            return Exercise(topic, "fresh", puzzle, (yield from solve(puzzle)), card)

        return make

    def _again(self, topic: Topic, card: PuzzleCard) -> Source:
        def make() -> Task[Exercise]:
            way = 1 + self._random_seed() % 3 + self._random_seed() % 2 * 4
            puzzle = mirrored(Puzzle(position_of_card(card), card.near), way)
            return Exercise(topic, "again", puzzle, (yield from solve(puzzle)), card)

        return self._or_fresh(topic, make, card)

    def _from_history(self, spot: Spot) -> Source:
        def make() -> Task[Exercise]:
            recording = (yield from self._history.open(spot.game)).recording()
            return (yield from self._from_game(spot.id, spot.topic, recording, spot.index))

        blank = PuzzleCard(spot.id, slug_of(spot.topic), spot.game.size, "flat", "", 0, 0, 0)
        return self._or_fresh(spot.topic, make, blank)

    def _from_game(
        self, card_id: str, topic: Topic, recording: Recording, index: int
    ) -> Task[Exercise]:
        if not 0 < index < len(recording.moves):
            raise InputError("no-puzzle")
        puzzle = yield from puzzle_at(recording, index)
        card = new_card(card_id, topic, puzzle, 0)
        return Exercise(topic, "game", puzzle, (yield from solve(puzzle)), card)

    def _or_fresh(self, topic: Topic, source: Source, card: PuzzleCard) -> Source:
        """Wrap a source, so that if it makes no puzzle, its card is dropped for a fresh one."""

        def make() -> Task[Exercise]:
            try:
                return (yield from source())
            except InputError:
                self._training.note_card(replace(card, cells="", level=0, seen=self._date()))
            return (yield from self._fresh(topic, self._random_seed())())

        return make

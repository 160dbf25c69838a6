"""What each move of a reviewed game asked of the player, and how that went."""

from dataclasses import dataclass

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task, reporting
from minesweeper.rules.game import Game
from minesweeper.solver.answers import Guess, Judgement, Pattern, Proof, Skill
from minesweeper.solver.hint import find_hint, find_proof
from minesweeper.solver.review import Review
from minesweeper.solver.topics import Topic


@dataclass(frozen=True)
class Moment:
    """One judged move: the skill and the pattern that it needed, and how long it took."""

    index: int  # Of the move.
    skill: Skill
    pattern: Pattern | None  # Only of two clues or a group, and only for the first cell it gives.
    ms: int  # Since the last move that opened anything.
    is_mistake: bool
    is_spot: bool  # A mistake, or a long pause before a provable move. It can become a puzzle.

    @property
    def topic(self) -> Topic:
        return self.pattern or self.skill


def find_moments(review: Review) -> Task[list[Moment]]:
    """Replay a reviewed game, and make a Moment of each move that could be judged."""
    recording, mistakes = review.recording, review.mistakes()
    game = Game(recording.layout, recording.by_validate)
    moments: list[Moment] = []
    already_shown: set[int] = set()  # The safe cells of patterns that the player has begun on.
    last_opened_ms = 0
    for index, judgement in enumerate(review.judgements):
        move, progress = recording.moves[index], index / len(review.judgements)
        if judgement is not None and judgement.skill is not None:
            is_mistake, pattern = index in mistakes, None
            is_new = is_mistake or not already_shown.issuperset(judgement.targets)
            if judgement.skill in ("two-clue", "group") and is_new:
                proof = yield from reporting(progress, _proof_for(game, judgement, move.cell))
                if isinstance(proof, Proof):
                    pattern = proof.pattern
                    already_shown.update(() if is_mistake else proof.safe)
            ms, spot = move.ms - last_opened_ms, _is_spot(review, index, is_mistake)
            moments.append(Moment(index, judgement.skill, pattern, ms, is_mistake, spot))
            last_opened_ms = move.ms
        game.play(move)
        yield progress
    return moments


def is_spot(review: Review, index: int) -> bool:
    """Tell whether a move can become a puzzle: a mistake, or a long pause before a safe move."""
    return _is_spot(review, index, index in review.mistakes())


def spots_by_usefulness(moments: list[Moment]) -> list[Moment]:
    """Return the spots: first the mistakes, latest first, and then the pauses, longest first."""
    spots = [moment for moment in moments if moment.is_spot]
    mistakes = [spot for spot in spots if spot.is_mistake][::-1]
    pauses = [spot for spot in spots if not spot.is_mistake]
    return mistakes + sorted(pauses, key=lambda spot: -spot.ms)


def _is_spot(review: Review, index: int, is_mistake: bool) -> bool:
    judgement = review.judgements[index]
    if judgement is None or judgement.skill is None:
        return False
    if is_mistake:  # A provable mine with no safe cell on the board makes no puzzle.
        return judgement.skill == "guess" or bool(judgement.safe)
    return judgement.chance == 0 and review.pause_before(index) > 0


def _proof_for(game: Game, judgement: Judgement, played_cell: int) -> Task[Proof | Guess | None]:
    """Prove what the move's targets were, or else find the hint that the player passed over."""
    position = game.position().without_flags()  # They would hide the pattern behind them.
    try:
        proof = yield from find_proof(position, judgement.targets)
        return proof or (yield from find_hint(position, played_cell))
    except InputError:
        return None

"""What each move of a studied game asked of the player, and how that went."""

from dataclasses import dataclass

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task, reporting
from minesweeper.coaching.breakdown import Breakdown
from minesweeper.rules.game import Game
from minesweeper.solver.answers import Judgement, Pattern, Proof, Skill
from minesweeper.solver.hint import find_proof, find_proof_near, with_plain_flags
from minesweeper.solver.topics import Topic


@dataclass(frozen=True)
class Moment:
    """One judged move: the skill and the pattern that it needed, and how long it took."""

    index: int  # Of the move.
    skill: Skill
    pattern: Pattern | None  # Only of two clues or a group, and only for the first cell it gives.
    ms: int  # Since the last move that opened anything.
    is_mistake: bool  # It missed what the skill shows, or was a poor guess.

    @property
    def topic(self) -> Topic:
        return self.pattern or self.skill


def find_moments(breakdown: Breakdown) -> Task[list[Moment]]:
    """Make a Moment of each move that could be judged. Slips and risks say nothing of a skill."""
    review, causes = breakdown.review, {lapse.index: lapse.cause for lapse in breakdown.lapses}
    game = Game(review.recording.layout, review.recording.by_validate)
    moments: list[Moment] = []
    already_shown: set[int] = set()  # The safe cells of patterns that the player has begun on.
    last_opened_ms = 0
    for index, judgement in enumerate(review.judgements):
        move, progress = review.recording.moves[index], index / len(review.judgements)
        if judgement is not None and judgement.skill is not None:
            cause = causes[index] if judgement.chance > 0 and index in causes else None
            skill, pattern = judgement.skill, None
            is_pattern = skill in ("two-clue", "group") and judgement.chance == 0
            if cause == "missed" or (
                is_pattern and not already_shown.issuperset(judgement.targets)
            ):
                proof = yield from reporting(progress, _proof_for(game, judgement))
                if proof is not None:
                    skill = proof.skill
                    pattern = proof.pattern if skill in ("two-clue", "group") else None
                    already_shown.update(proof.safe if is_pattern else ())
            if cause not in ("slip", "risk"):
                ms = move.ms - last_opened_ms
                moments.append(Moment(index, skill, pattern, ms, is_mistake=cause is not None))
            last_opened_ms = move.ms
        game.play(move)
        yield progress
    return moments


def spots_of(breakdown: Breakdown, moments: list[Moment]) -> list[Moment]:
    """Return the moments to come back to: mistakes, latest first, and then the slowest patterns."""
    by_index = {moment.index: moment for moment in moments}
    slowest = [
        by_index[click.index] for click in breakdown.timing.slowest if click.index in by_index
    ]
    mistakes = [moment for moment in moments if moment.is_mistake][::-1]
    patterns = [m for m in slowest if m.skill not in ("one-clue", "guess") and not m.is_mistake]
    return [moment for moment in mistakes + patterns if is_spot(breakdown, moment.index)]


def is_spot(breakdown: Breakdown, index: int) -> bool:
    """Tell whether a move can become a puzzle: a mistake, a poor guess, or a slow find."""
    judgement, lapse = breakdown.review.judgements[index], breakdown.lapse_at(index)
    if lapse is not None:  # A provable mine with no safe cell on the board makes no puzzle.
        return lapse.cause == "poor-guess" or (lapse.cause != "risk" and lapse.distance is not None)
    is_find = judgement is None or judgement.kind == "proven safe"
    is_useful = (
        index not in breakdown.clicks.wasted
        and breakdown.review.recording.moves[index].kind != "validate"
    )
    return is_find and is_useful and breakdown.timing.slow_click_at(index) is not None


def _proof_for(game: Game, judgement: Judgement) -> Task[Proof | None]:
    """Prove what the move's targets were, or for a guess the easiest safe cell near them."""
    position = yield from with_plain_flags(game.position())
    prove = find_proof_near if 0 < judgement.chance < 1 else find_proof
    try:
        return (yield from prove(position, judgement.targets))
    except InputError:
        return None

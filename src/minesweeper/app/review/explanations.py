"""Works out what there was to find at a stop of a review, close to where the player was."""

from dataclasses import dataclass

from minesweeper.app.coach.hints import Captioning
from minesweeper.app.stage.place_messages import Wording
from minesweeper.base.tasks import Task
from minesweeper.coaching.timing import TimedClick
from minesweeper.rules.position import Position
from minesweeper.solver.answers import Judgement, Proof
from minesweeper.solver.hint import (
    NEAR,
    find_hint,
    find_proof,
    find_proof_near,
    find_safe_cells,
    with_plain_flags,
)
from minesweeper.text import findings as words


@dataclass(frozen=True)
class Explainer:
    """Captions a position under a heading. Any of its tasks can find the position too hard.

    Its proofs take as known the mines that single numbers show, which many players never flag.
    """

    position: Position
    heading: Wording

    def of_mistake(self, judgement: Judgement) -> Task[Captioning]:
        """Show why a provable mine was one, or else the easiest safe cell near a guess."""
        known = yield from with_plain_flags(self.position)
        proof = yield from find_proof(known, judgement.targets)
        if proof is None or proof.finding != "mine":
            proof = yield from find_proof_near(known, judgement.targets)
        if proof is None:
            return (yield from self.of_anything(judgement.targets[0]))
        return self._proving(proof, "mine" if proof.finding == "mine" else "near the guess")

    def of_slow_click(self, click: TimedClick, judgement: Judgement | None) -> Task[Captioning]:
        """Show the proof that took the time, or else what there was near the click before it."""
        position = yield from with_plain_flags(self.position)
        distance = position.board.distance
        targets = judgement.targets if judgement and judgement.kind == "proven safe" else []
        if targets and (click.cause == "patterns" or distance(click.came_from, targets[0]) <= NEAR):
            own = yield from find_proof(position, targets)
            if own is not None:
                return self._proving(own, "played")
        proof = yield from find_proof_near(position, [click.came_from])
        if proof is not None:
            return self._proving(proof, "near the last click")
        safe = yield from find_safe_cells(position)
        if not safe:
            return (yield from self.of_anything(click.came_from))
        closest = min(safe, key=lambda cell: distance(click.came_from, cell))
        gap = distance(click.came_from, closest)
        return lambda turned: [words.nothing_near(self.heading(turned), closest, gap)]

    def of_anything(self, near: int | None) -> Task[Captioning]:
        """Show the hint that the player could have had."""
        found = yield from find_hint(self.position, near)
        if isinstance(found, Proof):
            return self._proving(found, "anywhere")
        return lambda turned: [words.best_guess(self.heading(turned), self.position, found, turned)]

    def _proving(self, proof: Proof, role: words.Role) -> Captioning:
        return lambda turned: words.proof(self.heading(turned), self.position, proof, role, turned)

"""One game, taken apart: its clicks, its time and its lapses, and which moves to look at."""

from dataclasses import dataclass

from minesweeper.base.tasks import Task, reporting
from minesweeper.coaching.clicks import Clicks, examine_clicks
from minesweeper.coaching.lapses import Lapse, find_lapses
from minesweeper.coaching.timing import Timing, time_clicks
from minesweeper.solver.review import Review


@dataclass(frozen=True)
class Breakdown:
    review: Review
    clicks: Clicks
    timing: Timing
    lapses: list[Lapse]

    def lapse_at(self, index: int) -> Lapse | None:
        found = [lapse for lapse in self.lapses if lapse.index == index]
        return found[0] if found else None

    def mistakes(self) -> list[int]:
        """Return the indexes of the slips, of what was missed, and of any other fatal mistake.

        A risk that came off is no mistake: fast players take those on purpose.
        """
        found = [lapse.index for lapse in self.lapses if lapse.cause in ("slip", "missed")]
        last = len(self.review.judgements) - 1
        return [*found, last] if self.review.verdict == "mistake" and last not in found else found

    def stops(self) -> list[int]:
        """Return the indexes of the moves worth a look: guesses, mistakes and the slowest."""
        slowest = [click.index for click in self.timing.slowest]
        ruled = [ruling.index for ruling in self.review.recording.rulings]
        return sorted({*self.review.unproven(), *self.mistakes(), *slowest, *ruled})

    def first_stop(self) -> int | None:
        """Return the index of the move that the card names and the review opens on.

        That is the mistake that lost, else the costliest one, else the slowest click, else the
        costliest other lapse.
        """
        if self.review.verdict == "mistake":
            return len(self.review.judgements) - 1
        costliest = [lapse.index for lapse in sorted(self.lapses, key=lambda lapse: -lapse.cost)]
        mistakes, slowest = self.mistakes(), [click.index for click in self.timing.slowest]
        ranked = [index for index in costliest if index in mistakes] + slowest + costliest
        return ranked[0] if ranked else None


def break_down(review: Review) -> Task[Breakdown]:
    clicks = yield from reporting(1, examine_clicks(review.recording))
    timing = time_clicks(review, clicks)
    yield 1.0
    return Breakdown(review, clicks, timing, (yield from reporting(1, find_lapses(review, timing))))

"""Works out whether anything is safe in a draft, as words and marks."""

from dataclasses import replace

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.formats.excerpts import Draft
from minesweeper.rules.excerpt import in_order
from minesweeper.solver.answers import Survey
from minesweeper.solver.contradictions import numbers_to_blame
from minesweeper.solver.errors import ImpossibleError
from minesweeper.solver.excerpts import survey
from minesweeper.text import analysis as words
from minesweeper.text.captions import Caption
from minesweeper.text.refusals import explain


def find_answer(draft: Draft) -> Task[tuple[Caption, bool]]:
    """Return what to say and to mark, and whether the position is impossible."""
    excerpt = draft.excerpt
    if not excerpt.has_open_cells:
        return Caption(words.how_to_begin(), {}), False
    try:
        found = yield from survey(excerpt)
        return words.answer(draft, found, (yield from _safe_only_if_whole(draft, found))), False
    except ImpossibleError as error:
        if error.clue is None:
            return Caption(explain(error), {}), True
        broken = error.clue
    except InputError as error:
        return Caption(explain(error), {}), False
    numbers = yield from numbers_to_blame(excerpt.position(), broken)
    return words.contradiction(excerpt, numbers), True


def _safe_only_if_whole(draft: Draft, found: Survey) -> Task[list[int]]:
    """List those of the safe cells whose proof fails if the board goes on past the picture."""
    if not (draft.maybe_cut and found.safe):
        return []
    part = replace(draft.excerpt, cut=in_order(draft.excerpt.cut + draft.maybe_cut))
    safe_anyway, places = set((yield from survey(part)).safe), draft.excerpt.places()
    certain = {places[cell] for cell, place in enumerate(part.places()) if place in safe_anyway}
    return [cell for cell in found.safe if cell not in certain]

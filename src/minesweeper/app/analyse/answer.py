"""Works out whether anything is safe in a draft, as words and marks."""

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.formats.excerpts import Draft
from minesweeper.solver.contradictions import find_contradiction
from minesweeper.solver.errors import ImpossibleError
from minesweeper.solver.excerpts import survey
from minesweeper.text import analysis as words
from minesweeper.text.captions import Caption
from minesweeper.text.refusals import explain


def find_answer(draft: Draft) -> Task[tuple[Caption, bool]]:
    """Return what to say and to mark, and whether the position is impossible."""
    excerpt = draft.excerpt
    if not excerpt.letters.strip("HF"):
        return Caption(words.how_to_begin(), {}), False
    try:
        return words.answer(excerpt, (yield from survey(excerpt)), not draft.unsure), False
    except ImpossibleError as error:
        if error.clue is None:
            return Caption(explain(error), {}), True
        broken = error.clue
    except InputError as error:
        return Caption(explain(error), {}), False
    numbers = yield from find_contradiction(excerpt.position())
    return words.contradiction(excerpt, numbers or [broken]), True

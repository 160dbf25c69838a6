"""The end of a drill or of a set of puzzles: its result is noted, and set beside the best."""

from minesweeper.app.storage.practice_log import PracticeLog
from minesweeper.coaching.practice import Practice
from minesweeper.formats.training import Score
from minesweeper.text.drills import compared_with_best


def note_result(log: PracticeLog, practice: Practice, score: Score, counts: bool) -> str:
    """Note a result, and say how it compares with the best. Only one that `counts` can set it."""
    best = log.best(practice)
    log.note(practice, score if counts else None)
    return compared_with_best(practice, score, best, counts)

"""Puts a backup's games into the history. Doing it again changes nothing."""

from dataclasses import replace

from minesweeper.app.history.history import History
from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task, parts_of, reporting
from minesweeper.formats.history.entry import Entry, is_damaged, looks_whole
from minesweeper.formats.history.summary import Summary
from minesweeper.text.imports import ImportReport

_GAMES_PER_WRITE = 200
_PARTS_REPLAYED = 2  # Replaying every game of a long history would take minutes.


def restore_games(history: History, entries: list[Entry], report: ImportReport) -> Task[None]:
    """Store the sound games that the history lacks, or has damaged or in an earlier state."""
    yield from history.reload()
    parts = parts_of(entries, _GAMES_PER_WRITE)
    for index, part in enumerate(parts):
        restoring = _restore_part(history, part, report, replays_all=index < _PARTS_REPLAYED)
        yield from reporting(index / len(parts), restoring)


def _restore_part(
    history: History, entries: list[Entry], report: ImportReport, replays_all: bool
) -> Task[None]:
    stored = yield from _stored_copies(history, entries)
    added, mended = [], []
    for entry in entries:
        old = stored.get(entry.summary.id)
        if (replays_all or not looks_whole(entry)) and is_damaged(entry):
            report.damaged += 1
        elif old is None or _is_later(entry.summary, old.summary):
            added.append(_as_restored(entry))
        elif old.document != entry.document and is_damaged(old):
            mended.append(_as_restored(entry))
        else:
            report.known += 1
        yield 0.0
    if added or mended:
        if not (yield from history.put(added + mended)):
            raise InputError("no-database")
        report.added += len(added)
        report.mended += len(mended)


def _stored_copies(history: History, entries: list[Entry]) -> Task[dict[str, Entry]]:
    """Return what the database holds of these games, by their ids."""
    summaries = [history.stored(entry.summary.id) for entry in entries]
    copies = yield from history.entries([game for game in summaries if game is not None])
    return {copy.summary.id: copy for copy in copies}


def _is_later(game: Summary, old: Summary) -> bool:
    """Tell whether `old` is an earlier, unfinished state of this game."""
    return old.outcome == "unfinished" and (game.outcome != "unfinished" or game.date > old.date)


def _as_restored(entry: Entry) -> Entry:
    """Mark an unfinished game as assisted, since it may also be finished where it came from."""
    game = entry.summary
    return Entry(
        replace(game, assisted=game.assisted or game.outcome == "unfinished"), entry.document
    )

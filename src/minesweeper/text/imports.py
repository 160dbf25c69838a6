"""What is said of files that were opened or imported."""

from typing import Literal

from minesweeper.base.errors import InputError
from minesweeper.text.refusals import explain
from minesweeper.text.sentences import paragraph, say


class ImportReport:
    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.added = 0
        self.known = 0  # Games that the history already had.
        self.mended = 0  # Games that the history had, but damaged.
        self.damaged = 0  # Games of a backup that were left out.
        self.dropped = 0  # To keep within its limits.
        self.not_tried = 0  # Files, after the database failed.
        self.restored: Literal["backup", "records"] | None = None
        self.refused: list[tuple[str, InputError]] = []


def outcome(report: ImportReport, cancelled: bool) -> str:
    """Sum up an import: what was restored, and what became of the games and the files."""
    sentences = [say("The import was cancelled.")] if cancelled else []
    if report.restored == "backup":
        sentences.append(say("The backup's records, settings and training were restored."))
    elif report.restored == "records":
        sentences.append(say("The records were merged with yours."))
    if report.added:
        sentences.append(say("Added {games/# game/# games} to Progress.", games=report.added))
    elif report.restored != "records" and not report.mended:
        sentences.append(say("No game was added."))
    if report.mended:
        sentences.append(say("Mended {games/# damaged game/# damaged games}.", games=report.mended))
    if report.known:
        sentences.append(say("{games/# was/# were} there already.", games=report.known))
    if report.damaged:
        sentences.append(_damaged_games(report.damaged))
    if report.dropped:
        dropped = report.dropped
        full = say("The history is full, so {games/# old game/# old games} went.", games=dropped)
        sentences.append(full)
    if report.not_tried:
        sentences.append(say("{files/# file was/# files were} not tried.", files=report.not_tried))
    return paragraph(*sentences)


def _damaged_games(count: int) -> str:
    return say(
        "The backup has {count/# damaged game, which was/# damaged games, which were} not restored."
        " Try another backup.",
        count=count,
    )


def refusals(report: ImportReport) -> str:
    """Name every file that was refused, saying each cause once."""
    by_cause: dict[str, list[str]] = {}
    for name, error in report.refused:
        by_cause.setdefault(explain(error), []).append(say("{name:quoted}", name=name))
    sentences = []
    for cause, names in by_cause.items():
        sentences += [say("Cannot import {names}.", names=", ".join(names)), cause]
    return paragraph(*sentences)


def cannot_open_file(name: str, error: InputError) -> str:
    return paragraph(say("Cannot open {name:quoted}.", name=name), explain(error))


def cannot_open_text(error: InputError) -> str:
    return paragraph(say("Cannot open that text."), explain(error))

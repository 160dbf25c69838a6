"""The backup: all that a player has, in one document. A records file reads as one too."""

import json
from dataclasses import dataclass

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.formats.address import write_address
from minesweeper.formats.documents import Fields, damaged, read_document, write_document
from minesweeper.formats.history.entry import Entry
from minesweeper.formats.history.summary import (
    checked_summary,
    mode_address,
    options_of,
    write_summary,
)
from minesweeper.formats.long_json import parse_in_slices
from minesweeper.formats.records import Record, read_records, write_records
from minesweeper.formats.settings import Choices, read_choices, write_choices
from minesweeper.formats.training import Training, read_training, write_training

MAX_BACKUP_BYTES = 200_000_000
_GAMES_PER_STEP = 50


@dataclass(frozen=True)
class Backup:
    records: dict[str, Record]
    choices: Choices | None  # A records file has none.
    entries: list[Entry]
    training: Training | None = None


def check_backup_size(size: int) -> None:
    if size > MAX_BACKUP_BYTES:
        raise InputError("too-large", megabytes=MAX_BACKUP_BYTES // 1_000_000)


def write_backup(
    records: dict[str, Record],
    choices: Choices,
    entries: list[Entry],
    training: Training | None = None,
) -> Task[list[str]]:
    """Return the backup in pieces, a line to a game. The games' documents go in as they are."""
    fields = {"settings": write_choices(choices), **write_records(records)}
    if training is not None:
        fields["training"] = write_training(training)
    fields["games"] = []
    pieces = [write_document("backup", fields).removesuffix("]}")]
    for index, entry in enumerate(entries):
        comma = "," if index else ""
        pieces.append(f"{comma}\n[{write_summary(entry.summary)},{entry.document}]")
        if index % _GAMES_PER_STEP == 0:
            yield index / len(entries)
    return [*pieces, "\n]}\n"]


def read_backup(text: str) -> Task[Backup]:
    """Read a backup. All of it but each game's moves is checked before any of it is used."""
    fields = yield from parse_in_slices(text[text.find("{") :])
    if fields.values.get("format") == "minesweeper-records":
        return Backup(read_records(read_document(fields, "records")), choices=None, entries=[])
    read_document(fields, "backup")
    rows, entries = fields.take("games", list), []
    for index, row in enumerate(rows):
        if type(row) is not list or len(row) != 2:
            raise damaged("games")
        game = read_document(Fields(row[1]), "filed").values
        entries.append(Entry(checked_summary(row[0]), json.dumps(game, separators=(",", ":"))))
        if index % _GAMES_PER_STEP == 0:
            yield index / len(rows)
    for size, modes in {(entry.summary.size, entry.summary.modes) for entry in entries}:
        if write_address(options_of(size, modes)) != mode_address(size, modes):
            raise damaged("summary")
    choices = read_choices(Fields(fields.values.get("settings")))
    has_training = "training" in fields.values
    training = read_training(Fields(fields.values["training"])) if has_training else None
    return Backup(read_records(fields), choices, entries, training)

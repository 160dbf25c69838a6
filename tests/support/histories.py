"""Histories made up for the tests, as the backup that would hold them."""

from dataclasses import replace

from minesweeper.app.history.summaries import own_summary
from minesweeper.base.tasks import finish
from minesweeper.formats.address import read_address
from minesweeper.formats.game_record import GameRecord
from minesweeper.formats.history.backup import write_backup
from minesweeper.formats.history.entry import write_entry
from minesweeper.formats.save import save_of
from minesweeper.formats.settings import Choices
from tests.support.samples import lost_game

_SAVE = save_of(lost_game())
_LOST = write_entry(finish(own_summary("", _SAVE, 0)), GameRecord("", _SAVE))


def entry(number, **changes):
    """Game `number` was played after all those with lower numbers."""
    fields = {"id": f"g{number}", "date": 1_600_000_000_000 + number * 60_000, "judged": True}
    fields["skills"] = fields["causes"] = "-"
    return replace(_LOST, summary=replace(_LOST.summary, **fields | changes))


def backup_of(entries, records=None):
    choices = Choices(read_address("").options)
    return "".join(finish(write_backup(records or {}, choices, entries)))

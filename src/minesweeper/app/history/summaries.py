"""Sums up a game for the history."""

from dataclasses import replace

from minesweeper.base.digest import digest
from minesweeper.base.tasks import Task
from minesweeper.formats.address import write_address
from minesweeper.formats.game_record import GameRecord
from minesweeper.formats.history.entry import Entry, write_entry
from minesweeper.formats.history.summary import OWN, UNNAMED, Summary, size_and_modes
from minesweeper.formats.save import Save, save_of
from minesweeper.rules.figures import Figures, measure_in_slices
from minesweeper.rules.layout import Layout
from minesweeper.rules.recording import Recording


def own_summary(game_id: str, save: Save, date: int) -> Task[Summary]:
    figures = Figures("unfinished", 0, 0, 0, 0, False)
    if isinstance(save.mines, Layout):
        figures = yield from measure_in_slices(save.recording())
    resumes = figures.outcome == "unfinished"
    size, modes = size_and_modes(write_address(save.options))
    return Summary(
        game_id,
        date,
        size,
        modes,
        OWN,
        figures.outcome,
        save.elapsed_ms if resumes else figures.time_ms,
        figures.bbbv,
        figures.solved,
        figures.clicks,
        figures.no_flags,
        save.assisted,
        resumes,
    )


def imported_entry(game_id: str, content: Save | Recording, date: int) -> Task[Entry]:
    """Make the entry of a file: a replay to review, or a save that resumes as assisted."""
    if isinstance(content, Save):
        save = replace(content, assisted=True)
        return write_entry((yield from own_summary(game_id, save, date)), GameRecord(game_id, save))
    save = save_of(content)
    summary = yield from own_summary(game_id, save, date)
    summary = replace(summary, player=content.player or UNNAMED, resumes=False)
    return write_entry(summary, GameRecord(game_id, save, pointer=content.pointer))


def recording_with_player(game: Summary, record: GameRecord) -> Recording:
    return replace(record.recording(), player="" if game.player in (OWN, UNNAMED) else game.player)


def imported_id(recording: Recording) -> str:
    """Return an id that is the same for the same game, whatever its file's name or format."""
    layout = recording.layout
    about = f"{layout.size} {recording.player} {recording.played_at} {recording.time_ms() // 10}"
    cells = [move.cell for move in recording.moves]
    return "file-" + digest([ord(letter) for letter in about] + layout.mines + cells)

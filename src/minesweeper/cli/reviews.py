"""The review command: one game in full, or a line for each of many."""

import argparse
from collections import Counter

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import finish
from minesweeper.cli.inputs import Content, for_each, is_folder, with_layout
from minesweeper.cli.output import Lines, Output
from minesweeper.formats.files import recording_of
from minesweeper.rules.words import counted
from minesweeper.solver.commentary import figures, remark, summary
from minesweeper.solver.review import Review, review

_COLUMNS = ("Time", "3BV", "Solved", "3BV/s", "Efficiency", "Guesses", "Survival")


def run(arguments: argparse.Namespace, output: Output) -> None:
    """Rows are printed as they come and not kept, so a folder of any size takes the same memory."""
    inputs = arguments.inputs
    as_table = len(inputs) > 1 or is_folder(inputs[0])
    verdicts: Counter[str] = Counter()

    def handle(name: str, content: Content) -> None:
        recording = recording_of(with_layout(content))
        if not recording.moves:
            raise InputError("no-moves")
        judged = finish(review(recording))
        verdicts[judged.verdict] += 1
        describe = _table_row if as_table else _in_full
        output.result(_data(name, judged), lambda: describe(name, judged))

    if as_table:
        output.remark([_row("Verdict", "Size", list(_COLUMNS), "Game")])
    for_each(inputs, output, handle)
    if as_table and verdicts:
        counts = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common())
        output.remark(["", f"{counted(verdicts.total(), 'game')}: {counts}."])


def _data(name: str, judged: Review) -> dict[str, object]:
    recording, board = judged.recording, judged.game.board
    moves = [
        {
            "ms": move.ms,
            "kind": move.kind,
            "cell": board.locate(move.cell),
            "judgement": judgement and judgement.kind,
            "chance": judgement and judgement.chance,
            "best_chance": judgement and judgement.lowest,
        }
        for move, judgement in zip(recording.moves, judged.judgements, strict=False)
    ]
    return {
        "input": name,
        "player": recording.player,
        "outcome": judged.outcome,
        "time_ms": judged.time_ms(),
        "bbbv": judged.bbbv.total,
        "solved_bbbv": judged.bbbv.solved,
        "unproven_moves": len(judged.unproven()),
        "unjudged_moves": judged.unjudged_count(),
        "survival": judged.survival(),
        "mines_moved": recording.mines_moved,
        "verdict": judged.verdict,
        "summary": summary(judged),
        "moves": moves,
    }


def _in_full(name: str, judged: Review) -> Lines:
    recording = judged.recording
    played_by = f", played by {recording.player}" if recording.player else ""
    lines = [f"{name}: {recording.layout.size}{played_by}", summary(judged), ""]
    lines += [f"  {label:<11}{value}" for label, value in figures(judged)]
    lines.append("")
    for index, judgement in enumerate(judged.judgements):
        if judgement and judgement.chance > 0:
            move = recording.moves[index]
            where = judged.game.board.name(move.cell)
            lines.append(f"  Move {index + 1}: {move.kind} at {where}. {remark(judgement)}")
    return lines


def _table_row(name: str, judged: Review) -> Lines:
    values = dict(figures(judged))
    cells = [values.get(column, "-") for column in _COLUMNS]
    note = " (its mode moves mines)" if judged.recording.mines_moved else ""
    return [_row(judged.verdict, str(judged.recording.layout.size), cells, name + note)]


def _row(verdict: str, size: str, cells: list[str], name: str) -> str:
    widths = [9, *(len(column) + 1 for column in _COLUMNS[1:])]
    numbers = " ".join(f"{cell:>{width}}" for cell, width in zip(cells, widths, strict=True))
    return f"{verdict:<11}{size:<10}{numbers}  {name}"

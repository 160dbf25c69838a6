"""The review command: one game in full, or a line for each of many."""

import argparse
from collections import Counter
from typing import get_args

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import finish
from minesweeper.cli.inputs import for_each_input
from minesweeper.cli.output import JsonObject, Lines, Output
from minesweeper.formats.content import Content, recording_of
from minesweeper.solver.moments import find_moments
from minesweeper.solver.profile import TopicTally, skill_table, tallies_of, weakest_topic
from minesweeper.solver.review import Review, Verdict, full_review
from minesweeper.text import skills, terminal
from minesweeper.text.review import Figure, figures, labelled_figures, move_comment
from minesweeper.text.sentences import say
from minesweeper.text.train import recommendation
from minesweeper.text.verdicts import summary

_COLUMNS: tuple[Figure, ...] = get_args(Figure)


def run(arguments: argparse.Namespace, output: Output) -> None:
    """Print a full report on a single game, or a row for each of many and a table of skills."""
    inputs = arguments.inputs
    verdicts: Counter[Verdict] = Counter()
    dated_tallies: list[tuple[str, list[TopicTally]]] = []

    def handle(name: str, content: Content) -> None:
        recording = recording_of(content)
        if not recording.moves:
            raise InputError("no-moves")
        judged = finish(full_review(recording))
        is_only_game = inputs == [name]  # A game in a folder or a bundle has a longer name.
        if is_only_game:
            output.print_result(_review_json(name, judged), lambda: _full_report(name, judged))
            return
        if not verdicts:  # This is the first row.
            verdict, size, game = terminal.table_headings()
            headings = [say(column) for column in _COLUMNS]
            output.print_lines([_align_columns(verdict, size, headings, game)])
        verdicts[judged.verdict] += 1
        if not arguments.json and not recording.mines_moved:
            dated_tallies.append((recording.played_at, tallies_of(finish(find_moments(judged)))))
        output.print_result(_review_json(name, judged), lambda: _table_row(name, judged))

    for_each_input(inputs, output, handle)
    if verdicts:
        output.print_lines(["", terminal.verdict_counts(verdicts.total(), verdicts.most_common())])
    if dated_tallies:
        oldest_first = sorted(dated_tallies, key=lambda game: game[0])
        output.print_lines(_skill_table_lines([tallies for _, tallies in reversed(oldest_first)]))


def _skill_table_lines(games: list[list[TopicTally]]) -> Lines:
    """Lay out the table of skills and the advice on what to practise. Games come newest first."""
    rows = skill_table(games)
    no_change = ""  # Under the headings, each figure is paired with how it has changed.
    headings = [(heading, no_change) for heading in skills.table_headings()]
    lines = [_skill_row(headings, is_pattern=False)]
    lines += [_skill_row(skills.table_cells(row), skills.is_pattern(row)) for row in rows]
    advice = recommendation(weakest_topic(games), len(games))
    notes = [skills.table_note(len(games), rows), skills.mistakes_note()]
    return ["", *lines, *notes, "", terminal.to_practise(advice)]


def _skill_row(cells: list[tuple[str, str]], is_pattern: bool) -> str:
    """Align one row, given as (figure, change) pairs. A pattern is indented under its skill."""
    (name, _), (moves, _), (mistakes, mistakes_change), (time, time_change) = cells
    name = f"  {name}" if is_pattern else name
    figures = f"{moves:>7}{mistakes:>10}  {mistakes_change:<11}{time:>12}  {time_change}"
    return f"{name:<20}{figures}".rstrip()


def _review_json(name: str, judged: Review) -> JsonObject:
    recording, board = judged.recording, judged.recording.layout.board
    rulings = {ruling.index: ruling.kind for ruling in recording.rulings}
    moves = [
        {
            "ms": move.ms,
            "kind": move.kind,
            "cell": board.locate(move.cell),
            "judgement": judgement and judgement.kind,
            "skill": judgement and judgement.skill,
            "chance": judgement and judgement.chance,
            "best_chance": judgement and judgement.lowest,
            "unavoidable": judgement and judgement.group and judgement.group.name,
            "ruling": rulings.get(index),
        }
        for index, (move, judgement) in enumerate(
            zip(recording.moves, judged.judgements, strict=False)
        )
    ]
    return {
        "input": name,
        "player": recording.player,
        "played_at": recording.played_at or None,
        "outcome": judged.figures.outcome,
        "time_ms": judged.figures.time_ms,
        "bbbv": judged.figures.bbbv,
        "solved_bbbv": judged.figures.solved,
        "estimated_ms": judged.figures.estimated_ms(),
        "clicks": judged.figures.clicks,
        "ioe": judged.figures.ioe(),
        "zini": judged.zini,
        "no_flags": judged.figures.no_flags,
        "unproven_moves": len(judged.unproven()),
        "unjudged_moves": judged.unjudged_count(),
        "survival": judged.survival(),
        "mines_moved": recording.mines_moved,
        "verdict": judged.verdict,
        "summary": summary(judged),
        "moves": moves,
    }


def _full_report(name: str, judged: Review) -> Lines:
    guesses_and_mistakes = sorted({*judged.unproven(), *judged.mistakes()})
    return [
        terminal.game_heading(name, judged.recording),
        summary(judged),
        "",
        *(f"  {label:<11}{value}" for label, value in labelled_figures(judged)),
        "",
        *(f"  {move_comment(judged, index)}" for index in guesses_and_mistakes),
    ]


def _table_row(name: str, judged: Review) -> Lines:
    recording, values = judged.recording, figures(judged)
    cells = [values.get(column, "-") for column in _COLUMNS]
    game = terminal.game_name(name, recording)
    return [_align_columns(say(judged.verdict), str(recording.layout.size), cells, game)]


def _align_columns(verdict: str, size: str, cells: list[str], name: str) -> str:
    """Align one row of the table of games. `cells` has a text for each of the `_COLUMNS`."""
    widths = [9 if "time" in column.lower() else max(len(column), 4) + 1 for column in _COLUMNS]
    numbers = " ".join(f"{cell:>{width}}" for cell, width in zip(cells, widths, strict=True))
    return f"{verdict:<11}{size:<10}{numbers}  {name}"

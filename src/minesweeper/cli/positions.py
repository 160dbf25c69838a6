"""The commands about positions: odds and hint."""

import argparse
from dataclasses import replace

from rich.text import Text

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import finish
from minesweeper.cli.drawing import LEGEND, draw_odds, draw_step
from minesweeper.cli.inputs import Content, for_each
from minesweeper.cli.output import Lines, Output
from minesweeper.formats.files import recording_of
from minesweeper.rules.board import Shape
from minesweeper.rules.position import Position
from minesweeper.rules.shapes import SHAPES
from minesweeper.solver.hints import find_hint, flag_warning
from minesweeper.solver.odds import find_odds


def odds(arguments: argparse.Namespace, output: Output) -> None:
    def handle(name: str, content: Content) -> None:
        position = _position(content, arguments.shape)
        chances, width = finish(find_odds(position)).chances, position.board.width
        rows = [chances[start : start + width] for start in range(0, len(chances), width)]
        data: dict[str, object] = {"input": name, "probabilities": rows}
        output.result(data, lambda: [name, *draw_odds(position, chances), ""])

    for_each(arguments.inputs, output, handle)


def hint(arguments: argparse.Namespace, output: Output) -> None:
    def handle(name: str, content: Content) -> None:
        position = _position(content, arguments.shape)
        found, board = finish(find_hint(position)), position.board
        proof, steps = found.proof, found.proof.starred_steps()
        warning = flag_warning(position, found)
        heading = f"{'Safe' if found.kind == 'safe' else 'Guess'}: {board.name(proof.cell)}."
        data: dict[str, object] = {
            "input": name,
            "kind": found.kind,
            "cell": board.locate(proof.cell),
            "chance": found.chance,
            "clues": [board.locate(clue) for clue in proof.clues],
            "uses_total": proof.uses_total,
            "wrong_flags": [board.locate(cell) for cell in found.wrong_flags],
            "text": " ".join([heading, *(step.text for step in steps), warning]).strip(),
        }

        def lines() -> Lines:
            shown: list[str | Text] = [f"{name}: {heading} {warning}", LEGEND, ""]
            for step in steps:
                shown += [step.text, *draw_step(position, step), ""]
            return shown

        output.result(data, lines)

    for_each(arguments.inputs, output, handle)


def _position(content: Content, shape: Shape) -> Position:
    """Of a game, what its player sees now; of an id, what its first reveal shows."""
    if isinstance(content, Position):  # Its text does not say what shape its board has.
        return replace(content, board=SHAPES[shape](content.board.width, content.board.height))
    recording = recording_of(content)
    if not recording.moves and recording.start is None:
        raise InputError("board-is-no-position")
    return (recording if recording.moves else recording.opened()).replay().position()

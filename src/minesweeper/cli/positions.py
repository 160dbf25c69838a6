"""The commands about positions: odds and hint."""

import argparse
from dataclasses import replace

from rich.text import Text

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import finish
from minesweeper.cli.drawing import draw_marks, draw_odds
from minesweeper.cli.inputs import for_each
from minesweeper.cli.output import Lines, Output
from minesweeper.formats.files import Content, recording_of
from minesweeper.rules.board import Shape
from minesweeper.rules.position import Position
from minesweeper.rules.shapes import SHAPES
from minesweeper.solver.answers import Guess, Proof
from minesweeper.solver.hint import find_hint
from minesweeper.solver.odds import find_odds
from minesweeper.text import terminal
from minesweeper.text.hints import flag_warning, hint_captions
from minesweeper.text.sentences import paragraph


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
        found = finish(find_hint(position))
        captions = hint_captions(position, found)
        heading = terminal.hint_heading(position.board, found)
        warning = flag_warning(position, found) if isinstance(found, Proof) else ""
        text = paragraph(heading, *(caption.text for caption in captions), warning)

        def lines() -> Lines:
            shown: list[str | Text] = [f"{name}: {heading} {warning}", terminal.legend(), ""]
            for caption in captions:
                shown += [caption.text, *draw_marks(position, caption.marks), ""]
            return shown

        output.result({"input": name, **_hint_data(position, found), "text": text}, lines)

    for_each(arguments.inputs, output, handle)


def _hint_data(position: Position, found: Proof | Guess) -> dict[str, object]:
    locate = position.board.locate
    proof = found if isinstance(found, Proof) else None
    return {
        "kind": "safe" if proof else "guess",
        "cell": locate(found.cell),
        "chance": found.chance if isinstance(found, Guess) else 0.0,
        "clues": [locate(clue) for clue in proof.clues] if proof else [],
        "uses_total": proof.uses_total if proof else False,
        "wrong_flags": [locate(cell) for cell in proof.wrong_flags] if proof else [],
    }


def _position(content: Content, shape: Shape) -> Position:
    """Of a game, what its player sees now; of an id, what its first reveal shows."""
    if isinstance(content, Position):  # Its text does not say what shape its board has.
        return replace(content, board=SHAPES[shape](content.board.width, content.board.height))
    recording = recording_of(content)
    if not recording.moves and recording.start is None:
        raise InputError("board-is-no-position")
    return (recording if recording.moves else recording.opened()).replay().position()

"""The commands about positions: odds and hint."""

import argparse
from dataclasses import replace

from rich.text import Text

from minesweeper.base.tasks import finish
from minesweeper.cli.drawing import draw_marks, draw_odds
from minesweeper.cli.inputs import for_each_input
from minesweeper.cli.output import JsonObject, Lines, Output
from minesweeper.formats.content import Content, position_of
from minesweeper.formats.save import Save
from minesweeper.rules.board import Shape
from minesweeper.rules.position import Position
from minesweeper.rules.recording import Recording
from minesweeper.rules.shapes import SHAPES
from minesweeper.solver.answers import Guess, Proof
from minesweeper.solver.hint import chance_to_win, clues_that_prove, find_excess_flags, find_hint
from minesweeper.solver.odds import find_odds
from minesweeper.text import terminal
from minesweeper.text.hints import excess_flags_caption, hint_captions
from minesweeper.text.proofs import wrong_flags_warning
from minesweeper.text.sentences import paragraph


def odds(arguments: argparse.Namespace, output: Output) -> None:
    def handle(name: str, content: Content) -> None:
        position = _position_in_shape(content, arguments.shape)
        chances = finish(find_odds(position)).chances
        width = position.board.width
        rows = [chances[start : start + width] for start in range(0, len(chances), width)]
        data: JsonObject = {"input": name, "probabilities": rows}
        output.print_result(data, lambda: [name, *draw_odds(position, chances), ""])

    for_each_input(arguments.inputs, output, handle)


def hint(arguments: argparse.Namespace, output: Output) -> None:
    def handle(name: str, content: Content) -> None:
        position = _position_in_shape(content, arguments.shape)
        found = finish(find_hint(position, _last_played(content)))
        excess = finish(find_excess_flags(position, found))
        captions = [excess_flags_caption(position, excess)] if excess else []
        captions += hint_captions(position, found)
        heading = terminal.hint_heading(position.board, found)
        data = (
            _proof_json(position, found)
            if isinstance(found, Proof)
            else _guess_json(position, found)
        )
        warning = ""
        if isinstance(found, Proof):  # Its steps already warn of flags on the cells they prove.
            elsewhere = tuple(cell for cell in found.wrong_flags if cell not in found.safe)
            warning = wrong_flags_warning(position, elsewhere)
        steps = [caption.text for caption in captions]

        def lines() -> Lines:
            title = f"{name}: {paragraph(heading, warning)}"
            shown: list[str | Text] = [title, terminal.legend(), ""]
            for caption in captions:
                shown += [caption.text, *draw_marks(position, caption.marks), ""]
            return shown

        words = {"steps": steps, "text": paragraph(heading, *steps, warning)}
        cell = {"cell": position.board.locate(found.cell)}
        output.print_result({"input": name, **data, **cell, **words}, lines)

    for_each_input(arguments.inputs, output, handle)


def _proof_json(position: Position, proof: Proof) -> JsonObject:
    locate = position.board.locate
    return {
        "kind": "safe",
        "skill": proof.skill,
        "pattern": proof.pattern,
        "chance": 0.0,
        "safe": [locate(cell) for cell in sorted(proof.safe)],
        "clues": [locate(clue) for clue in finish(clues_that_prove(position, proof))],
        "uses_total": proof.skill == "count",
        "wrong_flags": [locate(cell) for cell in proof.wrong_flags],
        "win_chance": finish(chance_to_win(position)),
        "unavoidable": [],
    }


def _guess_json(position: Position, guess: Guess) -> JsonObject:
    group = guess.group
    return {
        "kind": "guess",
        "skill": "guess",
        "pattern": group and group.name,
        "chance": guess.chance,
        "safe": [],
        "clues": [],
        "uses_total": False,
        "wrong_flags": [],
        "win_chance": guess.win_chance,
        "unavoidable": [position.board.locate(cell) for cell in group.cells] if group else [],
    }


def _last_played(content: Content) -> int | None:
    if isinstance(content, Save | Recording) and content.moves:
        return content.moves[-1].cell
    return None


def _position_in_shape(content: Content, shape: Shape) -> Position:
    """Return the content's position. Only a bare position, which names no shape, takes `shape`."""
    if isinstance(content, Position):
        return replace(content, board=SHAPES[shape](content.board.width, content.board.height))
    return position_of(content)

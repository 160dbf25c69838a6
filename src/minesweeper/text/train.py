"""What puzzles say."""

from typing import Literal, TypeAlias

from minesweeper.rules.position import Position
from minesweeper.solver.answers import Comparison, Guess, Proof
from minesweeper.solver.topics import Topic
from minesweeper.text.captions import Caption
from minesweeper.text.guesses import comparison_caption, guess_caption
from minesweeper.text.hints import numbered, with_star_location
from minesweeper.text.names import place
from minesweeper.text.proofs import proof_captions
from minesweeper.text.sentences import paragraph, paragraphs, say

PuzzleSource: TypeAlias = Literal["fresh", "game", "again"]

_HEADINGS: dict[PuzzleSource, str] = {
    "fresh": "{number} of {count}: {topic}.",
    "game": "{number} of {count}: from a game in your history.",
    "again": "{number} of {count}: one that you missed, turned or mirrored.",
}


def task(topic: Topic, origin: PuzzleSource, is_guess: bool, number: int, count: int) -> str:
    """Say where a puzzle stands in its set, where it comes from, and what the player must do."""
    heading = say(_HEADINGS[origin], number=number, count=count, topic=say(topic))
    goal = "Reveal a cell that is provably safe."
    if is_guess:
        goal = "No cell is safe. Reveal one that gives the best chance of winning."
    return paragraph(heading, say(goal))


def why_more_is_open(opened: int) -> str:
    return say(
        "To lead you to this spot, {opened/one cell that was/# cells that were} plainly safe "
        "elsewhere {opened/has/have} been opened since your game.",
        opened=opened,
    )


def counterexample() -> str:
    return say(
        "Not provably safe: the mines could lie like this. It fits every number, and has a mine "
        "on your cell."
    )


def verdict(hint: Proof | Guess, is_right: bool) -> str:
    if isinstance(hint, Proof):
        return say("Solved: your cell is provably safe." if is_right else "This was the way in.")
    return say("Solved: yours is a best move." if is_right else "Yours is not the best move.")


def with_score(text: str, solved: int, count: int) -> str:
    score = say(
        "That ends the set. You solved {solved} of {count} unaided.", solved=solved, count=count
    )
    return paragraph(text, score)


def solution(heading: str, position: Position, hint: Proof | Guess, turned: bool) -> list[Caption]:
    """Caption a puzzle's answer under `heading`: each step of its proof, or its best guess."""
    if isinstance(hint, Proof):
        steps = proof_captions(position, hint, turned)
        return numbered(with_star_location(position, steps, hint.cell, turned), heading)
    best = say(
        "One best move is the starred cell, {place}, with a risk of {chance:percent}%.",
        place=place(position.board, hint.cell, turned),
        chance=hint.chance,
    )
    return [guess_caption(paragraphs(heading, best), hint)]


def compared_answer(
    heading: str, position: Position, comparison: Comparison, turned: bool
) -> list[Caption]:
    """Caption a wrong guess beside the best one."""
    caption = comparison_caption(heading, comparison)
    return with_star_location(position, [caption], comparison.best.cell, turned)


def show_proof() -> str:
    return say("Show the proof")


def next_puzzle(is_last: bool) -> str:
    return say("Another set" if is_last else "Next puzzle")


def as_puzzle() -> str:
    return say("Practise this")


def revisit_label(count: int) -> str:
    return say("Revisit mistakes and slow patterns ({count} waiting)", count=count)

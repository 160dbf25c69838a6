"""What a review says there was to find at a stop."""

from dataclasses import replace
from typing import Literal, TypeAlias

from minesweeper.rules.position import Position
from minesweeper.solver.answers import Guess, Proof
from minesweeper.text.captions import Caption
from minesweeper.text.guesses import guess_caption
from minesweeper.text.hints import numbered
from minesweeper.text.names import place
from minesweeper.text.proofs import proof_captions
from minesweeper.text.sentences import paragraph, paragraphs, say

# What the cell of a proof has to do with the move.
Role: TypeAlias = Literal["mine", "played", "near the guess", "near the last click", "anywhere"]

_LEADS: dict[Role, str] = {
    "mine": "This is why {place} was a mine.",
    "played": "This is why it was safe.",
    "near the guess": "The easiest safe cell nearby was {place}.",
    "near the last click": "Near your last click, which has a dotted edge, {place} was safe.",
    "anywhere": "One safe cell was {place}.",
}


def proof(
    heading: str, position: Position, found: Proof, role: Role, turned: bool
) -> list[Caption]:
    """Caption each step of a proof. Whoever has played a game needs no lesson on one number."""
    lead = say(_LEADS[role], place=place(position.board, found.cell, turned))
    steps = numbered(proof_captions(position, found, turned), paragraph(heading, lead))
    topic = None if found.skill == "one-clue" else found.pattern or found.skill
    return [replace(step, topic=topic) for step in steps]


def nothing_near(heading: str, closest: int, distance: int) -> Caption:
    text = say(
        "Nothing was safe within two cells of your last click, which has a dotted edge. "
        "The closest safe cell, {distance/@ cell/@ cells} away, is starred.",
        distance=distance,
    )
    return Caption(paragraph(heading, text), {closest: "starred"}, closest)


def best_guess(heading: str, position: Position, guess: Guess, turned: bool) -> Caption:
    best = say(
        "No cell was safe. The best guess was the starred cell, {place}, "
        "with a risk of {chance:percent}%.",
        place=place(position.board, guess.cell, turned),
        chance=guess.chance,
    )
    return guess_caption(paragraphs(heading, best), guess)

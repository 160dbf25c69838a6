"""A hint in words: the nudges that come before its proof, or the guess."""

from minesweeper.rules.position import Position
from minesweeper.solver.answers import Guess, Proof
from minesweeper.text.captions import Caption, marking
from minesweeper.text.names import percent, place
from minesweeper.text.proofs import proof_captions
from minesweeper.text.sentences import paragraph, say


def hint_captions(position: Position, hint: Proof | Guess, turned: bool = False) -> list[Caption]:
    return (
        proof_captions(position, hint)
        if isinstance(hint, Proof)
        else [_guess(position, hint, turned)]
    )


def nudges(position: Position, proof: Proof, turned: bool = False) -> list[Caption]:
    """Two captions that help without giving the cell away: where to look, and at which clues."""
    board = position.board
    beside = [clue for clue in proof.clues if clue in board.neighbours(proof.cell)]
    centre = (*beside, *proof.steps[-1].clues, proof.cell)[0]
    where = say(
        "Something is provably safe near {place}. Press Hint for more.",
        place=place(board, centre, turned),
    )
    area = marking({"area": (centre, *board.neighbours(centre)), "wrong": proof.wrong_flags})
    which = paragraph(_what_matters(position, proof), say("Press Hint for the proof."))
    return [
        Caption(paragraph(flag_warning(position, proof, turned), where), area),
        Caption(which, marking({"circled": proof.clues})),
    ]


def located(
    position: Position, captions: list[Caption], cell: int, turned: bool = False
) -> list[Caption]:
    """The last one also says where the cell is, for those who cannot see the star."""
    last = captions[-1]
    where = say("({place:upper}.)", place=place(position.board, cell, turned))
    return [*captions[:-1], Caption(paragraph(last.text, where), last.marks)]


def numbered(captions: list[Caption], lead: str = "") -> list[Caption]:
    """For showing one at a time, each after the same `lead`."""
    count = len(captions)
    shown = []
    for number, caption in enumerate(captions, 1):
        step = say("Step {number} of {count}.", number=number, count=count) if count > 1 else ""
        more = say("Press Hint to go on.") if count > 1 and number == 1 else ""
        shown.append(Caption(paragraph(lead, step, caption.text, more), caption.marks))
    return shown


def flag_warning(position: Position, proof: Proof, turned: bool = False) -> str:
    """About the flags that are provably wrong, or nothing."""
    if not proof.wrong_flags:
        return ""
    warning = say(
        "The flag at {place} is wrong: the numbers prove that cell safe.",
        place=place(position.board, proof.wrong_flags[0], turned),
    )
    more = len(proof.wrong_flags) - 1
    return paragraph(warning, say("So {more/is #/are #} more.", more=more) if more else "")


def _what_matters(position: Position, proof: Proof) -> str:
    clues, total = len(proof.clues), position.mine_count
    if not proof.uses_total:
        return say("Think about {clues/one circled number/@ circled numbers}.", clues=clues)
    if not clues:
        return say("Count the mines: the total is {total}.", total=total)
    return say(
        "Think about {clues/one circled number/@ circled numbers}, and count the mines: "
        "the total is {total}.",
        clues=clues,
        total=total,
    )


def _guess(position: Position, guess: Guess, turned: bool) -> Caption:
    text = say(
        "No cell is provably safe, so a guess is needed. The best is the starred cell, {place}: "
        "its chance of a mine is {chance:percent}%.",
        place=place(position.board, guess.cell, turned),
        chance=guess.chance,
    )
    if percent(guess.lowest) != percent(guess.chance):
        safest = say(
            "The safest cell is at {lowest:percent}%, but it would tell you less.",
            lowest=guess.lowest,
        )
        text = paragraph(text, safest)
    return Caption(text, {guess.cell: "starred"})

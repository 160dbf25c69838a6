"""A review in words, the same in the page and in the terminal."""

from typing import Literal, TypeAlias

from minesweeper.rules.figures import Outcome
from minesweeper.rules.move import MoveKind
from minesweeper.rules.recording import Recording
from minesweeper.solver.review import Judgement, JudgementKind, Review
from minesweeper.text.names import per_second, percent, place, seconds
from minesweeper.text.sentences import paragraph, say

Figure: TypeAlias = Literal[
    "Time",
    "3BV",
    "Solved",
    "3BV/s",
    "Est. time",
    "Clicks",
    "IOE",
    "ZiNi",
    "NF",
    "Guesses",
    "Survival",
]

_MINES_MOVED: dict[Outcome, str] = {
    "won": "Won. This mode moves mines during play, so luck cannot be judged.",
    "lost": "Lost. This mode moves mines during play, so luck cannot be judged.",
    "unfinished": "Unfinished. This mode moves mines during play, so luck cannot be judged.",
}
_MOVES: dict[MoveKind, str] = {
    "reveal": "Move {number}: reveal at {place}.",
    "flag": "Move {number}: flag at {place}.",
    "chord": "Move {number}: chord at {place}.",
    "validate": "Move {number}: validate.",
}
_REMARKS: dict[JudgementKind, str] = {
    "proven safe": "Proven safe.",
    "forced guess": (
        "Forced guess at {chance:percent}% risk; the best on offer was {lowest:percent}%."
    ),
    "guess while safe cells remained": (
        "A guess at {chance:percent}% risk, while {safe/one cell was/@ cells were} provably safe."
    ),
    "provable mine": "A provable mine.",
    "too hard to judge": "Too hard to judge exactly.",
}


def summary(review: Review) -> str:
    """What happened, in one line."""
    if review.recording.mines_moved:
        return say(_MINES_MOVED[review.figures.outcome])
    if review.figures.outcome == "lost":
        return loss_summary(review.recording, review.judgements[-1])
    won, survival, guesses = (
        review.figures.outcome == "won",
        review.survival(),
        len(review.unproven()),
    )
    if survival is None:
        return say(
            "Won with {moves/# move/# moves} too hard to judge."
            if won
            else "Unfinished, with {moves/# move/# moves} too hard to judge.",
            moves=review.unjudged_count(),
        )
    if guesses == 0:
        return say("Won without a guess." if won else "Unfinished, without a guess.")
    return say(
        "Won with {guesses/# guess/# guesses} (chance of surviving: {survival:percent}%)."
        if won
        else "Unfinished, with {guesses/# guess/# guesses} "
        "(chance of surviving: {survival:percent}%).",
        guesses=guesses,
        survival=survival,
    )


def summary_with_player(review: Review) -> str:
    player, line = review.recording.player, summary(review)
    return say("{player}: {summary}", player=player, summary=line) if player else line


def loss_summary(recording: Recording, last: Judgement | None) -> str:
    if last is None:
        if recording.moves[-1].kind == "validate":
            return say("Mistake: Validate was pressed before the board was done.")
        return say("Bad luck: the first reveal was a mine.")
    if last.kind == "too hard to judge":
        return say("That position is too hard to judge exactly.")
    if last.best:
        return say(
            "Bad luck: no cell was safe, and yours was the best guess ({chance:percent}%).",
            chance=last.chance,
        )
    if last.kind == "forced guess":
        return say(
            "Mistake: no cell was safe, but yours risked {chance:percent}% "
            "with {lowest:percent}% on offer.",
            chance=last.chance,
            lowest=last.lowest,
        )
    if not last.safe:
        return say("Mistake: the numbers proved a mine there.")
    return say(
        "Mistake: the numbers proved a mine there, and {safe/one cell was/@ cells were} "
        "provably safe."
        if last.kind == "provable mine"
        else "Mistake: {safe/one cell was/@ cells were} provably safe.",
        safe=len(last.safe),
    )


def move_comment(review: Review, index: int, turned: bool = False) -> str:
    """Which move this is, and how it is judged."""
    moves, judgement = review.recording.moves, review.judgements[index]
    where = place(review.recording.layout.board, moves[index].cell, turned)
    move = say(_MOVES[moves[index].kind], number=index + 1, place=where)
    if judgement is None:
        return move
    remark = say(
        _REMARKS[judgement.kind],
        chance=judgement.chance,
        lowest=judgement.lowest,
        safe=len(judgement.safe),
    )
    return paragraph(move, remark)


def why_not_judged(first: bool) -> str:
    return say("The first is free." if first else "It opens nothing.")


def nothing_to_jump_to() -> str:
    return say("This game has no guesses and no mistakes.")


def moves_played(played: int, count: int) -> str:
    return say("{played} of {count} moves played", played=played, count=count)


def axis_labels(review: Review) -> list[str]:
    """Of the plot of solved 3BV over time: its top and bottom, and its left and right."""
    top = say("{bbbv} 3BV", bbbv=review.figures.bbbv)
    return [top, say("0"), say("0 s"), seconds(review.figures.time_ms)]


def figures(review: Review) -> dict[Figure, str]:
    """Those that mean nothing for this game are left out."""
    game, survival = review.figures, review.survival()
    ioe, estimated_ms = game.ioe(), game.estimated_ms()
    values: dict[Figure, str] = {
        "Time": seconds(game.time_ms),
        "3BV": str(game.bbbv),
        "Solved": str(game.solved),
        "3BV/s": per_second(game.solved, game.time_ms),
        "Est. time": "" if estimated_ms is None else seconds(estimated_ms),
        "Clicks": str(game.clicks),
        "IOE": "" if ioe is None else say("{ioe:hundredths}", ioe=ioe),
        "ZiNi": "" if review.zini is None else str(review.zini),
        "NF": say("yes" if game.no_flags else "no"),
        "Guesses": str(len(review.unproven())),
        "Survival": "" if survival is None else percent(survival),
    }
    return {figure: value for figure, value in values.items() if value}


def labelled_figures(review: Review) -> list[tuple[str, str]]:
    return [(say(figure), value) for figure, value in figures(review).items()]

"""A review in words, the same in the page and in the terminal."""

from typing import Literal, TypeAlias

from minesweeper.coaching.breakdown import Breakdown
from minesweeper.rules.board import Board
from minesweeper.rules.game import Game
from minesweeper.rules.move import MoveKind
from minesweeper.solver.review import Review, Verdict
from minesweeper.text.fairness import ruling_on
from minesweeper.text.names import per_second, percent, place, seconds
from minesweeper.text.sentences import paragraph, say
from minesweeper.text.timing import last_cells, on_click, slow_click
from minesweeper.text.verdicts import judgement_in_words, summary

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

_LAST_CELLS = 3
_ENDINGS: dict[Verdict, str] = {
    "mistake": "Mistake: the game was lost at move {number}.",
    "bad luck": "Bad luck: the game was lost at move {number}.",
}
_MOVES: dict[MoveKind, str] = {
    "reveal": "Move {number}: reveal at {place}.",
    "flag": "Move {number}: flag at {place}.",
    "chord": "Move {number}: chord at {place}.",
    "validate": "Move {number}: validate.",
}


def summary_with_player(review: Review, played: int, turned: bool) -> str:
    """Sum up the game and name its player, as the review stands after `played` moves."""
    player, line = review.recording.player, summary(review, turned)
    last_move = len(review.judgements)
    # The full summary describes the losing move, which misleads while an earlier board shows.
    if played < last_move - 1 and review.verdict in _ENDINGS:
        line = say(_ENDINGS[review.verdict], number=last_move)
    return paragraph(say("Played by {player}.", player=player) if player else "", line)


def move_comment(breakdown: Breakdown, index: int, turned: bool = False) -> str:
    """Say which move this is, and how it is judged."""
    recording, judgement = breakdown.review.recording, breakdown.review.judgements[index]
    board, move, lapse = recording.layout.board, recording.moves[index], breakdown.lapse_at(index)
    what = say(_MOVES[move.kind], number=index + 1, place=place(board, move.cell, turned))
    judged = "" if judgement is None else judgement_in_words(board, judgement, lapse, turned)
    return paragraph(what, judged, ruling_on(recording, index, judgement))


def stop_comment(breakdown: Breakdown, index: int, before: Game, turned: bool) -> str:
    """Comment in full on the move at which the review has stopped. `before` is the game so far."""
    kind, judgement = (
        breakdown.review.recording.moves[index].kind,
        breakdown.review.judgements[index],
    )
    slow = breakdown.timing.slow_click_at(index)
    sentences = [move_comment(breakdown, index, turned)]
    if kind == "validate" and index in breakdown.mistakes():
        sentences.append(_why_validate_lost(before))
    elif judgement is None and kind in ("reveal", "chord"):
        is_first = before.state != "playing"
        sentences.append(say("The first is free." if is_first else "It opens nothing."))
    if judgement is not None and judgement.is_bad and judgement.safe:
        sentences.append(safe_cells_marked())
    sentences.append(on_click(breakdown.clicks, index, is_flag=kind == "flag"))
    if slow is not None:
        is_hunt = slow.cause in ("searching", "waste") and 0 < before.safe_left <= _LAST_CELLS
        sentences.append(slow_click(slow, breakdown.timing))
        sentences.append(last_cells(before.safe_left) if is_hunt else "")
    return paragraph(*sentences)


def challenge(index: int) -> str:
    return say(
        "This is the board before move {number}, a mistake. "
        "Can you find a safe cell? Choose one, or press Hint to be shown.",
        number=index + 1,
    )


def found_it() -> str:
    return say("Yes, that cell was provably safe.")


def not_that_cell(board: Board, cell: int, turned: bool) -> str:
    return say(
        "No, the numbers do not prove {place} safe. Try another cell, or press Hint to be shown.",
        place=place(board, cell, turned),
    )


def safe_cells_marked() -> str:
    return say("The safe cells have a dashed edge.")


def review_given_up() -> str:
    return say("The review that was loading was stopped, since you went on to something else.")


def nothing_to_jump_to() -> str:
    return say("This game has no guesses, mistakes or slow clicks.")


def _why_validate_lost(before: Game) -> str:
    wrong = len(before.wrong_flags())
    hidden = say(
        "That lost the game: {safe/one safe cell was/# safe cells were} still hidden.",
        safe=before.safe_left,
    )
    flags = say("{wrong/The crossed flag was/The # crossed flags were} wrong.", wrong=wrong)
    return paragraph(hidden, flags if wrong else "")


def moves_played(played: int, count: int) -> str:
    return say("{played} of {count} moves played", played=played, count=count)


def axis_labels(review: Review) -> list[str]:
    """Label the plot of solved 3BV over time: its top, bottom, left and right."""
    top = say("{bbbv} 3BV", bbbv=review.figures.bbbv)
    return [top, say("0"), say("0 s"), seconds(review.figures.time_ms)]


def figures(review: Review) -> dict[Figure, str]:
    """Format a game's figures, leaving out those that mean nothing for it."""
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
    """Label a game's figures. The clicks are followed by how many there were of each kind."""
    game = review.figures
    kinds = {"Left": game.left_clicks, "Right": game.right_clicks, "Chord": game.chord_clicks}
    labelled = []
    for figure, value in figures(review).items():
        labelled.append((say(figure), value))
        if figure == "Clicks":
            labelled += [(say(kind), str(count)) for kind, count in kinds.items()]
    return labelled

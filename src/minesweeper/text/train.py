"""What puzzles and the recommendation say."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from minesweeper.formats.history.summary import OWN
from minesweeper.rules.position import Position
from minesweeper.solver.answers import Comparison, Guess, Proof
from minesweeper.solver.moments import Moment
from minesweeper.solver.profile import FEWEST_GAMES, Weakness
from minesweeper.solver.topics import Topic
from minesweeper.text.captions import Caption
from minesweeper.text.guesses import comparison_caption, guess_caption
from minesweeper.text.hints import numbered, with_star_location
from minesweeper.text.names import place
from minesweeper.text.progress import player_name
from minesweeper.text.proofs import proof_captions
from minesweeper.text.sentences import paragraph, paragraphs, say
from minesweeper.text.skills import mistakes_note, topic_name

PuzzleSource: TypeAlias = Literal["fresh", "game", "again"]

_HEADINGS: dict[PuzzleSource, str] = {
    "fresh": "{number} of {count}: {topic}.",
    "game": "{number} of {count}: from a game in your history.",
    "again": "{number} of {count}: one that you missed, turned or mirrored.",
}


@dataclass(frozen=True)
class RecommendationBasis:
    """The games that a recommendation rests on: how many, whose, and how many await judging."""

    games: int
    player: str
    unjudged: int


def task(topic: Topic, origin: PuzzleSource, is_guess: bool, number: int, count: int) -> str:
    """Say where a puzzle stands in its set, where it comes from, and what the player must do."""
    heading = say(_HEADINGS[origin], number=number, count=count, topic=say(topic))
    goal = "Reveal a cell that is provably safe."
    if is_guess:
        goal = "No cell is safe. Reveal one that gives the best chance of winning."
    return paragraph(heading, say(goal))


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


def practice_suggestion(moment: Moment) -> str:
    topic, number = topic_name(moment.topic), moment.index + 1
    if moment.is_mistake:
        return say("{topic}: missed at move {number}.", topic=topic, number=number)
    seconds = _rounded_seconds(moment.ms)
    return say(
        "{topic}: move {number} took {time:short} s.", topic=topic, number=number, time=seconds
    )


def recommendation(weakness: Weakness | None, games: int) -> str:
    """Name the topic to practise and what is weak about it, or say why none can be named."""
    if weakness is None:
        return say(
            "Too few games to tell what you should practise."
            if games < FEWEST_GAMES
            else "No weak spot stands out yet."
        )
    topic, missed = topic_name(weakness.tally.topic), weakness.tally.mistakes
    if not weakness.slower_ms:
        return say("{topic}: missed {missed/once/# times}.", topic=topic, missed=missed)
    slower = _rounded_seconds(weakness.slower_ms)
    if not missed:
        return say(
            "{topic}: {slower:short} s slower than your other moves.", topic=topic, slower=slower
        )
    return say(
        "{topic}: missed {missed/once/# times}, and {slower:short} s slower than your other moves.",
        topic=topic,
        missed=missed,
        slower=slower,
    )


def recommendation_basis(evidence: RecommendationBasis, weakness: Weakness | None) -> str:
    games, waiting = evidence.games, evidence.unjudged
    if games < FEWEST_GAMES:
        source = say(
            "It takes {fewest} finished games, played or imported; there {games/is #/are #}.",
            fewest=FEWEST_GAMES,
            games=games,
        )
    elif evidence.player == OWN:
        source = say("From your latest {games} games.", games=games)
    else:
        player = player_name(evidence.player)
        source = say("From the latest {games} games of {player}.", games=games, player=player)
    judging = say("{waiting/# more is/# more are} being judged.", waiting=waiting)
    note = mistakes_note() if weakness and weakness.tally.mistakes else ""
    return paragraph(source, judging if waiting else "", note)


def revisit_label(count: int) -> str:
    return say("Revisit mistakes and pauses ({count} waiting)", count=count)


def _rounded_seconds(ms: int) -> float:
    """Convert milliseconds to seconds, rounded to a tenth."""
    return round(ms / 100) / 10

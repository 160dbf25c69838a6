"""Advice in words, the same in the page and in the terminal."""

from minesweeper.coaching import reference
from minesweeper.coaching.advice import FEWEST_GAMES, Advice, Example, Finding
from minesweeper.coaching.causes import TIME_CAUSES, Cause, Goal, TimeCause
from minesweeper.coaching.costs import CERTAIN, GameCosts
from minesweeper.solver.topics import Topic
from minesweeper.text.causes import activity, rounded
from minesweeper.text.sentences import paragraph, say

_GOALS: dict[Goal, str] = {"faster": "Faster", "win_more": "Win more"}
_NOTHING: dict[Goal, str] = {
    "faster": "Nothing stands out: for your pace, no cause takes clearly too long.",
    "win_more": "Nothing stands out: no habit clearly costs you wins.",
}
_LAPSES: dict[Cause, str] = {
    "slip": "In {games} games you slipped onto a mine beside a safe cell {moves/once/# times}, "
    "which costs about {wins/# win/# wins} in 100.",
    "risk": "In {games} games you took {moves/# needless risk/# needless risks}, early or far from "
    "any safe cell, which costs about {wins/# win/# wins} in 100.",
    "missed": "In {games} games you guessed {moves/once/# times} where the numbers had an answer, "
    "above all {where}, which costs about {wins/# win/# wins} in 100.",
    "poor-guess": "In {games} games you passed over a clearly better guess {moves/once/# times}, "
    "which costs about {wins/# win/# wins} in 100.",
}
_SKILLS: dict[Topic, str] = {
    "one-clue": "where one number is enough",
    "two-clue": "where it takes two numbers",
    "group": "where it takes three numbers or more",
    "count": "where it takes the mine count",
}


def goal_name(goal: Goal) -> str:
    return say(_GOALS[goal])


def finding(found: Finding, goal: Goal, games: int, unjudged: int = 0) -> str:
    """Give the advice in one sentence, or say why there is none."""
    if found.advice is not None:
        return _advice(found.advice, games)
    if found.games_needed == 0:
        return say(_NOTHING[goal])
    if unjudged >= found.games_needed:
        return say("Your games are being judged.")
    return say(
        "Advice takes {count/one more finished game/# more finished games}, played or imported."
        if games < FEWEST_GAMES
        else "Nothing stands clear of chance yet. About {count/one more game/# more games} "
        "should tell.",
        count=found.games_needed,
    )


def basis(source: str, unjudged: int, advice: Advice | None, games: list[GameCosts]) -> str:
    """Say which games the advice rests on, and what they were compared with."""
    judging = say("{count/# more is/# more are} being judged.", count=unjudged)
    sentences = [source, judging if unjudged else ""]
    if advice is not None and advice.cause in TIME_CAUSES:
        if [game for game in games if game.solved < game.bbbv]:
            sentences.append(scaling_note())
        if not advice.is_by_best_games:
            sentences.append(_credit())
    return paragraph(*sentences)


def scaling_note() -> str:
    return say("Times are for a whole board, with lost games counted as far as they got.")


def example_label(cause: Cause, example: Example) -> str:
    if cause in TIME_CAUSES:
        return say("{time:short} s", time=round(example.amount / 100) / 10)
    return say("{cost:percent}% risk", cost=min(example.amount / CERTAIN, 1))


def _advice(advice: Advice, games: int) -> str:
    for cause in TIME_CAUSES:
        if cause == advice.cause:
            return _on_time(advice, cause)
    where = _where(advice.topic or "two-clue")
    wins = round(advice.gain)
    return say(_LAPSES[advice.cause], games=games, moves=advice.moves, wins=wins, where=where)


def _on_time(advice: Advice, cause: TimeCause) -> str:
    """Say what a cause takes and what it could. The three figures add up as they are shown."""
    spent = rounded(advice.spent_ms / 1000)
    gain = round(advice.gain / 1000) if spent >= 10 else rounded(advice.gain / 1000)
    doing = activity(cause)
    if advice.topic is not None:
        doing = say("{doing}, above all {where}", doing=doing, where=_where(advice.topic))
    return say(
        "You spend {spent:short} s a game {doing}; in your best games, {aim:short}, "
        "which leaves {gain:short} s to gain."
        if advice.is_by_best_games
        else "You spend {spent:short} s a game {doing}; a ranked player at your pace, "
        "{aim:short}, which leaves {gain:short} s to gain.",
        spent=spent,
        doing=doing,
        aim=max(spent - gain, 0),
        gain=gain,
    )


def _where(topic: Topic) -> str:
    if topic in _SKILLS:
        return say(_SKILLS[topic])
    return say("at the {pattern} pattern", pattern=say(topic))


def _credit() -> str:
    return say(
        "The ranked player is {player}, in {games} fast Expert wins, scaled to your routine click.",
        player=reference.PLAYER,
        games=reference.GAMES,
    )

"""Advice in words, the same in the page and in the terminal."""

from minesweeper.coaching import reference
from minesweeper.coaching.advice import FEWEST_GAMES, Advice, Conclusion, Example
from minesweeper.coaching.causes import TIME_CAUSES, Cause, Goal, TimeCause
from minesweeper.coaching.costs import CERTAIN, GameCosts
from minesweeper.solver.topics import Topic
from minesweeper.text.causes import activity, cause_name, in_seconds, rounded
from minesweeper.text.sentences import paragraph, say

_GOALS: dict[Goal, str] = {"faster": "Be faster", "win_more": "Win more"}
_NOTHING: dict[Goal, str] = {
    "faster": "Nothing stands out: you divide your time much as a ranked player does. "
    "What is left is pace itself, which the Sprint drill trains.",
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


def conclusion(found: Conclusion, goal: Goal, games: int, unjudged: int = 0) -> str:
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
    if advice is not None and advice.rival is not None:
        sentences.append(say("{cause} cost about as much.", cause=cause_name(advice.rival)))
    return paragraph(*sentences)


def scaling_note() -> str:
    return say("Times are for a whole board, with lost games counted as far as they got.")


def example_label(cause: Cause, example: Example) -> str:
    """Name an example by its move, and by what that took or risked."""
    number = example.index + 1
    if cause in TIME_CAUSES:
        time = in_seconds(example.amount)
        return say("Move {number}: {time:short} s", number=number, time=time)
    if example.amount >= CERTAIN:
        return say("Move {number}: a mine", number=number)
    return say("Move {number}: {cost:percent}%", number=number, cost=example.amount / CERTAIN)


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
        "You spend {spent:short} s a game {doing}, {gain:short} s more than the {aim:short} s of "
        "your best games."
        if advice.is_by_best_games
        else "You spend {spent:short} s a game {doing}, {gain:short} s more than a ranked player "
        "at your pace, who spends {aim:short} s.",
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

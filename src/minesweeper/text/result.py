"""What the card at the end of a game says."""

from dataclasses import dataclass

from minesweeper.formats.history.summary import Summary
from minesweeper.text.names import per_second, seconds
from minesweeper.text.sentences import say


@dataclass(frozen=True)
class UsualResult:
    """The player's usual result on a board: the time of a win, and the share of 3BV solved."""

    win_ms: int | None
    solved_share: float | None


def figures(game: Summary | None) -> list[tuple[str, str]]:
    """Return the card's labels and values. Until the game is known, the values are dashes."""
    values = ["", "", ""]
    if game is not None:
        ioe = say("{ioe:hundredths}", ioe=game.solved / game.clicks) if game.clicks else ""
        values = [seconds(game.time_ms), per_second(game.solved, game.time_ms), ioe]
    labels = [say("Time"), say("3BV/s"), say("IOE")]
    return [(label, values[index] or say("-")) for index, label in enumerate(labels)]


def comparison(game: Summary, usual: UsualResult | None) -> str:
    """Compare a game with the player's usual: a loss by the 3BV solved, a win by its time."""
    if game.outcome == "lost":
        share = game.solved / game.bbbv
        if usual is None or usual.solved_share is None:
            return say("You solved {share:percent}% of the 3BV.", share=share)
        return say(
            "You solved {share:percent}% of the 3BV; usually {usual:percent}%.",
            share=share,
            usual=usual.solved_share,
        )
    if usual is None or usual.win_ms is None:
        return say("No earlier win to compare with.")
    gap_in_hundredths = abs(game.time_ms // 10 - usual.win_ms // 10)  # Of the times as shown.
    return say(
        "{gap:seconds} s quicker than your usual win of {usual:seconds} s."
        if game.time_ms <= usual.win_ms
        else "{gap:seconds} s slower than your usual win of {usual:seconds} s.",
        gap=gap_in_hundredths * 10,
        usual=usual.win_ms,
    )

"""What the Progress screen says."""

from typing import Literal, TypeAlias

from minesweeper.base.errors import InputError
from minesweeper.base.untrusted import printable
from minesweeper.formats.history.summary import OWN, UNNAMED, Summary, options_of
from minesweeper.formats.records import Record, Win
from minesweeper.rules.figures import Outcome
from minesweeper.text.names import describe, mode_names, per_second, seconds
from minesweeper.text.refusals import explain
from minesweeper.text.sentences import paragraph, say

TrendName: TypeAlias = Literal["win-rate", "time", "speed", "mistakes", "bad-luck"]

_OUTCOMES: dict[Outcome, str] = {"won": "Won", "lost": "Lost", "unfinished": "Unfinished"}
# Each trend's title, and a value with its unit.
_TRENDS: dict[TrendName, tuple[str, str]] = {
    "win-rate": ("Win rate", "{value:short}%"),
    "time": ("Time for a whole board", "{value:short} s"),
    "speed": ("Speed, in 3BV/s", "{value:short}"),
    "mistakes": ("Mistakes per game", "{value:short}"),
    "bad-luck": ("Losses that were bad luck", "{value:short}%"),
}


def size_name(size: str) -> str:
    return describe(options_of(size, ""))


def modes_name(modes: str) -> str:
    """Name stored modes, or say "Classic" for none. Any size would do for reading them."""
    names = ", ".join(mode_names(options_of("beginner", modes)))
    return say("{names:upper}", names=names) if names else say("Classic")


def board_name(size: str, modes: str) -> str:
    return describe(options_of(size, modes))


def daily_name() -> str:
    return say("Daily board")


def player_name(player: str) -> str:
    if player == OWN:
        return say("You")
    return say("Unnamed") if player == UNNAMED else printable(player)


def outcome_name(outcome: Outcome) -> str:
    return say(_OUTCOMES[outcome])


def game_count(count: int) -> str:
    return say("{count/# game/# games}", count=count)


def empty_list(is_filtered: bool) -> str:
    return say(
        "No game fits these filters."
        if is_filtered
        else "Each game comes here when it ends or you leave it. Replays can be imported too."
    )


def game_remarks(game: Summary) -> str:
    """Word the second line of a game's row in the list."""
    parts = [] if game.player == OWN else [player_name(game.player)]
    if game.outcome == "won" and game.time_ms:
        parts.append(say("{rate} 3BV/s", rate=per_second(game.solved, game.time_ms)))
    elif game.outcome != "won" and game.bbbv:
        parts.append(say("{share:percent}% solved", share=game.solved / game.bbbv))
    if game.bad_luck:
        parts.append(say("bad luck"))
    if game.mistakes > 0:
        parts.append(say("{count/# mistake/# mistakes}", count=game.mistakes))
    if game.no_flags and game.outcome == "won":
        parts.append(say("no flags"))
    if game.assisted:
        parts.append(say("assisted"))
    if game.resumes:
        parts.append(say("resume" if game.outcome == "unfinished" else "resume after Undo"))
    return ", ".join(parts)


def delete_label(board: str, date: str) -> str:
    return say("Delete the game of {date}: {board}", date=date, board=board)


def trends_heading(subject: Summary | None) -> str:
    """Head the trends with the player and the board of the game `subject`, if there is one."""
    if subject is None:
        return say("Trends")
    board = board_name(subject.size, subject.modes)
    if subject.player == OWN:
        return say("Your trends: {board}", board=board)
    return say("Trends of {player}: {board}", player=player_name(subject.player), board=board)


def trends_note(games: int, window: int, unjudged: int) -> str:
    """Say which games the trends rest on. Each point is an average over `window` games."""
    if games == 0:
        return say("They begin with the first game that is won or lost without help.")
    source = say("From {games/# game/# games} won or lost without help.", games=games)
    averaging = say("Each point averages the last {window} up to it.", window=window)
    judging = say("Still judging {count/# game/# games}.", count=unjudged)
    return paragraph(source, averaging if games > window else "", judging if unjudged else "")


def trend_title(name: TrendName) -> str:
    title, _ = _TRENDS[name]
    return say(title)


def trend_value(name: TrendName, value: float | None) -> str:
    _, with_unit = _TRENDS[name]
    return say("no data") if value is None else say(with_unit, value=value)


def trend_in_words(name: TrendName, points: list[tuple[int, float]]) -> str:
    """Describe a trend for those who cannot see the plot."""
    if not points:
        return trend_value(name, None)
    values = [value for _, value in points]
    first, last = trend_value(name, values[0]), trend_value(name, values[-1])
    return say("From {first} to {last}", first=first, last=last)


def game_axis() -> str:
    return say("game")


def record_line(record: Record) -> str:
    return say("{wins/# win/# wins} of {games}", wins=record.wins, games=record.games)


def record_figures(record: Record) -> list[tuple[str, str]]:
    return [
        (say("Games"), str(record.games)),
        (say("Wins"), str(record.wins)),
        (say("Streak"), str(record.streak)),
        (say("Best streak"), str(record.best_streak)),
    ]


def win_cells(win: Win) -> list[str]:
    """Return a win's row in a table of best times: its time, 3BV and 3BV/s."""
    return [seconds(win.time_ms), str(win.bbbv), per_second(win.bbbv, win.time_ms)]


def recent_wins(record: Record) -> str:
    times = ", ".join([seconds(win.time_ms) for win in record.recent[::-1]])
    return say("Latest wins, newest first: {times}", times=times) if times else ""


def history_warning(cannot_store: bool, unreadable_count: int, vanished_count: int) -> str:
    full = "The history cannot be stored: the browser's storage is full or blocked. Back it up."
    unlisted = say(
        "{count/# game is/# games are} damaged or from a newer release, and not listed.",
        count=unreadable_count,
    )
    vanished = say(
        "The history was erased from this browser, and {count/# game/# games} with it."
        " Restore a backup if you have one.",
        count=vanished_count,
    )
    return paragraph(
        say(full) if cannot_store else "",
        unlisted if unreadable_count else "",
        vanished if vanished_count else "",
    )


def backup_contents(games: int, left_out: int, was_blocked: bool) -> str:
    holds = say(
        "It holds {games/# game/# games}, and your records, settings and training.", games=games
    )
    lacks = say(
        "Warning: {count/# game that was listed is/# games that were listed are} missing from it."
        " Keep your older backups.",
        count=left_out,
    )
    unread = say("Warning: the history could not be read, so any games in it are missing.")
    return paragraph(lacks if left_out else "", unread if was_blocked else "", holds)


def asking_to_persist() -> str:
    return say("Waiting for the browser's answer…")


def persistence_answer(is_granted: bool) -> str:
    return say(
        "The browser will keep your games even when space runs low."
        if is_granted
        else "The browser did not agree, so it may erase your games when space runs low."
        " Installing the game may change that. Make a backup."
    )


def cannot_open_game(error: InputError) -> str:
    return paragraph(say("Cannot read that game."), explain(error))


def cannot_export(error: InputError) -> str:
    return paragraph(say("Cannot make that file."), explain(error))


def preparing() -> str:
    return say("Making the file…")


def reset_warning() -> str:
    return say("This erases the records of every size and mode. The games stay.")


def records_erased() -> str:
    return say("All records were erased.")

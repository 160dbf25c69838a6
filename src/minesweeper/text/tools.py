"""What the odds, files, links, the menu and the records say."""

from minesweeper.base.errors import InputError
from minesweeper.formats.records import Record
from minesweeper.rules.options import Options
from minesweeper.text.names import describe
from minesweeper.text.refusals import explain
from minesweeper.text.sentences import paragraph, say


def odds_shown() -> str:
    return say("Each hidden cell shows its chance of a mine, in percent.")


def chance_on_cell(chance: float) -> str:
    return say("{chance:percent}", chance=chance)


def spoken_chance(chance: float) -> str:
    return say("{chance:percent}% chance of a mine", chance=chance)


def only_a_position() -> str:
    return say("This is a position, not a game: ask for a Hint or the Odds.")


def cannot_open_file(name: str, error: InputError) -> str:
    return paragraph(say("Cannot open {name:quoted}.", name=name), explain(error))


def cannot_open_text(error: InputError) -> str:
    return paragraph(say("Cannot open that text."), explain(error))


def saved_as(name: str) -> str:
    return say("Saved as {name}.", name=name)


def link_copied(dealt: bool) -> str:
    return say(
        "Copied a link to this board."
        if dealt
        else "Copied a link to this size: no mines are laid yet."
    )


def other_game(options: Options, moves: int) -> str:
    return say("{options}, {moves/# move/# moves}", options=describe(options), moves=moves)


def resume() -> str:
    return say("Resume")


def discard() -> str:
    return say("Discard")


def record_figures(record: Record) -> list[tuple[str, str]]:
    return [
        (say("Games"), str(record.games)),
        (say("Wins"), str(record.wins)),
        (say("Streak"), str(record.streak)),
        (say("Best streak"), str(record.best_streak)),
    ]


def recent_wins(quickest_ms: int, slowest_ms: int) -> str:
    return say(
        "Recent wins, oldest first: {quickest:seconds} s to {slowest:seconds} s",
        quickest=quickest_ms,
        slowest=slowest_ms,
    )


def records_merged() -> str:
    return say("The records were merged with yours.")


def reset_warning() -> str:
    return say("This erases the records of every size and mode.")


def records_erased() -> str:
    return say("All records were erased.")

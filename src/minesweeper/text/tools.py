"""What the odds, files and links say."""

from minesweeper.text.sentences import say


def odds_shown() -> str:
    return say("Each hidden cell shows its chance of a mine, in percent.")


def chance_on_cell(chance: float) -> str:
    return say("{chance:percent}", chance=chance)


def spoken_chance(chance: float) -> str:
    return say("{chance:percent}% chance of a mine", chance=chance)


def only_a_position() -> str:
    return say("This is a position, not a game: ask for a Hint or the Odds.")


def play_its_board() -> str:
    return say("Play this board from the start")


def saved_as(name: str) -> str:
    return say("Saved as {name}.", name=name)


def link_copied(dealt: bool) -> str:
    return say(
        "Copied a link to this board."
        if dealt
        else "Copied a link to this size: no mines are laid yet."
    )

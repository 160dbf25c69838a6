"""What is said in the course of a game."""

from typing import Literal, TypeAlias

from minesweeper.rules.game import Game, Rings, VisibleGame
from minesweeper.rules.move import MoveKind
from minesweeper.rules.options import Grade, Options
from minesweeper.text.names import describe
from minesweeper.text.sentences import paragraph, say

# Why a game in play can become assisted.
Assistance: TypeAlias = Literal[
    "cheat", "hint", "odds", "analyse", "undo", "save", "copy", "other-tab"
]
WinNote: TypeAlias = Literal["assisted", "best-time", "counted-before", "none"]

_ASSISTED: dict[Assistance, str] = {
    "cheat": "Cheat has made this game assisted, so it sets no record.",
    "hint": "A hint has made this game assisted, so it sets no record.",
    "odds": "Odds has made this game assisted, so it sets no record.",
    "analyse": "Analyse has made this game assisted, so it sets no record.",
    "undo": "Undo has made this game assisted, so playing on sets no record.",
    "save": "The saved file shows what Cheat would, so this game is assisted and sets no record.",
    "copy": "A copy has shown more of this board, so the game is assisted and sets no record.",
    "other-tab": "Help in another tab has made this game assisted, so it sets no record.",
}
_WIN_NOTES: dict[WinNote, str] = {
    "assisted": "An assisted game sets no record.",
    "best-time": "That is your best time.",
    "counted-before": "This game was counted when it first ended.",
    "none": "",
}
_OFFERS: dict[Grade | None, str] = {
    "gentle": "Gentle, with {count/# mine/# mines}",
    "standard": "Standard no-guess, with {count/# mine/# mines}",
    "hard": "Hard, with {count/# mine/# mines}",
}


def new_game(options: Options) -> str:
    return say("New game: {options}.", options=describe(options))


def next_game(options: Options) -> str:
    return say("Your next game will be: {options}.", options=describe(options))


def safe_start() -> str:
    return say("The cell with the dot is a safe start.")


def begin_on_dot() -> str:
    return say("Nothing was opened. Begin on the dot: any other cell might be a mine.")


def game_kept() -> str:
    return say("The game that you left is kept.")


def became_assisted(reason: Assistance) -> str:
    return say(_ASSISTED[reason])


def mines_moved() -> str:
    return say("The mines that Cheat showed have moved, to give your first cell a safe start.")


def move_report(game: VisibleGame, kind: MoveKind, rings: Rings) -> str:
    """Announce a move in one sentence, however many cells changed."""
    first_changed = rings[0][0]
    if kind == "flag":
        return say(
            "Flagged, {left/# mine/# mines} left."
            if game.flags[first_changed]
            else "Flag removed, {left/# mine/# mines} left.",
            left=game.mines_left,
        )
    opened = sum([len(ring) for ring in rings])
    if opened == 1:
        return say("Opened 1 cell: {number}.", number=game.shown[first_changed])
    return say("Opened {count} cells.", count=opened)


def move_undone() -> str:
    return say("Move undone.")


def paused(is_paused: bool) -> str:
    return say("Paused." if is_paused else "Resumed.")


def peeking(is_peeking: bool) -> str:
    return say("Mines shown." if is_peeking else "Mines hidden.")


def ready_to_validate() -> str:
    return say("Every safe cell is open. Press Validate to win.")


def won(time_ms: int, note: WinNote) -> str:
    return paragraph(say("You won in {time:seconds} s!", time=time_ms), say(_WIN_NOTES[note]))


def lost(game: Game) -> str:
    """Say why a game was lost: by a mine, or by what Validate found undone or wrong."""
    if game.exploded:
        return say("You lost: you hit a mine.")
    wrong = len(game.wrong_flags())
    unflagged = game.mines_left + wrong
    faults = [say("{count/# safe cell/# safe cells} still hidden", count=game.safe_left)]
    if unflagged > 0:
        faults.append(say("{count/# mine/# mines} not flagged", count=unflagged))
    if wrong:
        faults.append(say("{count/# wrong flag/# wrong flags}", count=wrong))
    return say("You lost: Validate found {found}.", found=", ".join(faults))


def offer_label(offer: Options) -> str:
    return say(_OFFERS[offer.grade], count=offer.size.mines)

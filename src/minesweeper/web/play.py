"""The scene of the game in play: passes the player's moves to the session and shows the result."""

from __future__ import annotations

from minesweeper.base.tasks import Task
from minesweeper.rules.board import Board
from minesweeper.rules.game import Rings
from minesweeper.rules.move import MoveKind
from minesweeper.rules.position import Position
from minesweeper.session.looks import Look, game_look
from minesweeper.session.reports import end_report, move_report
from minesweeper.session.session import Session
from minesweeper.web.dom import by_id
from minesweeper.web.modules import importing
from minesweeper.web.page import Page
from minesweeper.web.scene import Reading, Scene

DEALING = "Dealing"
_ABILITIES = {
    "ready": ["cheat"],
    "playing": ["cheat", "validate", "pause", "help"],
    "paused": ["pause"],
}


class Play(Scene):
    name = "play"

    def __init__(self, page: Page) -> None:
        self._page = page
        self._peek = False
        page.stage.on_leave.append(lambda: self._set_peek(False))

    @property
    def session(self) -> Session:
        return self._page.keeper.session

    def board(self) -> Board:
        return self.session.game.board

    def look(self) -> Look:
        session = self.session
        return game_look(session.game, self._peek, session.save.recording.start)

    def position(self) -> Position:
        return self.session.game.position()

    def elapsed_ms(self) -> int:
        return self.session.elapsed_ms()

    def takes_moves(self) -> bool:
        return not (self.session.game.over or self.session.paused)

    def reading(self) -> Reading:
        session = self.session
        save, game = session.save, session.game
        state = "paused" if session.paused else game.state
        abilities = list(_ABILITIES.get(state, ["review"]))
        if save.recording.moves and not session.paused:
            abilities.append("undo")
        if save.undone and not session.paused:
            abilities.append("redo")
        if save.seed is None:
            abilities.append("layout")
        tags = [
            "Assisted" if save.assisted else "",
            "Win by Validate" if game.by_validate else "",
            "Not saved" if self._page.store.failing else "",
        ]
        return Reading(state, game.mines_left, [*abilities, "save"], tags)

    def move(self, kind: MoveKind, cell: int) -> None:
        page = self._page
        if page.jobs.running(DEALING):
            return
        if self.takes_moves():
            page.messages.clear()
        if not self.session.needs_deal(kind, cell):
            self._show(kind, self.session.play(kind, cell))
            return
        page.jobs.start(
            DEALING,
            self._deal(cell),
            lambda _: self._first_reveal(kind, cell),
            lambda error: page.commands.run("too_dense.ask", error, cell),
        )
        page.status.refresh()

    def take_help(self) -> None:
        self.session.take_help()
        self._page.keeper.store()
        self._page.status.refresh()

    def leave(self) -> None:
        self.session.pause(True)
        self._page.keeper.store_clock(paused=False)

    def say_result(self) -> None:
        game = self.session.game
        if game.over:
            self._page.messages.say(end_report(self.session), game.state)
            self._page.commands.run("verdict.tell")
        elif game.by_validate and game.safe_left == 0:
            self._page.messages.say("Every safe cell is open. Press Validate to win.")

    def validate(self) -> None:
        self.move("validate", 0)

    def cheat(self) -> None:
        self.take_help()
        self._set_peek(not self._peek)
        self._page.stage.repaint()
        self._page.messages.announce("Mines shown." if self._peek else "Mines hidden.")

    def undo(self) -> None:
        self._page.messages.clear()
        self.session.undo()
        self._page.keeper.store()
        self._page.stage.repaint()
        self._page.messages.announce("Move undone.")

    def redo(self) -> None:
        if self.session.save.undone:
            self._page.messages.clear()
            self._show(self.session.save.undone[0].kind, self.session.redo())

    def pause(self) -> None:
        self.set_paused(not self.session.paused, remember=True)
        if not self.session.paused:
            self._page.grid.focus(self._page.grid.cursor)

    def set_paused(self, paused: bool, remember: bool) -> None:
        """Only a pause that the player asked for outlasts a reload, which also hides the tab."""
        if self.session.game.state == "playing" and paused != self.session.paused:
            self.session.pause(paused)
            self._page.keeper.store_clock(paused and remember)
            self._page.stage.changed([])
            self._page.messages.announce("Paused." if paused else "Resumed.")

    def _deal(self, first: int) -> Task[None]:
        if self.session.save.no_guess:
            yield from importing("minesweeper.solver.packed.dealer")
        yield from self.session.deal(first)

    def _first_reveal(self, kind: MoveKind, cell: int) -> None:
        if self._peek:
            self._page.stage.repaint()
        self._show(kind, self.session.play(kind, cell))

    def _show(self, kind: MoveKind, rings: Rings) -> None:
        if not rings:
            return
        page, game, start = self._page, self.session.game, self.session.save.recording.start
        page.keeper.store()
        if start is not None and page.grid.painted[start] == "cell start":
            page.grid.paint([start], self.look())
        page.stage.changed(rings)
        if not game.over:
            page.messages.announce(move_report(game, kind, rings))
        self.say_result()

    def _set_peek(self, peek: bool) -> None:
        self._peek = peek
        by_id("cheat").setAttribute("aria-pressed", "true" if peek else "false")

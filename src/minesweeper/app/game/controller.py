"""The one owner of the match in play. Nothing else starts, changes, ends or leaves one."""

from typing import Literal, TypeAlias

from minesweeper.app.game.match import Match, Pause
from minesweeper.app.game.referee import Referee
from minesweeper.app.ports import Clock
from minesweeper.app.runner import TaskRunner
from minesweeper.app.signals import Signal
from minesweeper.base.tasks import Task
from minesweeper.formats.game_record import GameRecord
from minesweeper.rules.game import Game, Rings
from minesweeper.rules.layout import Layout, Seed
from minesweeper.rules.move import Move, MoveKind
from minesweeper.rules.position import Position
from minesweeper.solver.deal import deal
from minesweeper.solver.errors import TooDenseError
from minesweeper.solver.rulings import Decision, Reveal
from minesweeper.text.play import Assistance

# What becomes of a match that is left: it is kept to be resumed, given up for a new game, or
# replaced by the same game with other options.
Leaving: TypeAlias = Literal["kept", "given-up", "replaced"]


class Controller:
    """Changes the match and tells of it. Saving, the records and the board all listen."""

    def __init__(
        self, first: GameRecord, clock: Clock, runner: TaskRunner, referee: Referee
    ) -> None:
        self.match = Match(first, clock.now)
        self.started: Signal[Match] = Signal()
        self.dealt: Signal[Match] = Signal()
        self.laid_again: Signal[Match] = Signal()  # In a fair game, just before `moved`.
        self.too_dense: Signal[TooDenseError, Seed, int] = Signal()  # With the first cell.
        self.moved: Signal[Match, Rings] = Signal()
        self.wasted: Signal[Match] = Signal()  # A click changed nothing.
        self.ending: Signal[Match] = Signal()  # After `moved`: the last chance to mark it assisted.
        self.ended: Signal[Match] = Signal()  # After that.
        self.undid: Signal[Match] = Signal()
        self.became_assisted: Signal[Match] = Signal()
        self.help_taken: Signal[Match] = Signal()  # Even if it was assisted already.
        self.pause_changed: Signal[Match] = Signal()
        self.ticked: Signal[Match] = Signal()  # Its clock passed a whole second.
        self.left: Signal[Match, Leaving] = Signal()
        self._now = clock.now
        self._runner = runner
        self._referee = referee
        self._first_cell = 0  # Of the deal that is under way.
        self._ticker = clock.timer(self._tick)
        self._schedule_tick()

    @property
    def dealing(self) -> bool:
        return self._runner.is_running("deal")

    def start(self, game: GameRecord, leaving: Leaving) -> None:
        """Play this game in place of the last. If it is the same one, read anew, none is left."""
        self._runner.drop("deal")
        self._referee.drop()
        if game.id != self.match.id:
            self.left.emit(self.match, leaving)
        self.match = Match(game, self._now)
        self._schedule_tick()
        self.started.emit(self.match)

    def play(self, kind: MoveKind, cell: int, seen: Position | None = None) -> None:
        """Make a move, dealing first if it is the first reveal. During a deal, only flags count.

        A move that has waited for the referee comes with the position that the player had `seen`.
        """
        match = self.match
        if not match.takes_moves or (self.dealing and (kind != "flag" or cell == self._first_cell)):
            return
        if self._referee.is_busy:
            position = seen or match.game.position()
            self._referee.hold(lambda: self.play(kind, cell, position))
        elif isinstance(match.mines, Seed) and kind == "reveal" and not match.game.flags[cell]:
            self._first_cell = cell
            seed = match.mines
            dealing = self._deal(seed, cell)
            self._runner.start("deal", dealing, lambda dealt: self._reveal_first(dealt, seed, cell))
        elif match.quick_flags_for(kind, cell):
            self._announce_move(match.add_flags(match.quick_flags_for(kind, cell)))
        else:
            self._play_or_refer(kind, cell, seen)

    def undo(self) -> None:
        """Take back the last move, which may be one that is still being ruled on."""
        if self._referee.is_busy:
            self._referee.drop()
        elif self.match.moves and self.match.pause is None:
            self.mark_assisted("undo")
            self.match.take_move_back()
            self._schedule_tick()
            self.undid.emit(self.match)

    def redo(self) -> None:
        if self.match.undone and self.match.pause is None and not self._referee.is_busy:
            self._announce_move(self.match.put_move_back())

    def mark_assisted(self, reason: Assistance) -> None:
        if not self.match.assisted:
            self.match.set_assisted(reason)
            self.became_assisted.emit(self.match)
        self.help_taken.emit(self.match)

    def catch_up_with_clock(self, ms: int) -> None:
        """Move the clock on to the time that another tab has reached."""
        if self.match.game.state == "playing" and ms > self.match.elapsed_ms():
            self.match.advance_clock(ms)
            self._tick()

    def pause(self, reason: Pause) -> None:
        if self.match.running:
            self._referee.drop()  # No game may go on, or end, behind the cover.
            self._set_pause(reason)

    def resume(self) -> None:
        if self.match.pause is not None:
            self._set_pause(None)

    def _play_or_refer(self, kind: MoveKind, cell: int, seen: Position | None) -> None:
        """Play a move. If it opens cells in a fair game, that waits for the referee's decision."""
        match, game, fairness = self.match, self.match.game, self.match.options.fair
        targets = game.targets(Move(0, kind, cell)) if fairness else []

        def play(decision: Decision) -> None:
            if decision.layout is not match.mines:
                match.lay_mines_again(decision.layout, targets)
                self.laid_again.emit(match)
            if not decision.is_called_off:
                self._announce_move(match.add_move(kind, cell, decision.ruling))

        if fairness and targets and isinstance(game, Game):
            self._referee.decide(
                Reveal(game.position(), game.layout, targets, seen), fairness, play
            )
        else:
            self._announce_move(match.add_move(kind, cell))

    def _deal(self, seed: Seed, first: int) -> Task[Layout | TooDenseError]:
        match = self.match
        try:
            return (yield from deal(match.options, match.game.board, seed.number, first))
        except TooDenseError as error:
            return error

    def _reveal_first(self, dealt: Layout | TooDenseError, seed: Seed, cell: int) -> None:
        """Lay the dealt mines and reveal the first cell, or tell that none could be dealt."""
        if isinstance(dealt, TooDenseError):
            self.too_dense.emit(dealt, seed, cell)
            return
        self.match.lay_mines(dealt, cell)
        self.dealt.emit(self.match)
        self._announce_move(self.match.add_move("reveal", cell))

    def _announce_move(self, rings: Rings) -> None:
        """Emit what a move led to. One that changed no cell was wasted."""
        if rings:
            self._schedule_tick()
            self.moved.emit(self.match, rings)
            if self.match.game.over:
                self.ending.emit(self.match)
                self.ended.emit(self.match)
        else:
            self.wasted.emit(self.match)

    def _set_pause(self, pause: Pause | None) -> None:
        self.match.set_pause(pause)
        self._schedule_tick()
        self.pause_changed.emit(self.match)

    def _schedule_tick(self) -> None:
        if self.match.running:
            self._ticker.set(1000 - self.match.elapsed_ms() % 1000)
        else:
            self._ticker.clear()

    def _tick(self) -> None:
        self._schedule_tick()
        self.ticked.emit(self.match)

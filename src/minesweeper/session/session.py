"""The game being played: its moves, its clock, undo, and whether it still counts."""

from __future__ import annotations

from collections.abc import Callable

from minesweeper.base.tasks import Task
from minesweeper.rules.game import Rings
from minesweeper.rules.move import Move, MoveKind
from minesweeper.session.records import Records
from minesweeper.session.save import Save
from minesweeper.solver.deal import deal


class Session:
    """`save` is all the state there is; `game` is its moves, replayed."""

    def __init__(self, save: Save, clock: Callable[[], int], records: Records) -> None:
        self.save = save
        self.game = save.recording.replay()
        self.paused = False
        self.set_best_time = False
        self._clock = clock
        self._records = records
        self._running_since: int | None = None
        self._update_clock()

    def elapsed_ms(self) -> int:
        if self.game.state != "playing":
            return self.save.recording.time_ms()
        since = self._running_since
        return self.save.elapsed_ms + (0 if since is None else self._clock() - since)

    def snapshot(self) -> Save:
        """The save, with its clock brought up to date."""
        self._update_clock()
        return self.save

    def needs_deal(self, kind: MoveKind, cell: int) -> bool:
        return self.save.seed is not None and kind == "reveal" and not self.game.flags[cell]

    def deal(self, first: int) -> Task[None]:
        """Lay the mines for a first reveal at this cell."""
        save = self.save
        layout = yield from deal(save.options, self.game.board, save.seed or 0, first, self._clock)
        save.seed = None
        save.recording.layout = layout
        save.recording.start = first
        self.game = save.recording.replay()

    def play(self, kind: MoveKind, cell: int) -> Rings:
        """Make a move, unless it would change nothing. Deal first if it `needs_deal`."""
        if self.paused:
            return []
        waiting = self.game.state == "ready"
        move = Move(self.elapsed_ms(), kind, cell)
        rings = self.game.play(move)
        if rings:
            self.save.recording.moves.append(move)
            self.save.undone = []
            if waiting:
                self.save.elapsed_ms = 0
            self._update_clock()
            if self.game.over:
                self._count_result()
        return rings

    def undo(self) -> None:
        moves = self.save.recording.moves
        if moves and not self.paused:
            self.take_help()
            self.save.undone.insert(0, moves.pop())
            self.game = self.save.recording.replay()
            self._update_clock()

    def redo(self) -> Rings:
        """The move keeps its time, so redoing everything gives back the very same game."""
        if not self.save.undone or self.paused:
            return []
        move = self.save.undone.pop(0)
        self.save.recording.moves.append(move)
        rings = self.game.play(move)
        self._update_clock()
        return rings

    def pause(self, paused: bool) -> None:
        self.paused = paused and self.game.state == "playing"
        self._update_clock()

    def take_help(self) -> None:
        if not self.save.assisted and not self.game.over:
            self._records.end_streak(self.save.options)
        self.save.assisted = True

    def abandon(self) -> None:
        if self.game.state == "playing" and not self.save.assisted:
            self._records.end_streak(self.save.options)

    def _update_clock(self) -> None:
        """Bank the time that has run, and go on running only if the game does."""
        save, now = self.save, self._clock()
        if self._running_since is not None:
            save.elapsed_ms += now - self._running_since
        save.elapsed_ms = max(save.elapsed_ms, save.recording.time_ms())
        self._running_since = now if self.game.state == "playing" and not self.paused else None

    def _count_result(self) -> None:
        recording = self.save.recording
        clicks = len([move for move in recording.moves if move.kind in ("reveal", "chord")])
        if not self.save.assisted and not (clicks == 1 and self.game.safe_left == 0):
            time_ms = recording.time_ms()
            self.set_best_time = self._records.count(self.save.options, self.game, time_ms)

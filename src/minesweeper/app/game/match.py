"""One game that someone plays: an id, options, a seed or a layout, and timed moves."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, TypeAlias

from minesweeper.app.game.stopwatch import Stopwatch
from minesweeper.formats.game_record import GameRecord
from minesweeper.formats.save import Save
from minesweeper.rules.game import Game, Rings, VisibleGame
from minesweeper.rules.layout import Layout, Seed
from minesweeper.rules.move import Move, MoveKind, Ruling, RulingKind
from minesweeper.text.play import Assistance

Pause: TypeAlias = Literal["by-player", "away"]  # Only the first outlasts a reload.


class Match:
    """Anyone may read a match. Its `game` is its moves, replayed."""

    def __init__(self, record: GameRecord, now: Callable[[], int]) -> None:
        save = record.save
        self.id = record.id
        self.address = record.address  # The link that it belongs to, if any.
        self.origin = record.origin
        self.options = save.options
        self.mines = save.mines
        self.mines_moved = save.mines_moved
        self.start = save.start
        self.moves = save.moves[:]
        self.undone = save.undone[:]
        self.rulings = save.rulings
        self.assisted = save.assisted
        self.assisted_by: Assistance | None = None  # If it was not assisted from the start.
        self._last_useful = 0  # The index of the last move that changed anything.
        self.game = self._replay()
        self.pause: Pause | None = (
            "by-player" if record.paused and self.game.state == "playing" else None
        )
        self._stopwatch = Stopwatch(now, save.elapsed_ms)
        self._adjust_clock()

    def __repr__(self) -> str:
        return f"<Match {self.id}: {self.options.size}, {self.game.state}, {len(self.moves)} moves>"

    @property
    def running(self) -> bool:
        return self.game.state == "playing" and self.pause is None

    @property
    def takes_moves(self) -> bool:
        return not self.game.over and self.pause is None

    @property
    def started(self) -> bool:
        return bool(self.moves or self.undone)

    @property
    def in_progress(self) -> bool:
        return self.started and not self.game.over

    @property
    def last_useful_move(self) -> Move:
        return self.moves[self._last_useful]

    def elapsed_ms(self) -> int:
        return self._stopwatch.read() if self.game.state == "playing" else self._last_move_ms()

    def quick_flags_for(self, kind: MoveKind, cell: int) -> list[int]:
        """Return the cells that this press flags, if the game has quick flags."""
        is_quick = self.options.quick_flags and kind != "validate"
        return self.game.plain_mines_around(cell) if is_quick else []

    def to_save(self) -> Save:
        return Save(
            self.options,
            self.mines,
            self.moves[:],
            self.undone[:],
            self.start,
            self._stopwatch.read(),
            self.assisted,
            self.mines_moved,
            self.rulings,
        )

    def to_record(self) -> GameRecord:
        """Return the match as it is stored, with the time that its clock shows."""
        save = replace(self.to_save(), elapsed_ms=self.elapsed_ms())
        return GameRecord(self.id, save, self.address, paused=self.pause == "by-player")

    # Only the controller calls these.

    def lay_mines(self, layout: Layout, first: int) -> None:
        self.mines, self.start = layout, first
        self.game = self._replay()

    def lay_mines_again(self, layout: Layout, targets: list[int]) -> None:
        """Change to a layout that fits all that is open, just before `targets` are revealed."""
        self.mines = layout
        if isinstance(self.game, Game):
            self.game.layout = layout
        if self.start is not None and layout.has_mine(self.start):  # The player began elsewhere.
            self.start = (self.game.open_cells() + targets)[0]

    def add_move(self, kind: MoveKind, cell: int, ruling: RulingKind | None = None) -> Rings:
        """Play a move, and return the cells that it changed.

        A wasted move is recorded too, unless the game has not begun or there are moves to redo.
        """
        was_ready = self.game.state == "ready"
        move = Move(self.elapsed_ms(), kind, cell)
        rings = self.game.play(move)
        if rings or not (was_ready or self.undone):
            self._forget_undone()
            self.rulings += (Ruling(len(self.moves), ruling),) if ruling else ()
            self._append(move, rings)
            if was_ready:
                self._stopwatch.reset()
            self._adjust_clock()
        return rings

    def add_flags(self, cells: list[int]) -> Rings:
        """Flag these cells in one press. Each is a move of its own, so any reader can replay it."""
        ms = self.elapsed_ms()
        self._forget_undone()
        for cell in cells:
            move = Move(ms, "flag", cell)
            self._append(move, self.game.play(move))
        return [cells]

    def take_move_back(self) -> None:
        """Undo the last move that changed anything, and the wasted ones after it."""
        kept = self._last_useful
        while kept > 0 and self._are_one_press(self.moves[kept - 1], self.moves[kept]):
            kept -= 1
        self.moves, self.undone = self.moves[:kept], self.moves[kept:] + self.undone
        self.game = self._replay()
        self._adjust_clock()

    def put_move_back(self) -> Rings:
        """Redo a move at its old time, so that redoing everything gives the very same game."""
        rings: Rings = []
        # Take one move that changes something, and the wasted ones around it.
        while self.undone and (not rings or self._goes_with_last_move(self.undone[0])):
            move = self.undone.pop(0)
            changed = self.game.play(move)
            self._append(move, changed)
            rings += changed
        self._adjust_clock()
        return rings

    def set_pause(self, pause: Pause | None) -> None:
        self.pause = pause
        self._adjust_clock()

    def advance_clock(self, ms: int) -> None:
        self._stopwatch.adjust(ms, self.running)

    def set_assisted(self, reason: Assistance) -> None:
        self.assisted, self.assisted_by = True, reason

    def _forget_undone(self) -> None:
        if self.undone:
            self.undone = []
            self.rulings = tuple([r for r in self.rulings if r.index < len(self.moves)])

    def _goes_with_last_move(self, move: Move) -> bool:
        return self.game.would_waste(move) or self._are_one_press(self.moves[-1], move)

    def _are_one_press(self, first: Move, second: Move) -> bool:
        """Tell whether both moves are quick flags that were set at once."""
        are_flags = first.kind == second.kind == "flag" and first.cell != second.cell
        return self.options.quick_flags and are_flags and first.ms == second.ms > 0

    def _replay(self) -> VisibleGame:
        """Build the game from the moves, and note which was the last to change anything."""
        options, mines = self.options, self.mines
        game = (
            VisibleGame(options.board(), options.size.mines)
            if isinstance(mines, Seed)
            else Game(mines, options.by_validate)
        )
        self._last_useful = 0
        for index in range(len(self.moves)):  # Profiled: `enumerate` slows a long game's Undo.
            if game.play(self.moves[index]):
                self._last_useful = index
        return game

    def _append(self, move: Move, rings: Rings) -> None:
        if rings:
            self._last_useful = len(self.moves)
        self.moves.append(move)

    def _last_move_ms(self) -> int:
        return self.moves[-1].ms if self.moves else 0

    def _adjust_clock(self) -> None:
        self._stopwatch.adjust(self._last_move_ms(), self.running)

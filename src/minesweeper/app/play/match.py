"""One game that someone plays: an id, options, a seed or a layout, and timed moves."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from minesweeper.app.play.stopwatch import Stopwatch
from minesweeper.formats.save import Save
from minesweeper.rules.game import Game, Rings, VisibleGame
from minesweeper.rules.layout import Layout, Seed
from minesweeper.rules.move import Move, MoveKind

Pause: TypeAlias = Literal["by-player", "away"]  # Only the first outlasts a reload.


class Match:
    """`game` is its moves, replayed: a `Game` once the mines are laid. Anyone may read it."""

    def __init__(
        self, match_id: str, address: str, save: Save, now: Callable[[], int], paused: bool = False
    ) -> None:
        self.id = match_id
        self.address = address  # The link that it belongs to, if any.
        self.options = save.options
        self.mines = save.mines
        self.mines_moved = save.mines_moved
        self.start = save.start
        self.moves = save.moves[:]
        self.undone = save.undone[:]
        self.assisted = save.assisted
        self.game = self._replay()
        self.pause: Pause | None = "by-player" if paused and self.game.state == "playing" else None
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
    def in_progress(self) -> bool:
        return bool(self.moves or self.undone) and not self.game.over

    def elapsed_ms(self) -> int:
        return self._stopwatch.read() if self.game.state == "playing" else self._last_move_ms()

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
        )

    # Only the controller calls these.

    def lay_mines(self, layout: Layout, first: int) -> None:
        self.mines, self.start = layout, first
        self.game = self._replay()

    def add_move(self, kind: MoveKind, cell: int) -> Rings:
        """Unless it would change nothing."""
        waiting = self.game.state == "ready"
        move = Move(self.elapsed_ms(), kind, cell)
        rings = self.game.play(move)
        if rings:
            self.moves.append(move)
            self.undone = []
            if waiting:
                self._stopwatch.reset()
            self._adjust_clock()
        return rings

    def take_move_back(self) -> None:
        self.undone.insert(0, self.moves.pop())
        self.game = self._replay()
        self._adjust_clock()

    def put_move_back(self) -> Rings:
        """It keeps its time, so redoing everything gives back the very same game."""
        self.moves.append(self.undone.pop(0))
        rings = self.game.play(self.moves[-1])
        self._adjust_clock()
        return rings

    def set_pause(self, pause: Pause | None) -> None:
        self.pause = pause
        self._adjust_clock()

    def set_assisted(self) -> None:
        self.assisted = True

    def _replay(self) -> VisibleGame:
        options, mines = self.options, self.mines
        game = (
            VisibleGame(options.board(), options.size.mines)
            if isinstance(mines, Seed)
            else Game(mines, options.by_validate)
        )
        for move in self.moves:
            game.play(move)
        return game

    def _last_move_ms(self) -> int:
        return self.moves[-1].ms if self.moves else 0

    def _adjust_clock(self) -> None:
        self._stopwatch.adjust(self._last_move_ms(), self.running)

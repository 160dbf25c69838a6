"""Hypothesis strategies for layouts, games and positions."""

from hypothesis import strategies as st

from minesweeper.base.rng import Rng
from minesweeper.base.tasks import finish
from minesweeper.rules.game import Game
from minesweeper.rules.layout import MINE, Layout, scatter
from minesweeper.rules.move import Move
from minesweeper.rules.position import HIDDEN, Position
from minesweeper.rules.recording import Recording
from minesweeper.rules.shapes import SHAPES

seeds = st.integers(0, 10**9)


@st.composite
def boards(draw, longest=12, shapes=tuple(SHAPES)):
    side = st.integers(1, longest)
    return SHAPES[draw(st.sampled_from(shapes))](draw(side), draw(side))


@st.composite
def layouts(draw, **limits):
    board = draw(boards(**limits))
    count = draw(st.integers(0, board.area // 3) | st.integers(0, board.area - 1))
    return Layout(board, finish(scatter(board, count, [], Rng(draw(seeds)))))


@st.composite
def recordings(draw, **limits):
    layout = draw(layouts(**limits))
    start = layout.safe_start()
    recording, game = Recording(layout, [], start), Game(layout)
    cells = st.integers(0, layout.board.area - 1)
    later = st.tuples(st.integers(1, 40), st.sampled_from(["reveal", "flag", "chord"]), cells)
    for wait, kind, cell in [(0, "reveal", start), *draw(st.lists(later, max_size=12))]:
        if not game.over:
            recording.moves.append(Move(recording.time_ms() + 10 * wait, kind, cell))
            game.play(recording.moves[-1])
    return recording


@st.composite
def positions(draw):
    """Small enough to solve by trying every layout; any safe cells may be open."""
    layout = draw(layouts(longest=4))
    clues = [n if n != MINE and draw(st.booleans()) else HIDDEN for n in layout.numbers]
    flags = [clue == HIDDEN and draw(st.booleans()) for clue in clues]
    return Position(layout.board, len(layout.mines), clues, flags)

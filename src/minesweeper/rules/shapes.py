"""The board shapes, by the name that saves and addresses use."""

from __future__ import annotations

from minesweeper.rules.board import Board
from minesweeper.rules.wrapped import WrappedBoard

SHAPES = {shape.shape: shape for shape in (Board, WrappedBoard)}

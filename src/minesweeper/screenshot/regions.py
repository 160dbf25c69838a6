"""Splits the blank cells into regions, each of which is either all hidden or all open.

A 0 never touches a hidden cell. So blank cells that touch are of one kind, however they are shaded
or chequered. Only a lifted flag can leave an exception, and its look then gives it away.
"""

from minesweeper.base.tasks import Task
from minesweeper.rules.board import Board
from minesweeper.screenshot.tiles import SAME_LOOK, Tile, look_gap

_SAME_KIND = 48  # Cells that touch are of one kind, if their looks differ no more than this.
_NONE = -1


def find_regions(board: Board, tiles: list[Tile], blank: list[int]) -> Task[list[list[int]]]:
    """Return the regions, the largest first."""
    patches, patch_of = yield from _patches(board, tiles, blank)
    waiting = list(range(len(patches)))
    regions = []
    while waiting:
        yield 0.5
        sizes = [len(patches[patch]) for patch in waiting]
        smallest = waiting.pop(sizes.index(min(sizes)))
        host = _most_touched(board, tiles, patches[smallest], patch_of)
        if host in waiting:
            patches[host] += patches[smallest]
            for cell in patches[smallest]:
                patch_of[cell] = host
        else:
            regions.append(patches[smallest])
    return regions[::-1]


def _patches(
    board: Board, tiles: list[Tile], blank: list[int]
) -> Task[tuple[list[list[int]], list[int]]]:
    """Join the cells that touch and look the same. Return the patches, and each cell's index."""
    patches: list[list[int]] = []
    patch_of, is_left = [_NONE] * board.area, [False] * board.area
    for cell in blank:
        is_left[cell] = True
    for first in blank:
        patch = [first] if is_left[first] else []
        is_left[first] = False
        for cell in patch:
            yield 0.0
            patch_of[cell] = len(patches)
            for other in board.neighbours(cell):
                if is_left[other] and look_gap(tiles[cell], tiles[other]) <= SAME_LOOK:
                    is_left[other] = False
                    patch.append(other)
        patches += [patch] if patch else []
    return patches, patch_of


def _most_touched(board: Board, tiles: list[Tile], patch: list[int], patch_of: list[int]) -> int:
    """Return the other patch that most of these cells touch, if at least a quarter of them do."""
    sample, own, touched = patch[:: 1 + len(patch) // 24], patch_of[patch[0]], []
    for cell in sample:
        hosts: list[int] = []
        for other in board.neighbours(cell):
            host = patch_of[other]
            is_new = host != _NONE and host != own and host not in hosts
            if is_new and look_gap(tiles[cell], tiles[other]) <= _SAME_KIND:
                hosts.append(host)
        touched += hosts
    most = max(touched, key=touched.count, default=_NONE)
    return most if 4 * touched.count(most) >= len(sample) else _NONE

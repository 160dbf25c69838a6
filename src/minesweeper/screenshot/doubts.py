"""Takes a second look at a reading: by the cells' rims, by the rules, and by the solver."""

from minesweeper.base.tasks import Task
from minesweeper.rules.board import Board
from minesweeper.rules.excerpt import Excerpt, Side
from minesweeper.screenshot.conflicts import find_conflicts
from minesweeper.screenshot.looks import Look, letters_of
from minesweeper.screenshot.tiles import SAME_LOOK, Tile, gap_to_nearest, samples_of
from minesweeper.solver.contradictions import find_contradiction

_HIDDEN_RIM = 30
_MOST_RETRIED = 8
_BLAMED_SHARE = 0.2  # With so many of its cells in conflicts, a whole look is in doubt.


def flags_by_rim(drawn: list[Look], blank: list[Look], tiles: list[Tile]) -> list[Look]:
    """Take a glyph for a flag if its cell looks far more hidden than open."""
    surely_hidden = [look for look in blank if look.letter == "H" and look.is_sure]
    hidden = samples_of(tiles, [cell for look in surely_hidden for cell in look.cells])

    def second_look(look: Look) -> Look:
        others = [other for other in drawn + blank if other.letter not in (look.letter, "H", "F")]
        opened = [tiles[other.cells[0]] for other in others if other.is_sure]
        tile = tiles[look.cells[0]]
        to_hidden = gap_to_nearest(tile, hidden)
        if look.letter == "H" or not opened or to_hidden > _HIDDEN_RIM:
            return look
        if 2 * to_hidden + SAME_LOOK >= gap_to_nearest(tile, opened):
            return look
        if look.rival == "H":  # Its ink is so faint that it is only the cell's own texture.
            return Look(look.cells, "H", is_sure=True)
        was_number = look.is_sure and look.letter != "F"
        return Look(look.cells, "F", not was_number, look.letter if was_number else "")

    return [second_look(look) for look in drawn]


def settle_by_rules(board: Board, looks: list[Look], cut: tuple[Side, ...]) -> Task[list[Look]]:
    """Try the rival of each unsure look. Take it if it fits better, and trust one that beats it."""
    settled = looks[:]
    in_doubt = [index for index, look in enumerate(looks) if look.rival and not look.is_sure]
    for index in in_doubt[:_MOST_RETRIED]:
        yield 1.0
        look = settled[index]
        swapped = [*settled, Look(look.cells, look.rival, is_sure=False)]
        before = len(find_conflicts(board, letters_of(board, settled), cut))
        after = len(find_conflicts(board, letters_of(board, swapped), cut))
        if after < before:
            settled[index] = swapped[-1]
        elif before == 0 and after >= 3 and look.letter.isdigit():
            settled[index] = Look(look.cells, look.letter, is_sure=True)
    return settled


def find_all_conflicts(excerpt: Excerpt) -> Task[list[int]]:
    plain = find_conflicts(excerpt.board, list(excerpt.letters), excerpt.cut)
    if plain:
        return plain
    places = excerpt.places()
    return [places.index(clue) for clue in (yield from find_contradiction(excerpt.position()))]


def unsure_cells(board: Board, looks: list[Look], conflicts: list[int]) -> list[int]:
    """List the cells of the unsure looks, and those that may be to blame for a conflict."""
    letters = letters_of(board, looks)
    near = {cell for clue in conflicts for cell in [clue, *board.neighbours(clue)]}
    unsure = set(conflicts) | {cell for cell in near if letters[cell] != "0"}
    is_garbled = sum([len(look.cells) for look in looks if not look.is_sure]) > board.area / 4
    for look in looks:
        blamed = len([cell for cell in look.cells if cell in near])
        is_blank = look.letter in ("0", "H")  # These were named by the glyphs around them.
        most = 0 if look.letter == "0" and set(conflicts) & set(look.cells) else _BLAMED_SHARE
        if not look.is_sure or blamed > most * len(look.cells) or (is_blank and is_garbled):
            unsure.update(look.cells)
    return sorted(unsure)

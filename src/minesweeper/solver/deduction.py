"""What follows from one clue, or from two. The dealer, the odds and the review all run on this.

Sets of cells and counts per cell are packed integers: see `lanes`. To compare two counts in every
cell at once, add 8 to their difference and read each digit's top bit.
"""

from __future__ import annotations

from minesweeper.rules.position import Position
from minesweeper.solver.lanes import Lanes, lanes_for

UNKNOWN, MINED, SAFE, OPEN = "0", "1", "2", "3"
MAX_ROUNDS = 16


class Constraint:
    """Exactly `need` of `cells` are mines, because of the number on `clue`."""

    def __init__(self, clue: int, cells: list[int], need: int) -> None:
        self.clue = clue
        self.cells = cells
        self.need = need


class Deduction:
    """Every cell is in one of three sets: unknown, mined or clear. Some clear cells are opened.

    Numbers are only ever read on opened cells.
    """

    def __init__(self, lanes: Lanes, mine_count: int, opened: int) -> None:
        self.lanes = lanes
        self.mine_count = mine_count
        self.unknown = lanes.all - opened
        self.mined = 0
        self.clear = opened
        self.opened = opened
        self._numbers = 0
        self._until_satisfied = 0  # 8 less each clue's mines, as a bias.
        self._until_filled = 0  # 8 less each clue's safe neighbours, as a bias.
        self._compared = lanes.all * 8  # Each clue's unknown neighbours when last tried in pairs.

    def set_numbers(self, numbers: int, cells: int) -> None:
        """Give the numbers of these cells, which include all that are or will be opened."""
        lanes = self.lanes
        changed = (self._numbers ^ numbers) | (self._numbers ^ numbers) >> 1
        changed = (changed | changed >> 2) & lanes.all
        self._compared = self._compared & ~(changed * 15) | changed * 8
        self._numbers = numbers
        self._until_satisfied = lanes.bias(cells * 8 - numbers)
        self._until_filled = lanes.bias(cells * 8 + numbers - (lanes.degrees & cells * 15))

    def supposing(self, safe: int, number: int | None = None) -> Deduction:
        """A copy in which these unknown cells are safe, and show `number` if that is given."""
        opened = self.opened if number is None else self.opened + safe
        twin = Deduction(self.lanes, self.mine_count, opened)
        twin.mined = self.mined
        twin.clear = self.clear + safe
        twin.unknown = self.unknown - safe
        twin.set_numbers(self._numbers + safe * (number or 0), opened)
        return twin

    def unknown_count(self) -> int:
        return self.lanes.count(self.unknown)

    def mines_left(self) -> int:
        return self.mine_count - self.lanes.count(self.mined)

    def states(self) -> str:
        """UNKNOWN, MINED, SAFE (clear but hidden) or OPEN for each cell."""
        return self.lanes.digits(self.mined + self.clear * 2 + self.opened)

    def frontier(self) -> int:
        """The clues that still touch an unknown cell."""
        return self.lanes.touching(self.unknown, self.opened)

    def follow_single_clues(self, reveal: bool = False) -> int:
        """Settle what clues say one at a time; with `reveal`, open what turns out safe.

        Returns how many rounds settled something. At MAX_ROUNDS there may be more to come.
        """
        reach_eight = self.lanes.reach_eight
        any_bias = self.lanes.any_bias
        until_filled = self._until_filled
        until_satisfied = self._until_satisfied
        unknown = self.unknown
        mined = self.mined
        clear = self.clear
        opened = clear if reveal else self.opened
        rounds = 0
        while rounds < MAX_ROUNDS:
            mines = reach_eight(reach_eight(clear, until_filled) & opened, any_bias) & unknown
            if mines != 0:
                mined = mined + mines
                unknown = unknown - mines
            safe = reach_eight(reach_eight(mined, until_satisfied) & opened, any_bias) & unknown
            if safe == 0:  # New mines alone cannot prove more mines.
                break
            clear = clear + safe
            unknown = unknown - safe
            if reveal:
                opened = clear
            rounds = rounds + 1
        self.unknown = unknown
        self.mined = mined
        self.clear = clear
        self.opened = opened
        return rounds

    def follow_a_pair(self) -> bool:
        """Settle what some two clues say together. False if no two say anything.

        Two clues settle their unshared cells when the shared ones must hold all the mines that one
        still needs and all the safe cells that the other still has.
        """
        lanes = self.lanes
        around = lanes.around
        unknown = self.unknown
        rooms = around(unknown)
        frontier = lanes.nonzero(rooms) & self.opened
        needs = self._needs(frontier)
        safes = (rooms & frontier * 15) - needs
        less_needs = frontier * 8 - needs
        less_safes = frontier * 8 - safes

        def reaching(excess: int, least: int) -> int:
            """The clues whose digit in `excess` is 8 + `least` or more."""
            return (excess & (excess >> 3 & frontier) * 7) + frontier * (8 - least) >> 3

        pending = untried = lanes.nonzero(self._compared - rooms) & frontier
        partners = 0
        while untried != 0 and partners == 0:
            place = untried.bit_length() - 1
            clue = 1 << place
            own = lanes.touching(clue, unknown)
            shared = around(own)
            smaller = reaching(shared + less_needs, safes >> place & 15)
            larger = reaching(shared + less_safes, needs >> place & 15)
            partners = (smaller ^ larger) & frontier  # A clue with the same cells is in both.
            if partners == 0:
                untried = untried - clue
            else:
                partner = partners & -partners
                theirs = lanes.touching(partner, unknown)
                full = (own if smaller & partner != 0 else theirs) - (own & theirs)
                self.mined = self.mined + full
                self.clear = self.clear + (own ^ theirs) - full
                self.unknown = unknown - (own ^ theirs)
        self._compared = self._compared - (self._compared - rooms & (pending - untried) * 15)
        return partners != 0

    def broken_clue(self) -> int | None:
        """A clue with too many mines around it, or too many safe cells."""
        lanes = self.lanes
        over = lanes.exceeding(lanes.around(self.mined), self._numbers)
        short = lanes.exceeding(self._numbers, lanes.around(self.mined + self.unknown))
        broken = (over | short) & self.opened
        return lanes.cells(broken)[0] if broken != 0 else None

    def constraints(self) -> list[Constraint]:
        """What the clues still say about the unknown cells."""
        lanes = self.lanes
        steps = lanes.board.steps
        frontier = self.frontier()
        needs = lanes.digits(self._needs(frontier))
        unknown = [False] * lanes.board.area
        for cell in lanes.cells(lanes.touching(frontier, self.unknown)):
            unknown[cell] = True
        return [
            Constraint(clue, [clue + s for s in steps[clue] if unknown[clue + s]], int(needs[clue]))
            for clue in lanes.cells(frontier)
        ]

    def _needs(self, clues: int) -> int:
        mask = clues * 15
        return (self._numbers & mask) - (self.lanes.around(self.mined) & mask)


def read(position: Position) -> Deduction:
    """Take in a position's numbers and its mine total, and nothing else of it."""
    lanes = lanes_for(position.board)
    packed = lanes.pack(position.shown)
    hidden = packed >> 3 & packed & lanes.all  # HIDDEN packs as f.
    deduction = Deduction(lanes, position.mine_count, lanes.all - hidden)
    deduction.set_numbers(packed - hidden * 15, deduction.opened)
    return deduction

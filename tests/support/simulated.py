"""Players with a human's uneven pace, each sound or with one planted weakness."""

import random
from dataclasses import dataclass

from minesweeper.base.tasks import finish
from minesweeper.coaching.breakdown import break_down
from minesweeper.coaching.costs import costs_of
from minesweeper.coaching.moments import find_moments
from minesweeper.rules.game import Game
from minesweeper.rules.move import Move
from minesweeper.rules.options import Options
from minesweeper.rules.recording import Recording
from minesweeper.rules.size import parse_size
from minesweeper.solver.analysis import analyse
from minesweeper.solver.hint import find_hint
from minesweeper.solver.review import review
from tests.support.dealing import dealt


@dataclass(frozen=True)
class Habits:
    """The defaults are sound. Times are in routine clicks, and rates are chances."""

    pace_ms: int = 300
    chords: bool = False  # Flags and chords wherever that saves clicks.
    jump: float = 2.6
    pattern: float = 1.6
    guess: float = 1.7  # Before a guess close by. The time before any far click is searching.
    waste_rate: float = 0.08
    flags_all: bool = False
    slow_at: str = ""  # A skill or a pattern, which takes 3.5 s more.
    slip_rate: float = 0
    opening_clicks: int = 0
    oversight_rate: float = 0  # Of guessing beside a safe cell that takes more than one clue.
    guesses_anywhere: bool = False
    is_lucky: bool = False  # No forced guess loses.


SOUND = {
    "no flags": Habits(),
    "chords": Habits(chords=True),
    "slow and steady": Habits(pace_ms=1100, chords=True),
}
# By the cause that the advice should name.
WEAK = {
    "searching": Habits(jump=6),
    "waste": Habits(waste_rate=0.35),
    "flags": Habits(flags_all=True),
    "patterns": Habits(pattern=6),
    "guessing": Habits(guess=20),
    "slip": Habits(slip_rate=0.01),
    "risk": Habits(opening_clicks=4),
    "missed": Habits(oversight_rate=0.4),
    "poor-guess": Habits(guesses_anywhere=True),
}


def costs_of_game(recording):
    breakdown = finish(break_down(finish(review(recording))))
    return costs_of(breakdown, finish(find_moments(breakdown)))


def simulated_game(seed, habits=SOUND["no flags"], size="10x10/21"):
    player = _Player(seed, habits, size)
    while not player.game.over:
        player.take_turn()
    played_at = f"2026-01-01T{10 + seed // 60 % 10}:{seed % 60:02}:00"
    return Recording(player.game.layout, player.moves, 0, player="Sim", played_at=played_at)


class _Player:
    def __init__(self, seed, habits, size):
        self.habits, self.rng = habits, random.Random(seed)
        self.game = Game(dealt(Options(parse_size(size)), seed, 0))
        self.board = self.game.board
        self.form = self.rng.lognormvariate(0, 0.1)  # Some games go better than others.
        self.moves = [Move(0, "reveal", 0)]
        self.game.play(self.moves[0])
        for _ in range(habits.opening_clicks):
            self.add("reveal", self.rng.choice(self.hidden()), 1)

    def take_turn(self):
        analysis = finish(analyse(self.game.position()))
        settled = finish(analysis.easiest_with_safe_cell())
        if settled is None:
            self.guess(analysis)
            return
        cell = self.nearest(settled.safe)
        around = self.board.neighbours(cell)
        if settled.skill != "one-clue":
            self.work_out(analysis, settled.skill, cell)
        elif self.rng.random() < self.habits.slip_rate and (mines := {*around} & {*settled.mines}):
            self.play("reveal", min(mines), 0.4)
        else:
            for mine in settled.mines if self.habits.flags_all else []:
                if self.board.distance(mine, cell) <= 2 and not self.game.flags[mine]:
                    self.play("flag", mine, 1)
            self.open_plainly(cell, settled)

    def open_plainly(self, cell, settled):
        for clue in self.board.neighbours(cell) if self.habits.chords else []:
            hidden = self.game.position().hidden_around(clue) if self.game.shown[clue] > 0 else []
            safe = [other for other in hidden if other in settled.safe]
            mines = [other for other in hidden if other in settled.mines]
            to_flag = [mine for mine in mines if not self.game.flags[mine]]
            if len(safe + mines) == len(hidden) and len(safe) > len(to_flag) + 1:
                for mine in to_flag:
                    self.play("flag", mine, 1.2)
                self.play("chord", clue, 1)
                return
        self.play("reveal", cell, 1)

    def work_out(self, analysis, skill, cell):
        habits = self.habits
        if self.rng.random() < habits.oversight_rate:
            undecided = self.undecided(analysis)
            beside = [other for other in undecided if self.board.distance(other, cell) <= 2]
            if beside:
                self.play("reveal", self.rng.choice(beside), 1)
                return
        is_slow = False
        if habits.slow_at:
            proof = finish(find_hint(self.game.position(), self.moves[-1].cell))
            cell, is_slow = proof.cell, habits.slow_at in (skill, proof.pattern)
        self.play("reveal", cell, habits.pattern + is_slow * 3500 / habits.pace_ms)

    def guess(self, analysis):
        weighing, cells = finish(analysis.weighing()), self.undecided(analysis)
        if self.habits.is_lucky:
            cells = [cell for cell in cells if not self.game.layout.has_mine(cell)]
        lowest = min(map(weighing.chance, cells))
        cell = self.nearest([cell for cell in cells if weighing.chance(cell) == lowest])
        if self.habits.guesses_anywhere:
            cell = self.nearest(cells)
        is_near = self.board.distance(self.moves[-1].cell, cell) < 4
        self.play("reveal", cell, self.habits.guess if is_near else 1)

    def play(self, kind, cell, time):
        if self.rng.random() < self.habits.waste_rate and self.game.shown[self.moves[-1].cell] >= 0:
            self.add("reveal", self.moves[-1].cell, 0.7)
        is_far = self.board.distance(self.moves[-1].cell, cell) >= 4
        self.add(kind, cell, time + is_far * (self.habits.jump - 1))

    def add(self, kind, cell, time):
        if not self.game.over:
            ms = self.habits.pace_ms * self.form * time * self.rng.lognormvariate(0, 0.45)
            self.moves.append(Move(self.moves[-1].ms + round(ms), kind, cell))
            self.game.play(self.moves[-1])

    def hidden(self):
        return [cell for cell, number in enumerate(self.game.shown) if number < 0]

    def undecided(self, analysis):
        weighing = finish(analysis.weighing())
        return [cell for cell in self.hidden() if 0 < weighing.chance(cell) < 1]

    def nearest(self, cells):
        return min(cells, key=lambda cell: (self.board.distance(self.moves[-1].cell, cell), cell))

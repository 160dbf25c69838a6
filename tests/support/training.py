"""Answers puzzles, and plays games as a player with one weakness would."""

from minesweeper.base.rng import Rng
from minesweeper.base.tasks import finish
from minesweeper.rules.game import Game
from minesweeper.rules.move import Move
from minesweeper.rules.options import Options
from minesweeper.rules.recording import Recording
from minesweeper.rules.size import parse_size
from minesweeper.solver.answers import Proof
from minesweeper.solver.hint import find_hint
from minesweeper.solver.odds import find_odds
from tests.support.app import Profile
from tests.support.dealing import dealt

PACE_MS = {"one-clue": 300, "two-clue": 640, "group": 1300, "count": 1500}
HOUR = 3_600_000
DAY = 24 * HOUR


class StillDate:
    """Dates that move only when told to."""

    now = 1_800_000_000_000

    def __next__(self):
        return self.now


def profile_with_still_date(first_seed=1):
    profile = Profile(first_seed=first_seed)
    profile.dates = StillDate()
    return profile


def hours_until_due(app):
    """Lets the hours pass until something is there to revisit, but no more than 2,000."""
    hours = 0
    while not app.train.exercises.to_revisit() and hours < 2000:
        app.profile.dates.now += HOUR
        hours += 1
    return hours


def win_daily(app):
    app.input.click(app.match.start)
    app.clock.run_for(1500)
    for place in app.hidden_safe_cells():
        app.input.move("reveal", app.stage.view.board.cell_at(*place))


def puzzle_of(app):
    return app.stage.scene.exercise.puzzle


def wrong_cell(app):
    position, answers = puzzle_of(app).position, app.stage.scene.exercise.solution.answers
    cells = range(position.board.area)
    return next(
        c for c in cells if position.shown[c] < 0 and not position.flags[c] and c not in answers
    )


def answer(app, rightly=True):
    """Up to the point where the next puzzle is offered."""
    app.input.click(app.stage.scene.exercise.solution.answers[0] if rightly else wrong_cell(app))
    if app.stage.prompt.main.label == "Show the proof":
        app.stage.prompt.take_main()


def simulated_game(seed, weakness=None, how="slow", size="10x10/21"):
    """Every guess is lucky. At the weakness the player is 3.5 s slower, or else guesses nearby."""
    layout, rng = dealt(Options(parse_size(size)), seed, 0), Rng(seed)
    game, moves = Game(layout), []

    def play(cell, ms):
        if game.shown[cell] < 0:
            moves.append(
                Move(
                    moves[-1].ms + ms * (70 + rng.below(60)) // 100 if moves else 0, "reveal", cell
                )
            )
            game.play(moves[-1])

    play(0, 0)
    while not game.over:
        position = game.position()
        hint = finish(find_hint(position, moves[-1].cell))
        chances = finish(find_odds(position)).chances
        lucky = [
            cell for cell, chance in enumerate(chances) if chance and not layout.has_mine(cell)
        ]
        if not isinstance(hint, Proof):
            play(min(lucky, key=chances.__getitem__), 1500)
        elif weakness in (hint.skill, hint.pattern) and how == "careless" and lucky:
            play(min(lucky, key=lambda cell: _gap(layout.board, cell, hint.cell)), 500)
        else:
            is_slow = weakness in (hint.skill, hint.pattern) and how == "slow"
            play(hint.cell, PACE_MS[hint.skill] + 3500 * is_slow)
            for cell in hint.safe:
                play(cell, PACE_MS["one-clue"])
    return Recording(layout, moves, 0, player="Sim", played_at=f"2026-01-01T10:{seed % 60:02}:00")


def _gap(board, first, second):
    return sum(abs(a - b) for a, b in zip(board.locate(first), board.locate(second), strict=True))

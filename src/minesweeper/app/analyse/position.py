"""A position from elsewhere. It takes no moves, only Hint and Odds."""

from minesweeper.app.stage.prompt import Offer
from minesweeper.app.stage.scene import Control, Scene, SceneName
from minesweeper.app.stage.stage import Stage
from minesweeper.base.errors import InputError
from minesweeper.rules.game import game_from_position
from minesweeper.rules.move import MoveKind
from minesweeper.rules.position import Position
from minesweeper.solver.errors import ImpossibleError
from minesweeper.solver.odds import find_odds
from minesweeper.text.files import only_a_position
from minesweeper.text.instruments import Tag


class PositionScene(Scene):
    name: SceneName = "position"
    controls: tuple[Control, ...] = ("leave", "hint", "odds")
    tags: tuple[Tag, ...] = ("position",)

    def __init__(self, stage: Stage, position: Position) -> None:
        self.game = game_from_position(position)
        self._stage = stage

    def move(self, _kind: MoveKind, _cell: int, /) -> None:
        self._stage.messages.say(only_a_position())

    def reopen(self) -> None:
        self._stage.show(self)


def show_position(
    stage: Stage, position: Position, analyse: Offer, other: Offer | None = None
) -> None:
    """Put a position on stage, and point out a number in it that cannot be right."""

    def refuse(error: InputError) -> None:
        stage.place_messages.refuse(error)
        if isinstance(error, ImpossibleError) and error.clue is not None:
            stage.hint_marks.show({error.clue: "circled"})
            stage.view.point_at([error.clue])

    stage.messages.clear()
    stage.show(PositionScene(stage, position))
    stage.messages.say(only_a_position())
    stage.prompt.offer(analyse, other)
    stage.runner.start("check", find_odds(position), failed=refuse)

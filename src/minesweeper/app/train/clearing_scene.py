"""The drills of clearing a small board: in the fewest clicks, or in the least time."""

from minesweeper.app.review.maps import click_marks
from minesweeper.app.stage.looks import game_looks
from minesweeper.app.stage.prompt import Offer
from minesweeper.app.stage.scene import Control, Scene, SceneName, Status
from minesweeper.app.stage.stage import Stage
from minesweeper.app.train.drill_run import DrillRun
from minesweeper.base.tasks import finish
from minesweeper.coaching.clicks import examine_clicks
from minesweeper.rules.figures import measure
from minesweeper.rules.game import Game
from minesweeper.rules.move import Move, MoveKind
from minesweeper.rules.recording import Recording
from minesweeper.solver.drills import SmallBoard
from minesweeper.text import drills as words
from minesweeper.text.cells import CellLook
from minesweeper.text.instruments import tag
from minesweeper.text.sentences import paragraph, paragraphs
from minesweeper.text.timing import click_map_legend


class ClearingScene(Scene):
    name: SceneName = "drill"
    links_to_lessons = False
    controls: tuple[Control, ...] = ("leave", "flag-mode")

    def __init__(self, stage: Stage, run: DrillRun, board: SmallBoard, again: Offer) -> None:
        self.address = run.address
        self.game: Game = Game(board.layout)
        self.board = board
        self._stage = stage
        self._run = run
        self._again = again
        self._recording = Recording(board.layout, [], board.start)

    def introduce(self) -> None:
        task = words.clearing_task(self._run.drill, self.board.zini)
        self._stage.messages.say(paragraph(task, self._run.result_to_beat()))
        self._stage.view.ask_for_focus()

    def looks(self, cells: list[int]) -> list[CellLook]:
        looks = game_looks(self.game, cells)
        if self.game.state == "ready" and self.board.start in cells:
            looks[cells.index(self.board.start)] = "start"
        return looks

    def status(self) -> Status:
        return Status(self.game.state, self._run.elapsed_ms(), list(self.controls), [tag("drill")])

    def takes_moves(self) -> bool:
        return not self.game.over

    def move(self, kind: MoveKind, cell: int) -> None:
        """Play a move. The first is any press on the dot, and no press elsewhere."""
        is_first = self.game.state == "ready"
        if self.game.over or (is_first and cell != self.board.start):
            return
        if is_first:
            self._run.start()
        move = Move(self._run.elapsed_ms(), "reveal" if is_first else kind, cell)
        self._recording.moves.append(move)
        rings = self.game.play(move)
        if self.game.over:
            self._run.stop()
        self._stage.ripple(rings)
        if self.game.over:
            self._conclude()
        elif self._run.drill == "clicks":
            clicks = measure(self._recording).clicks
            self._stage.messages.say(words.clicks_so_far(clicks, self.board.zini))

    def _conclude(self) -> None:
        """Give the result, and mark the clicks that could have been saved."""
        stage, run, zini = self._stage, self._run, self.board.zini
        stage.prompt.offer(self._again, Offer(words.same_board(), self._retry))
        if self.game.state == "lost":
            stage.messages.say(words.hit_a_mine())
            return
        figures, clicks = measure(self._recording), finish(examine_clicks(self._recording))
        amount = (
            100 * figures.clicks / zini if run.drill == "clicks" else figures.time_ms / figures.bbbv
        )
        result = words.clearing_result(run.drill, figures.clicks, zini, figures.time_ms)
        marks = click_marks(clicks, self._recording.moves)
        stage.move_marks.show({cell: mark for cell, (mark, _) in marks.items()})
        comparison = run.finish((0, round(amount)))
        stage.messages.say(paragraphs(paragraph(result, comparison), click_map_legend(clicks)))

    def _retry(self) -> None:
        self._run.repeat()
        scene = ClearingScene(self._stage, self._run, self.board, self._again)
        self._stage.show(scene)
        scene.introduce()

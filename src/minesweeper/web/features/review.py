"""Review: a finished game on the board, to play back and to step through.

At each stop the board is as the player saw it, and the move that came next is marked and judged.
"""

from __future__ import annotations

from minesweeper.rules.board import Board
from minesweeper.rules.game import Game
from minesweeper.rules.position import Position
from minesweeper.session import beginnings
from minesweeper.session.looks import Look, game_look
from minesweeper.session.save import Save
from minesweeper.solver.answers import Proof
from minesweeper.solver.hint import missed_proof
from minesweeper.solver.review import Review, review
from minesweeper.text.proofs import proof_captions
from minesweeper.text.review import move_comment, summary
from minesweeper.web.dom import Timer
from minesweeper.web.marks import Marks
from minesweeper.web.page import Page
from minesweeper.web.review_panel import ReviewPanel
from minesweeper.web.scene import Reading, Scene

_LONGEST_WAIT_MS = 3000


class Feature(Scene):
    name = "review"
    _save: Save
    _review: Review
    _game: Game

    def __init__(self, page: Page) -> None:
        self._page = page
        self._panel = ReviewPanel(self.seek)
        self._marks = Marks(page.grid, "move")
        self._timer = Timer(self._advance)
        self._playing = False
        self._played = 0  # How many moves the board shows.
        page.stage.on_leave.append(lambda: self._marks.set({}))

    def open(self) -> None:
        if "review" in self._page.stage.scene.reading().abilities:
            self.show(self._page.play.session.save)

    def show(self, save: Save) -> None:
        work = review(save.recording)
        self._page.jobs.start("Reviewing", work, lambda judged: self._begin(save, judged))

    def board(self) -> Board:
        return self._game.board

    def look(self) -> Look:
        return game_look(self._game)

    def position(self) -> Position:
        return self._game.position()

    def elapsed_ms(self) -> int:
        return self._review.recording.time_ms(self._played)

    def reading(self) -> Reading:
        game = self._game
        abilities = ["leave", "try-again"] + (["help"] if game.state == "playing" else [])
        return Reading(game.state, game.mines_left, abilities, ["Review"])

    def leave(self) -> None:
        self._set_playing(False)
        self._panel.hide()

    def seek(self, played: int) -> None:
        self._set_playing(False)
        self._go_to(min(max(played, 0), len(self._review.judgements)))

    def back(self) -> None:
        self.seek(self._played - 1)

    def forward(self) -> None:
        self.seek(self._played + 1)

    def previous_guess(self) -> None:
        self._jump(-1)

    def next_guess(self) -> None:
        self._jump(1)

    def play_or_pause(self) -> None:
        self._set_playing(not self._playing)
        at_end = self._played == len(self._review.judgements)
        self._go_to(0 if at_end and self._playing else self._played)

    def try_again(self) -> None:
        played = self._played - 1 if self._game.over else self._played
        self._page.games.add(beginnings.from_move(self._save, played))

    def _begin(self, save: Save, judged: Review) -> None:
        self._save, self._review = save, judged
        self._played = len(judged.judgements)
        self._game = judged.recording.replay()
        self._set_playing(False)
        self._page.messages.clear()
        self._page.stage.show(self)
        self._panel.show(judged)
        self._comment()

    def _jump(self, direction: int) -> None:
        """Past the last guess in one direction, go round to the first from the other end."""
        unproven = self._review.unproven()[::direction]
        beyond = [index for index in unproven if (index - self._played) * direction > 0]
        if unproven:
            self.seek((beyond or unproven)[0])
        else:
            self._page.messages.say("This game has no guesses and no mistakes.")

    def _set_playing(self, playing: bool) -> None:
        self._playing = playing
        self._timer.clear()
        self._panel.show_playing(playing)

    def _advance(self) -> None:
        self._go_to(self._played + 1)

    def _go_to(self, played: int) -> None:
        recording, stage = self._review.recording, self._page.stage
        self._marks.set({})
        before, self._played = self._played, played
        if played == before + 1 and self._playing:
            stage.changed(self._game.play(recording.moves[before]))
        elif played > before:
            for move in recording.moves[before:played]:
                self._game.play(move)
            stage.repaint()
        else:
            self._game = recording.replay(played)
            stage.repaint()
        if played == len(self._review.judgements):
            self._set_playing(False)
        if self._playing:
            wait = recording.time_ms(played + 1) - recording.time_ms(played)
            self._timer.set(min(wait, _LONGEST_WAIT_MS) / self._panel.speed())
        self._comment()

    def _comment(self) -> None:
        judged, played, messages = self._review, self._played, self._page.messages
        self._panel.show_place(played)
        if played == len(judged.judgements):
            player = judged.recording.player
            messages.say(f"{player}: {summary(judged)}" if player else summary(judged))
            return
        move, judgement = judged.recording.moves[played], judged.judgements[played]
        cells = [] if move.kind == "validate" else [move.cell]
        self._marks.set(dict.fromkeys(cells, "played"))
        if self._playing and not (judgement and judgement.chance > 0):
            messages.clear()  # A screen reader could not keep up with every move.
            return
        for cell in cells:
            self._page.grid.scroll_to(cell)
        text = move_comment(judged, played)
        if judgement is None and move.kind not in ("flag", "validate"):
            text += " It opens nothing." if self._game.state == "playing" else " The first is free."
        messages.say(text)
        if judgement is not None and judgement.chance > 0 and not self._playing:
            work = missed_proof(self.position(), judgement.targets, judgement.safe)
            self._page.jobs.start("Finding the proof", work, lambda s: self._explain(text, s))

    def _explain(self, text: str, proof: Proof | None) -> None:
        if proof and self._page.stage.scene is self:
            self._page.commands.run("hints.explain", text, proof_captions(self.position(), proof))

"""Hint: each press goes a step further, from where to look to the whole proof."""

from collections.abc import Callable

from minesweeper.app.coach.caption_display import CaptionDisplay
from minesweeper.app.stage.stage import Stage
from minesweeper.rules.position import HIDDEN, Position
from minesweeper.solver.answers import Guess, Proof, Step
from minesweeper.solver.hint import find_hint
from minesweeper.text.captions import Caption
from minesweeper.text.hints import hint_captions, nudges, numbered, what_remains, with_star_location


class Hints:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._display = CaptionDisplay(stage)
        self.topic_changed = self._display.topic_changed
        self._captions: list[Caption] = []
        self._index = 0
        self._proof_from = 0  # After the last step, the proof begins again without the nudges.
        self._shown_proof: tuple[Proof, Position] | None = None  # With the position as it stood.
        self._next_press: Callable[[], None] | None = None
        stage.leaving.connect(self._forget)
        stage.changed.connect(self._follow_move)

    def advance(self) -> None:
        """Show the next step of the hint, finding a hint first if there is none."""
        stage, other_action = self._stage, self._next_press
        if other_action is not None:
            self._next_press = None
            other_action()
        elif self._captions and not self._display.showing:
            self._show(self._index)
        elif self._captions:
            last = self._index == len(self._captions) - 1
            self._show(self._proof_from if last else self._index + 1)
        elif stage.can_use("hint") and not stage.runner.is_running("hint"):
            self._forget()
            if stage.view.rippling:
                stage.repaint()
            position = stage.scene.game.position()
            finding = find_hint(position, stage.scene.last_played())
            stage.runner.start("hint", finding, lambda hint: self._begin(position, hint))

    def explain(self, captions: list[Caption]) -> None:
        """Step through these captions in place of a hint, keeping what was pointed at in view."""
        self._display.also_in_view = self._stage.view.pointed_at
        self._captions, self._proof_from = captions, 0
        self._show(0)

    def bookmark(self) -> Callable[[], None]:
        """Return a function that shows this step again, if the board then has the same numbers."""
        captions, proof_from, proof = self._captions, self._proof_from, self._shown_proof
        index, shown = self._index, self._stage.scene.game.shown[:]

        def show_again() -> None:
            if captions and self._stage.scene.game.shown == shown:
                self._stage.runner.drop("proof")
                self._captions, self._proof_from, self._shown_proof = captions, proof_from, proof
                self._show(index)

        return show_again

    def give_next_press_to(self, action: Callable[[], None] | None) -> None:
        """Have the next press of Hint call `action`, unless the board changes first."""
        self._next_press = action

    def _begin(self, position: Position, hint: Proof | Guess) -> None:
        self._stage.scene.mark_assisted("hint")
        if isinstance(hint, Proof):
            self._caption_proof(hint, position)
        else:
            self._captions = hint_captions(position, hint, self._stage.view.turned)
            self._proof_from = 0
        self._show(0)

    def _caption_proof(self, proof: Proof, position: Position) -> None:
        """Make the captions of a proof: first the nudges, and then its steps."""
        turned = self._stage.view.turned
        first, steps = nudges(position, proof, turned), hint_captions(position, proof, turned)
        self._captions = first + numbered(with_star_location(position, steps, proof.cell, turned))
        self._shown_proof, self._proof_from = (proof, position), len(first)

    def _show(self, index: int) -> None:
        self._index = index
        self._display.show(self._captions[index])

    def _follow_move(self) -> None:
        """Keep a proof on show while the player does what it says, and end it otherwise."""
        shown_proof, had_steps = self._shown_proof, bool(self._captions)
        index = self._index - self._proof_from  # Negative while it only nudges.
        self._forget()
        if shown_proof is None or index < 0 or not self._stage.scene.takes_moves():
            return
        (proof, before), now = shown_proof, self._stage.scene.game.position()
        mines = [mine for step in proof.steps if not step.is_supposed for mine in step.mines]
        flagged = any(now.flags[mine] and not before.flags[mine] for mine in mines)
        unflagged = any(before.flags[cell] and not now.flags[cell] for cell in proof.safe)
        were_hidden = [cell for cell in proof.safe if before.shown[cell] == HIDDEN]
        opened = any(now.shown[cell] != HIDDEN for cell in were_hidden)
        if had_steps and (flagged or unflagged):
            self._caption_proof(proof, now)
            while _is_done(proof.steps[index], now):
                index += 1
            self._show(self._proof_from + index)
        elif flagged or unflagged or opened:
            self._show_what_remains(proof, now)

    def _show_what_remains(self, proof: Proof, now: Position) -> None:
        """Point out what is left to open and flag, unless all the proof's safe cells are open."""
        safe = tuple([cell for cell in proof.safe if now.shown[cell] == HIDDEN])
        if safe:
            mines = tuple([mine for mine in proof.steps[-1].mines if not now.flags[mine]])
            self._shown_proof = (proof, now)
            self._display.show(what_remains(safe, mines))

    def _forget(self) -> None:
        self._captions, self._shown_proof, self._next_press = [], None, None
        self._display.clear()


def _is_done(step: Step, position: Position) -> bool:
    """Tell whether a step proves only mines, all flagged by now. The last step never does."""
    is_of_mines = bool(step.mines) and not (step.safe or step.is_supposed)
    return is_of_mines and all(position.flags[mine] for mine in step.mines)

"""The two buttons under what a position, a lesson, a puzzle or a review says."""

from browser import document

from minesweeper.app.stage.prompt import Prompt
from minesweeper.app.stage.view import BoardView
from minesweeper.web.buttons import Buttons
from minesweeper.web.dom import by_id, label_or_hide


class PromptPanel:
    def __init__(self, buttons: Buttons, view: BoardView, prompt: Prompt) -> None:
        self._view = view
        self._prompt = prompt
        buttons.bind("prompt-main", prompt.take_main)
        buttons.bind("prompt-other", prompt.take_other)
        prompt.changed.connect(self._show)

    def _show(self) -> None:
        prompt = self._prompt
        had_focus = document.activeElement.matches("#prompt *")
        label_or_hide("prompt-main", prompt.main.label if prompt.main else "")
        label_or_hide("prompt-other", prompt.other.label if prompt.other else "")
        by_id("prompt").toggleAttribute("data-leads", prompt.main is not None)
        if prompt.main is not None and self._view.scene.name != "play":
            by_id("prompt-main").focus()
        elif had_focus and prompt.other is None:
            self._view.ask_for_focus()

"""The keys that press buttons, as each button's `aria-keyshortcuts` names them."""

from browser import Element

from minesweeper.app.game.key_questions import KeyQuestions
from minesweeper.text.questions import Question
from minesweeper.web.buttons import Buttons
from minesweeper.web.dom import by_id, find_all, open_dialog


class Shortcuts:
    def __init__(self, buttons: Buttons, questions: KeyQuestions) -> None:
        self._buttons = buttons
        self._questions = questions

    def press(self, key: str) -> bool:
        """Click the usable button that has this shortcut, and return whether there was one."""
        for button in find_all("[aria-keyshortcuts]:enabled:not([hidden], [hidden] *)"):
            if key in button.getAttribute("aria-keyshortcuts").split():
                question = self._questions.before(button.id)
                if question is None:
                    button.click()
                else:
                    self._ask(question, button)
                return True
        return False

    def _ask(self, question: Question, button: Element) -> None:
        by_id("question-title").textContent = question.title
        by_id("question-cost").textContent = question.cost
        by_id("question-yes").textContent = question.yes
        self._buttons.bind("question-yes", lambda: button.click())
        open_dialog("question-dialog")

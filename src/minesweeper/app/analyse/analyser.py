"""Opens the editor, and keeps the board and the answer in step with it."""

from minesweeper.app.analyse.answer import find_answer
from minesweeper.app.analyse.editor import Editor
from minesweeper.app.analyse.edits import blank
from minesweeper.app.analyse.scene import EditorScene
from minesweeper.app.game.router import Router
from minesweeper.app.signals import Signal
from minesweeper.app.stage.stage import Stage
from minesweeper.base.errors import InputError
from minesweeper.formats.address import EditorRoute
from minesweeper.formats.excerpts import Draft, read_excerpt_address
from minesweeper.rules.excerpt import Excerpt, excerpt_of
from minesweeper.text import analysis as words
from minesweeper.text.captions import Caption, marks_by_cell
from minesweeper.text.sentences import paragraphs


class Analyser:
    def __init__(self, stage: Stage, editor: Editor) -> None:
        self.scene = EditorScene(editor)
        self.changed: Signal[()] = Signal()  # The editor has opened or changed, and is on show.
        self._stage = stage
        self._editor = editor
        editor.changed.connect(self._show)
        self.scene.reopen_wanted.connect(self._show)
        stage.leaving.connect(lambda: editor.end_drag() if self.is_open else None)

    @property
    def is_open(self) -> bool:
        return self._stage.scene is self.scene

    def open(self) -> None:
        """Edit the position on show, which counts as help. With none, go on with the last draft."""
        stage, scene = self._stage, self._stage.scene
        is_on_show = stage.can_use("hint") or (scene.game.over and scene.name != "drill")
        if self.is_open or not (is_on_show and scene.game.open_cells()):
            self.resume()
            return
        if not scene.game.over:
            scene.mark_assisted("analyse")
        self.open_excerpt(excerpt_of(scene.game.position()))

    def resume(self) -> None:
        self._editor.resume(blank(self._stage.view.board))
        self._show()

    def open_excerpt(self, excerpt: Excerpt) -> None:
        self._editor.load(Draft(excerpt))

    def follow_address(self, router: Router) -> None:
        """Open the editor if the address asks for it, or refuse a bad position in it."""
        route = router.pending
        try:
            if isinstance(route, EditorRoute) and route.address:
                self.open_excerpt(read_excerpt_address(route.address))
            elif isinstance(route, EditorRoute):
                self.resume()
        except InputError as error:
            router.refuse(error)

    def _show(self) -> None:
        stage, scene, editor = self._stage, self.scene, self._editor
        scene.follow_editor()
        if self.is_open and stage.view.board == scene.game.board:
            stage.repaint()
        else:
            stage.show(scene)
            stage.messages.announce("")
        stage.hint_marks.clear()
        unsure = tuple([scene.places[cell] for cell in editor.draft.unsure])
        alike = tuple([scene.places[cell] for cell in editor.also_like])
        stage.move_marks.show(marks_by_cell({"unsure": unsure, "alike": alike}))
        self.changed.emit()
        if not editor.is_dragging:
            self._answer(editor.draft)

    def _answer(self, draft: Draft) -> None:
        def say(caption: Caption, is_impossible: bool) -> None:
            stage.hint_marks.show(caption.marks)
            text = paragraphs(words.check_first(len(draft.unsure)), caption.text)
            stage.messages.say(text, "error" if is_impossible else "plain")

        stage = self._stage
        stage.messages.say("")
        stage.messages.note(words.advice(draft))
        stage.runner.start("answer", find_answer(draft), lambda found: say(*found))

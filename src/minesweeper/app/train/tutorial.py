"""Offers the first lesson to a newcomer, once."""

from minesweeper.app.game.controller import Controller
from minesweeper.app.game.records import Records
from minesweeper.app.stage.messages import Messages
from minesweeper.app.stage.prompt import Offer, Prompt
from minesweeper.app.storage.training import TrainingStore
from minesweeper.app.train.lessons import Lessons
from minesweeper.text.course import LESSONS
from minesweeper.text.lessons import tutorial_offer


def offer_tutorial(
    controller: Controller,
    records: Records,
    notes: TrainingStore,
    prompt: Prompt,
    lessons: Lessons,
    messages: Messages,
) -> None:
    """To someone with no records, link or move. It goes when they do anything else."""
    match = controller.match
    if match.address or match.started or records.all() or notes.read().tutorial_offered:
        return
    notes.note_tutorial_offered()
    offer = Offer(tutorial_offer(), lambda: lessons.begin(LESSONS[0]))
    prompt.offer(None, offer)

    def withdraw() -> None:
        if prompt.other is offer:
            prompt.clear()

    controller.moved.connect(lambda *_: withdraw())
    messages.said.connect(withdraw)

"""Offers the first lesson to a newcomer, once."""

from minesweeper.app.keeping.records import Records
from minesweeper.app.keeping.training_notes import TrainingNotes
from minesweeper.app.messages import Messages
from minesweeper.app.play.controller import Controller
from minesweeper.app.tools.prompt import Offer, Prompt
from minesweeper.app.train.lessons import Lessons
from minesweeper.text.course import LESSONS
from minesweeper.text.lessons import tutorial_offer


def offer_tutorial(
    controller: Controller,
    records: Records,
    notes: TrainingNotes,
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

"""Offers the first lesson to a newcomer, once."""

from minesweeper.app.game.controller import Controller
from minesweeper.app.game.records import Records
from minesweeper.app.stage.prompt import Offer
from minesweeper.app.stage.stage import Stage
from minesweeper.app.storage.training import TrainingStore
from minesweeper.app.train.lessons import Lessons
from minesweeper.text.course import LESSONS
from minesweeper.text.lessons import tutorial_offer


def offer_tutorial(
    stage: Stage,
    controller: Controller,
    records: Records,
    training: TrainingStore,
    lessons: Lessons,
) -> None:
    """Offer the first lesson to a player with no records, link or move, until they go on."""
    match, prompt = controller.match, stage.prompt
    if match.address or match.started or records.all() or training.read().tutorial_offered:
        return
    training.note_tutorial_offered()
    offer = Offer(tutorial_offer(), lambda: lessons.begin(LESSONS[0]))
    prompt.offer(None, offer)

    def withdraw() -> None:
        if prompt.other is offer:
            prompt.clear()

    controller.moved.connect(lambda *_: withdraw())
    stage.messages.said.connect(withdraw)

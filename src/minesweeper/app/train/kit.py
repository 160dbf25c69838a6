"""Puts training together, on the core and the tools."""

from minesweeper.app.core import Core
from minesweeper.app.play.intermission import Intermission
from minesweeper.app.ports import Ports, ToolPorts
from minesweeper.app.tools.kit import Toolkit
from minesweeper.app.train.daily import Daily
from minesweeper.app.train.exercises import Exercises
from minesweeper.app.train.lesson_link import LessonLink
from minesweeper.app.train.lessons import Lessons
from minesweeper.app.train.puzzles import Puzzles
from minesweeper.app.train.screen import TrainScreen
from minesweeper.app.train.takeaway import Takeaway
from minesweeper.app.train.trainer import Trainer
from minesweeper.app.train.tutorial import offer_tutorial


class TrainKit:
    """Only holds the parts; none of them is given this object."""

    def __init__(self, core: Core, tools: Toolkit, ports: Ports, tool_ports: ToolPorts) -> None:
        view, messages, controller, clock = core.view, core.messages, core.controller, ports.clock
        notes, history, hints = tools.training_notes, tools.history, tools.hints
        prompt = tools.prompt
        self.exercises = exercises = Exercises(notes, history, clock.date, ports.random_seed)
        self.puzzles = puzzles = Puzzles(view, hints, prompt, notes, core.runner, messages, clock)
        lessons = Lessons(
            view,
            tools.hint_marks,
            hints,
            prompt,
            notes,
            messages,
            lambda topic: self.trainer.practise(topic),
        )
        self.link = LessonLink(view, hints, lessons, core.presenter, tools.reviewer, puzzles)
        self.daily = daily = Daily(
            controller,
            core.navigation,
            view,
            history,
            notes,
            prompt,
            messages,
            clock,
            ports.tab,
            tool_ports.calendar,
            tool_ports.outbox,
        )
        daily.not_copied.connect(tools.sharing.not_copied.emit)
        self.screen = screen = TrainScreen(
            history, notes, exercises, daily, Intermission(controller), tools.chores
        )
        self.trainer: Trainer = Trainer(
            screen, exercises, puzzles, lessons, daily, core.tab_follower, messages
        )
        self.takeaway = Takeaway(
            controller, tools.result_card, tools.reviewer, exercises, puzzles, prompt, core.runner
        )
        if core.tab_follower.training_address:
            self.trainer.follow_address()
        else:
            offer_tutorial(controller, core.records, notes, prompt, lessons, messages)

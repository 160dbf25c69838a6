"""Puts the tools and the history together, and connects them to the core."""

from minesweeper.app.analyse.position import Study
from minesweeper.app.coach.hints import Hints
from minesweeper.app.coach.odds import OddsDisplay, OddsLayer
from minesweeper.app.files.file_opener import FileOpener
from minesweeper.app.files.importer import Importer
from minesweeper.app.files.sharing import Sharing
from minesweeper.app.files.viewer import ContentViewer
from minesweeper.app.game.dialog_pause import DialogPause
from minesweeper.app.game.feedback import Feedback
from minesweeper.app.history.backups import Backups
from minesweeper.app.history.history import History
from minesweeper.app.history.judge import Judge
from minesweeper.app.history.sync import HistorySync
from minesweeper.app.ports import LaterPorts, Ports
from minesweeper.app.progress.exports import Exports
from minesweeper.app.progress.screen import ProgressScreen
from minesweeper.app.review.result_card import ResultCard
from minesweeper.app.review.reviewer import Reviewer
from minesweeper.app.runner import TaskRunner
from minesweeper.app.stage.finished_numbers import FinishedNumbers
from minesweeper.app.stage.marks import MarkLayer
from minesweeper.app.stage.prompt import Prompt
from minesweeper.app.storage.training import TrainingStore
from minesweeper.app.train.daily import Daily
from minesweeper.app.train.exercises import Exercises
from minesweeper.app.train.lesson_link import LessonLink
from minesweeper.app.train.lessons import Lessons
from minesweeper.app.train.practice_suggestion import PracticeSuggestion
from minesweeper.app.train.puzzles import Puzzles
from minesweeper.app.train.screen import TrainScreen
from minesweeper.app.train.trainer import Trainer
from minesweeper.app.train.tutorial import offer_tutorial
from minesweeper.app.wiring.start import StartParts


class LaterParts:
    """Only holds the parts; none of them is given this object.

    The core's runner drops its tasks when the board changes. The history has three whose tasks go
    on: `chores` unseen, `imports` with a progress bar, and one for when the page is idle.
    """

    def __init__(self, core: StartParts, ports: Ports, later_ports: LaterPorts) -> None:
        outbox, calendar = later_ports.outbox, later_ports.calendar
        view, runner, messages, clock = core.view, core.runner, core.messages, ports.clock
        controller, navigation, records = core.controller, core.opener, core.records
        self.hint_marks = MarkLayer(view)
        self.move_marks = MarkLayer(view)
        self.prompt = Prompt(view)
        self.odds_layer = OddsLayer()
        self.hints = Hints(view, self.hint_marks, runner, messages)
        self.odds = OddsDisplay(view, self.odds_layer, runner, messages)
        self.reviewer = reviewer = Reviewer(
            controller, navigation, view, self.move_marks, self.hints, runner, messages, clock
        )
        reviewer.opened.connect(
            lambda playback: core.seen_layouts.expose(playback.scene.game.layout)
        )
        self.sharing = Sharing(controller, view, core.store, ports.tab, outbox, messages)
        self.finished_numbers = FinishedNumbers(view, core.settings)
        Feedback(controller, view, records, core.settings, later_ports.effects)

        self.chores = chores = TaskRunner(clock, messages.refuse, lambda: not view.rippling)
        self.imports = imports = TaskRunner(clock, messages.refuse)
        self.history = history = History(later_ports.database, ports.storage, ports.random_seed)
        sync = HistorySync(
            history, controller, core.store, core.saved_games, core.shown_games, chores
        )
        self.progress = ProgressScreen(
            history,
            sync,
            records,
            DialogPause(controller),
            navigation,
            reviewer,
            chores,
            clock,
        )
        self.result_card = ResultCard(controller, view, history, runner, messages, clock)
        self.training = TrainingStore(core.store)
        backups = Backups(history, sync, records, core.settings, self.training)
        self.exports = Exports(self.progress, backups, chores, outbox, calendar, clock)
        study = Study(view, self.hint_marks, self.prompt, runner, messages)
        importer = Importer(history, backups, records, calendar)
        viewer = ContentViewer(study, core.opener, core.next_game, core.router, reviewer)
        self.opener = FileOpener(viewer, importer, imports, messages, clock)
        self.opener.reported.connect(self.progress.report_change)
        core.tab_sync.looked_at.connect(self.progress.catch_up)

        def is_idle() -> bool:
            in_use = controller.match.running or view.rippling or ports.tab.hidden()
            return not (
                in_use or any(each.busy for each in (runner, chores, imports, reviewer.loading))
            )

        idle = TaskRunner(clock, messages.refuse, is_idle)
        Judge(history, records, idle)


class TrainingParts:
    """Only holds the parts; none of them is given this object."""

    def __init__(
        self, core: StartParts, tools: LaterParts, ports: Ports, later_ports: LaterPorts
    ) -> None:
        view, messages, controller, clock = core.view, core.messages, core.controller, ports.clock
        notes, history, hints = tools.training, tools.history, tools.hints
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
            core.opener,
            view,
            history,
            notes,
            prompt,
            messages,
            clock,
            ports.tab,
            later_ports.calendar,
            later_ports.outbox,
        )
        daily.not_copied.connect(tools.sharing.not_copied.emit)
        self.screen = screen = TrainScreen(
            history, notes, exercises, daily, DialogPause(controller), tools.chores
        )
        self.trainer: Trainer = Trainer(screen, exercises, puzzles, lessons, daily, core.router)
        self.practice_suggestion = PracticeSuggestion(
            controller, tools.result_card, tools.reviewer, exercises, puzzles, prompt, core.runner
        )
        if core.router.training:
            self.trainer.follow_address()
        else:
            offer_tutorial(controller, core.records, notes, prompt, lessons, messages)

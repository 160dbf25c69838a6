"""Puts the tools and the history together, and connects them to the core."""

from minesweeper.app.core import Core
from minesweeper.app.history.archivist import Archivist
from minesweeper.app.history.backups import Backups
from minesweeper.app.history.exports import Exports
from minesweeper.app.history.history import History
from minesweeper.app.history.importer import Importer
from minesweeper.app.history.judge import Judge
from minesweeper.app.history.screen import ProgressScreen
from minesweeper.app.keeping.training_notes import TrainingNotes
from minesweeper.app.play.intermission import Intermission
from minesweeper.app.ports import Ports, ToolPorts
from minesweeper.app.rehearsal import rehearse
from minesweeper.app.runner import TaskRunner
from minesweeper.app.tools.feedback import Feedback
from minesweeper.app.tools.finished import FinishedNumbers
from minesweeper.app.tools.hints import Hints
from minesweeper.app.tools.layers import MarkLayer, OddsLayer
from minesweeper.app.tools.odds import OddsTool
from minesweeper.app.tools.opener import Opener
from minesweeper.app.tools.prompt import Prompt
from minesweeper.app.tools.result import ResultCard
from minesweeper.app.tools.reviewer import Reviewer
from minesweeper.app.tools.sharing import Sharing
from minesweeper.app.tools.study import Study
from minesweeper.rules.layout import Seed


class Toolkit:
    """Only holds the parts; none of them is given this object.

    The core's runner drops its tasks when the board changes. The history has three whose tasks go
    on: `chores` unseen, `imports` with a progress bar, and one for when the page is idle.
    """

    def __init__(self, core: Core, ports: Ports, tool_ports: ToolPorts) -> None:
        outbox, calendar = tool_ports.outbox, tool_ports.calendar
        view, runner, messages, clock = core.view, core.runner, core.messages, ports.clock
        controller, navigation, records = core.controller, core.navigation, core.records
        self.hint_marks = MarkLayer(view)
        self.move_marks = MarkLayer(view)
        self.prompt = Prompt(view)
        self.odds_layer = OddsLayer()
        self.hints = Hints(view, self.hint_marks, runner, messages)
        self.odds = OddsTool(view, self.odds_layer, runner, messages)
        self.reviewer = reviewer = Reviewer(
            controller, navigation, view, self.move_marks, self.hints, runner, messages, clock
        )
        reviewer.opened.connect(lambda playback: core.fairness.expose(playback.scene.game.layout))
        self.sharing = Sharing(controller, view, core.store, ports.tab, outbox, messages)
        self.finished_numbers = FinishedNumbers(view, core.settings)
        Feedback(controller, view, records, core.settings, tool_ports.effects)

        self.chores = chores = TaskRunner(clock, messages.refuse, lambda: not view.rippling)
        self.imports = imports = TaskRunner(clock, messages.refuse)
        self.history = history = History(tool_ports.database, ports.storage, ports.random_seed)
        archivist = Archivist(
            history, controller, core.store, core.saved_games, core.shown_games, chores
        )
        self.progress = ProgressScreen(
            history,
            archivist,
            records,
            Intermission(controller),
            navigation,
            reviewer,
            chores,
            clock,
        )
        self.result_card = ResultCard(controller, view, history, runner, messages, clock)
        self.training_notes = TrainingNotes(core.store)
        backups = Backups(history, archivist, records, core.settings, self.training_notes)
        self.exports = Exports(self.progress, backups, chores, outbox, calendar, clock)
        study = Study(view, self.hint_marks, self.prompt, runner, messages)
        importer = Importer(history, backups, records, calendar)
        self.opener = Opener(navigation, reviewer, study, importer, imports, messages, clock)
        self.opener.reported.connect(self.progress.report_change)
        self.opener.training_linked.connect(core.tab_follower.go_to_training)
        core.tab_follower.looked_at.connect(self.progress.catch_up)

        def is_idle() -> bool:
            in_use = controller.match.running or view.rippling or ports.tab.hidden()
            return not (
                in_use or any(each.busy for each in (runner, chores, imports, reviewer.loading))
            )

        idle = TaskRunner(clock, messages.refuse, is_idle)
        if isinstance(controller.match.mines, Seed):
            idle.queue("deal", rehearse(clock.now))
        Judge(history, records, idle)

"""Puts the tools together, and connects them to the core."""

from minesweeper.app.core import Core
from minesweeper.app.ports import Outbox, Ports
from minesweeper.app.tools.hints import Hints
from minesweeper.app.tools.layers import MarkLayer, OddsLayer
from minesweeper.app.tools.odds import OddsTool
from minesweeper.app.tools.opener import Opener
from minesweeper.app.tools.reviewer import Reviewer
from minesweeper.app.tools.sharing import Sharing
from minesweeper.app.tools.study import Study
from minesweeper.app.tools.verdict import Verdict


class Toolkit:
    """Only holds the parts; none of them is given this object."""

    def __init__(self, core: Core, ports: Ports, outbox: Outbox) -> None:
        view, runner, messages, clock = core.view, core.runner, core.messages, ports.clock
        self.hint_marks = MarkLayer(view)
        self.move_marks = MarkLayer(view)
        self.odds_layer = OddsLayer()
        self.hints = Hints(view, self.hint_marks, runner, messages)
        self.odds = OddsTool(view, self.odds_layer, runner, messages)
        self.reviewer = Reviewer(
            core.controller,
            core.navigation,
            view,
            self.move_marks,
            self.hints,
            runner,
            messages,
            clock,
        )
        study = Study(view, self.hint_marks, runner, messages)
        self.opener = Opener(core.navigation, self.reviewer, study, messages)
        self.sharing = Sharing(
            core.controller, core.records, core.store, ports.tab, outbox, messages
        )
        Verdict(core.controller, view, runner, messages, clock)

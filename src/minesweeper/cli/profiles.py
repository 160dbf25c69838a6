"""The profile command: where one player's time goes, what costs wins, and what to work on."""

import argparse
from dataclasses import dataclass

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import finish
from minesweeper.cli.output import JsonObject, Output
from minesweeper.cli.workers import results_of
from minesweeper.coaching.advice import Advice, advise
from minesweeper.coaching.causes import CAUSES_OF, GOALS, TIME_CAUSES, Goal
from minesweeper.coaching.change import changes_by_cause, main_cause
from minesweeper.coaching.costs import GameCosts, costs_of
from minesweeper.coaching.moments import find_moments
from minesweeper.coaching.practice import address_of, practice_for
from minesweeper.coaching.study import study_of
from minesweeper.coaching.totals import solved_share, total_of
from minesweeper.formats.content import Content, recording_of
from minesweeper.rules.recording import Recording
from minesweeper.solver.review import review
from minesweeper.text import advice as words
from minesweeper.text import terminal, trends
from minesweeper.text.causes import cause_name, cause_total


@dataclass(frozen=True)
class Profiled:
    name: str
    played_at: str
    costs: GameCosts


def run(arguments: argparse.Namespace, output: Output) -> None:
    games = list(results_of(arguments.inputs, output, _profile))
    if games:
        output.print_result(_profile_json(games), lambda: _report(games))


def played_game(content: Content) -> Recording:
    recording = recording_of(content)
    if not recording.moves:
        raise InputError("no-moves")
    return recording


def advice_lines(games: list[Profiled], goal: Goal) -> list[str]:
    """Give the advice for a goal, with its examples and the way to practise it."""
    costs = [game.costs for game in games]
    finding = advise(costs, goal)
    advice, lines = (
        finding.advice,
        [terminal.for_goal(goal, words.finding(finding, goal, len(games)))],
    )
    if advice is not None:
        for example in advice.examples:
            label = words.example_label(advice.cause, example)
            lines.append(f"  {terminal.example(games[example.game].name, example.index, label)}")
        practice = terminal.how_to_practise(address_of(practice_for(advice.cause, advice.topic)))
        lines += [f"  {line}" for line in (practice, words.basis("", 0, advice, costs)) if line]
    return lines


def _profile(name: str, content: Content) -> Profiled:
    recording = played_game(content)
    study = finish(study_of(finish(review(recording))))
    return Profiled(name, recording.played_at, costs_of(study, finish(find_moments(study))))


def _profile_json(games: list[Profiled]) -> JsonObject:
    costs = [game.costs for game in games]
    seconds = {
        cause: sum(game.amount(cause) for game in costs) / len(costs) / 1000
        for cause in TIME_CAUSES
    }
    units = {"faster": solved_share(costs) / 1000, "win_more": 1}  # Per game, as it was played.
    advice = {goal: _advice_json(advise(costs, goal).advice, units[goal]) for goal in GOALS}
    return {"games": len(games), "seconds": seconds, "advice": advice}


def _advice_json(advice: Advice | None, unit: float) -> JsonObject | None:
    if advice is None:
        return None
    return {"cause": advice.cause, "topic": advice.topic, "gain": advice.gain * unit}


def _report(games: list[Profiled]) -> list[str]:
    oldest_first = [game.costs for game in sorted(games, key=lambda game: game.played_at)]
    lines = [terminal.games_profiled(len(games))]
    for goal in GOALS:
        lines += ["", *_cause_table(oldest_first, goal), "", *advice_lines(games, goal)]
    return lines


def _cause_table(games: list[GameCosts], goal: Goal) -> list[str]:
    """Lay out what each cause comes to, and with enough games how their halves differ."""
    half = len(games) // 2
    changes = changes_by_cause(games[:half], games[half:], goal)
    first, *others = trends.cause_headings(goal)
    rows = [[first, terminal.all_games_heading(), *(others if changes else [])]]
    for cause in CAUSES_OF[goal]:
        compared = trends.change_cells(cause, changes[cause]) if changes else []
        rows.append(
            [cause_name(cause), cause_total(cause, total_of(games, cause).value), *compared]
        )
    lines = [
        f"{name:<18}{''.join(f'{cell:>10}' for cell in cells)}".rstrip() for name, *cells in rows
    ]
    return [*lines, trends.main_change(changes, main_cause(changes))] if changes else lines

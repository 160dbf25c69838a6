"""The trends in Progress: a small plot with axes for each."""

from browser import Element

from minesweeper.app.progress.overview import Overview
from minesweeper.app.progress.trends import Trend
from minesweeper.text import progress as words
from minesweeper.web import plot
from minesweeper.web.dom import by_id, copy_of, fill

_FEWEST_TO_PLOT = 3  # Games. Until then, only the figures show.


def draw_trends(overview: Overview) -> None:
    trends, plots = overview.trends, by_id("trend-plots")
    by_id("trends-title").textContent = words.trends_heading(overview.subject)
    by_id("trends-note").textContent = words.trends_note(
        trends.games, trends.window, overview.unjudged
    )
    plots.textContent = ""
    plots.toggleAttribute("data-too-few", trends.games < _FEWEST_TO_PLOT)
    for trend in trends.plots:
        if trend.overall is not None:
            plots.appendChild(_figure(trend, trends.games))


def _figure(trend: Trend, games: int) -> Element:
    """Make a trend's plot, with its title, its overall value and the labels of both axes."""
    figure, name, top = copy_of("trend"), trend.name, trend.top
    texts = [words.trend_title(name), words.trend_value(name, trend.overall)]
    texts += [words.trend_value(name, value) for value in (top, top / 2, 0)]
    texts += ["1", words.game_axis(), str(games) if games > 1 else ""]
    fill(figure, "span", texts)
    points = [((game - 1) / max(games - 1, 1), value / top) for game, value in trend.points]
    drawing = figure.querySelector("svg")
    drawing.innerHTML = plot.line(points) + "".join(
        [plot.marker(p, "plot-dot") for p in points[-1:]]
    )
    drawing.setAttribute("aria-label", words.trend_in_words(name, trend.points))
    return figure

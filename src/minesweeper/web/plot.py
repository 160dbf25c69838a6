"""A line with markers, as SVG that stretches to its box. Only numbers go into the markup."""

from typing import Literal, TypeAlias

Point: TypeAlias = tuple[float, float]  # Both from 0 to 1, from the bottom left.
Icon: TypeAlias = Literal[
    "plot-dot", "plot-disc", "plot-ring", "plot-diamond", "plot-cross", "plot-above", "plot-below"
]


def line(points: list[Point]) -> str:
    path = " ".join([f"{x * 100:.2f},{100 - y * 100:.2f}" for x, y in points])
    return (
        '<svg viewBox="0 0 100 100" preserveAspectRatio="none">'
        f'<polyline class="line" points="{path}"/></svg>'
    )


def marker(point: Point, icon: Icon) -> str:
    """Draw at a point one of the shapes among the page's SVG definitions."""
    x, y = point
    return f'<use href="#{icon}" class="{icon}" x="{x * 100:.2f}%" y="{100 - y * 100:.2f}%"/>'


def band(left: float, right: float) -> str:
    width = (right - left) * 100
    return f'<rect class="band" x="{left * 100:.2f}%" width="{width:.2f}%" height="100%"/>'


def rule(height: float) -> str:
    """Draw a faint line across, at a height from 0 to 1."""
    y = f"{100 - height * 100:.2f}%"
    return f'<line class="rule" x2="100%" y1="{y}" y2="{y}"/>'

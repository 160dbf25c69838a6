"""The functions that MVF's key needs, done by the browser."""

from browser import window


def cos(angle: float) -> float:
    return window.Math.cos(angle)


def sin(angle: float) -> float:
    return window.Math.sin(angle)


def sqrt(number: float) -> float:
    return window.Math.sqrt(number)

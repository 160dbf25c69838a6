"""The functions that MVF's key needs, done by the browser. It gives whole results as `int`."""

from browser import window


def cos(angle: float, /) -> float:
    return float(window.Math.cos(angle))


def sin(angle: float, /) -> float:
    return float(window.Math.sin(angle))


def sqrt(number: float, /) -> float:
    if number < 0:
        raise ValueError("math domain error")
    return float(window.Math.sqrt(number))

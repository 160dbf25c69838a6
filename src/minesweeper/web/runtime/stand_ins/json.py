"""`json.loads` and `json.dumps`, done by the browser."""

from browser import window
from javascript import JSON


def loads(text: str) -> object:
    try:
        return JSON.parse(text)
    except Exception as error:  # The browser's errors have no Python classes of their own.
        too_deep = "call stack" in str(error) or "recursion" in str(error)
        kind = RecursionError if too_deep else ValueError
        raise kind(str(error)) from None


def dumps(value: object, separators: tuple[str, str]) -> str:  # noqa: ARG001 - always compact
    return window.minesweeper.escapeBeyondAscii(JSON.stringify(value))

"""`json.loads` and `json.dumps`, done by the browser."""

from javascript import JSON


def loads(text: str) -> object:
    try:
        return JSON.parse(text)
    except Exception as error:  # The browser's errors have no Python classes of their own.
        kind = RecursionError if isinstance(error, RecursionError) else ValueError
        raise kind(str(error)) from None


def dumps(value: object, separators: tuple[str, str]) -> str:  # noqa: ARG001 - always compact
    return JSON.stringify(value)

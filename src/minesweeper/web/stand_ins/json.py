"""`json.loads` and `json.dumps`, done by the browser."""

from javascript import JSON

_MAX_DEPTH = 200


def loads(text: str) -> object:
    try:
        return JSON.parse(text)
    except Exception as error:  # The browser's errors have no Python classes of their own.
        opened = text[: 20 * _MAX_DEPTH]
        depth = opened.count("[") + opened.count("{") - opened.count("]") - opened.count("}")
        if isinstance(error, RecursionError) or depth > _MAX_DEPTH:
            raise RecursionError from None
        raise ValueError(str(error)) from None


def dumps(value: object, separators: tuple[str, str]) -> str:  # noqa: ARG001 - always compact
    return JSON.stringify(value)

"""The one name from `typing` that outlives `site/erasure.py`."""


def get_args(values: tuple[str, ...]) -> tuple[str, ...]:
    """The build has already turned the `Literal` into its values."""
    return values

"""The names from `typing` that outlive `site/erasure.py`."""


class Generic:
    def __class_getitem__(cls, _arguments: object) -> type:
        return cls


def get_args(values: tuple[str, ...]) -> tuple[str, ...]:
    """Return the values of a `Literal`, which the build has already turned into a tuple."""
    return values

"""The one kind of error that a player is meant to read."""


class InputError(Exception):
    """What was asked for cannot be done. The text is a full sentence that names the cause."""

"""Checks a refusal by the sentence that a player would read."""

import contextlib
import re

import pytest

from minesweeper.base.errors import InputError
from minesweeper.text.refusals import explain


@contextlib.contextmanager
def refused(cause, kind=InputError):
    with pytest.raises(kind) as caught:
        yield caught
    assert re.search(cause, explain(caught.value)), explain(caught.value)

import pytest

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import SharedTask, finish


def test_a_shared_task_goes_on_where_a_dropped_waiter_left_it():
    steps = []

    def work():
        for step in range(3):
            steps.append(step)
            yield step / 3
        return "result"

    shared = SharedTask(work)
    held_up = shared.result()
    next(held_up)
    assert (finish(shared.result()), finish(held_up), steps) == ("result", "result", [0, 1, 2])


def test_a_shared_task_starts_over_after_an_error():
    errors = [InputError("no-puzzle")]

    def work():
        yield 0.0
        if errors:
            raise errors.pop()
        return "result"

    shared = SharedTask(work)
    with pytest.raises(InputError):
        finish(shared.result())
    assert finish(shared.result()) == "result"

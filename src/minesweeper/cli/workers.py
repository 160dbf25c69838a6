"""Reads many inputs and works on them with every core. The results keep the inputs' order."""

import contextlib
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from multiprocessing.pool import Pool
from typing import Generic, TypeAlias, TypeVar

from minesweeper.base.errors import InputError
from minesweeper.cli.inputs import Source, sources_in_bundle, sources_of
from minesweeper.cli.output import Output, cause_of
from minesweeper.formats.content import Bundle, Content
from minesweeper.text import terminal

T = TypeVar("T")
Work: TypeAlias = Callable[[str, Content], T]  # It and its result must pickle.


@dataclass(frozen=True)
class _Failure:
    cause: str


def results_of(arguments: list[str], output: Output, work: Work[T]) -> Iterator[T]:
    """Yield the result of `work` for each game. An input that fails is reported, and skipped."""
    with contextlib.ExitStack() as stack:
        yield from _Workers(output, work, stack).results(sources_of(arguments, output))


class _Workers(Generic[T]):
    """Starts other processes only once there is more than one game."""

    def __init__(self, output: Output, work: Work[T], stack: contextlib.ExitStack) -> None:
        self._output = output
        self._attempt = partial(_attempt, work)
        self._stack = stack
        self._pool: Pool | None = None

    def results(self, sources: list[Source], has_bar: bool = True) -> Iterator[T]:
        outcomes = self._outcomes(sources)
        tracked = self._output.with_progress(sources, terminal.judging_label())
        for source in tracked if has_bar else sources:
            outcome = next(outcomes)
            if isinstance(outcome, _Failure):
                self._output.fail(source.name, outcome.cause)
            elif isinstance(outcome, Bundle):
                games = sources_in_bundle(source.name, outcome)
                yield from self.results(games, has_bar=len(sources) == 1)
            else:
                yield outcome

    def _outcomes(self, sources: list[Source]) -> Iterator[T | Bundle | _Failure]:
        processes = min(_core_count(), len(sources))
        if self._pool is None and processes > 1:
            self._pool = self._stack.enter_context(multiprocessing.Pool(processes, _ignore_ctrl_c))
        return (map if self._pool is None else self._pool.imap)(self._attempt, sources)


def _attempt(work: Work[T], source: Source) -> T | Bundle | _Failure:
    """Do the work on one input. A bundle is handed back, so that its games can be shared out."""
    try:
        content = source.load()
        return content if isinstance(content, Bundle) else work(source.name, content)
    except (InputError, OSError) as error:
        return _Failure(cause_of(error))


def _core_count() -> int:
    if hasattr(os, "sched_getaffinity"):  # Only Linux says which cores a process may use.
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _ignore_ctrl_c() -> None:
    """Leave Ctrl+C to the main process, which then ends the others."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

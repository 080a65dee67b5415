"""Passes keywords to the library, and runs its long calls so that they show progress and stop on
Ctrl-C."""

import inspect
import logging
import sys
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any, TypeVar

from . import _core
from ._errors import Function

Result = TypeVar("Result")
# What is left of a call's keywords. Each of the library's structs takes out those that it knows.
Keywords = dict[str, Any]

POLL_SECONDS = 0.1
SILENT_POLLS = 10

log = logging.getLogger("interlin")


def keywords(options: Mapping[str, object]) -> Keywords:
    return dict(options)


def require_all_taken(given: Keywords) -> None:
    for name in given:
        raise TypeError(f"got an unexpected keyword argument {name!r}")


def takes(*structs: Any) -> Callable[[Function], Function]:
    """Adds the keywords of some structs to a function's documentation."""

    def document(function: Function) -> Function:
        rows = (f"{key}: {text}" for each in structs for key, (_, text) in each.keywords.items())
        function.__doc__ = "\n".join([inspect.cleandoc(function.__doc__ or ""), "", *rows])
        return function

    return document


class ProgressLine:
    """One line on standard error, which appears only once a call has lasted a second."""

    def __init__(self, wanted: bool) -> None:
        self.wanted = wanted
        self.polls = 0
        self.shown = ""

    def update(self, stage: str, done: int, total: int) -> None:
        self.polls += 1
        if self.wanted and self.polls >= SILENT_POLLS:
            self.show(f"{stage}: {done / total:.0%}" if total else f"{stage}: {done:,}")

    def show(self, text: str) -> None:
        if text != self.shown:
            print(text.ljust(len(self.shown)), end="\r", file=sys.stderr, flush=True)
            self.shown = text


def run(
    work: Callable[[_core.Watch], Result],
    given: Keywords,
    measure: Callable[[], tuple[int, int]] | None = None,
) -> Result:
    """Returns `work(watch)`. Only the main thread hears Ctrl-C, so another does the work.

    Work that calls the library many times gives `measure`: how much is done, and the total.
    """
    watch, line = _core.Watch(given), ProgressLine(given.pop("progress", True))
    require_all_taken(given)
    with ThreadPoolExecutor(1) as worker:
        try:
            result, finished = worker.submit(work, watch), False
            while not finished:
                finished = bool(wait([result], POLL_SECONDS).done)
                stage, done, total, notes = watch.poll()
                for note, is_warning in notes:
                    log.log(logging.WARNING if is_warning else logging.INFO, note)
                line.update(stage, *(measure() if measure else (done, total)))
            return result.result()
        finally:
            watch.cancel()
            line.show("")


def run_briefly(work: Callable[[_core.Watch], Result], given: Keywords) -> Result:
    """The same for one sentence, which is not worth a thread."""
    given.pop("progress", None)
    watch = _core.Watch(given, threads=1)
    require_all_taken(given)
    return work(watch)

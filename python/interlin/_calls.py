"""Runs the library's long calls so that they show progress and stop on Ctrl-C."""

import logging
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from . import _core

FilePath = str | os.PathLike[str]
Result = TypeVar("Result")

POLL_SECONDS = 0.1
SILENT_POLLS = 10

log = logging.getLogger("interlin")


def encoded(path: FilePath | None) -> bytes:
    """A path for the library, which takes an empty one for none."""
    return b"" if path is None else os.fsencode(path)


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
    threads: int | None = None,
    progress: bool = True,
    memory: int | str | None = None,
) -> Result:
    """Returns `work(watch)`. Only the main thread hears Ctrl-C, so another does the work."""
    if threads is not None and not 1 <= threads <= _core.max_threads:
        raise _core.UsageError(
            f"threads takes a number from 1 to {_core.max_threads}, not {threads}"
        )
    watch, line = (
        _core.Watch(threads or 0, "" if memory is None else str(memory)),
        ProgressLine(progress),
    )
    with ThreadPoolExecutor(1) as worker:
        try:
            result, finished = worker.submit(work, watch), False
            while not finished:
                finished = bool(wait([result], POLL_SECONDS).done)
                stage, done, total, notes = watch.poll()
                for note, is_warning in notes:
                    log.log(logging.WARNING if is_warning else logging.INFO, note)
                line.update(stage, done, total)
            return result.result()
        finally:
            watch.cancel()
            line.show("")


def run_briefly(work: Callable[[_core.Watch], Result]) -> Result:
    """The same for one sentence, which is not worth a thread."""
    return work(_core.Watch(1, ""))

"""The options that every call on a bitext takes, and how such a call is run."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypedDict

from . import _core
from ._calls import FilePath, Result, encoded, run
from .bitext import AnyBitext, Side, core_of

if TYPE_CHECKING:
    from .aligner import Aligner


Seeds = FilePath | Iterable[tuple[str, str]]
Links = Iterable[tuple[int, int]]
# A source, a target, their links, and perhaps their possible links.
Correction = tuple[Side, Side, Links] | tuple[Side, Side, Links, Links]


class Running(TypedDict, total=False):
    threads: int | None
    progress: bool
    memory: int | str | None


class Training(Running, total=False):
    variant: str | None
    keep_case: bool
    seeds: Seeds
    corrections: FilePath | Iterable[Correction]
    continue_from: Aligner | FilePath | None
    checkpoint: FilePath | None
    save_model: FilePath | None


def split_options(
    *,
    variant: str | None = None,
    keep_case: bool = False,
    seeds: Seeds = (),
    corrections: FilePath | Iterable[Correction] = (),
    continue_from: Aligner | FilePath | None = None,
    checkpoint: FilePath | None = None,
    save_model: FilePath | None = None,
    threads: int | None = None,
    progress: bool = True,
    memory: int | str | None = None,
) -> tuple[_core.AlignerTraining, Running]:
    if isinstance(corrections, str | os.PathLike):
        corrected, corrections_file = [], os.fsencode(corrections)
    else:
        corrected, corrections_file = [_core_correction(*pair) for pair in corrections], b""
    earlier: _core.Aligner | bytes | None = None
    if isinstance(continue_from, str | os.PathLike):
        earlier = os.fsencode(continue_from)
    elif continue_from is not None:
        earlier = continue_from._model
    training = _core.AlignerTraining(
        variant,
        keep_case,
        *split_seeds(seeds),
        corrected,
        corrections_file,
        earlier,
        encoded(checkpoint),
        encoded(save_model),
    )
    return training, {"threads": threads, "progress": progress, "memory": memory}


def split_seeds(seeds: Seeds) -> tuple[list[tuple[str, str]], bytes]:
    """The pairs, or else their file."""
    if isinstance(seeds, str | os.PathLike):
        return [], os.fsencode(seeds)
    return list(seeds.items() if isinstance(seeds, dict) else seeds), b""


def _core_correction(
    source: Side, target: Side, links: Links, possible: Links = ()
) -> _core.Correction:
    sides = (re.findall(r"[^ \t]+", s) if isinstance(s, str) else list(s) for s in (source, target))
    return _core.Correction(next(sides), next(sides), list(links), list(possible))


def core_model(model: Aligner) -> _core.Aligner:
    if isinstance(model, str | os.PathLike):
        raise _core.UsageError("model= takes an Aligner, not its file; call Aligner.load")
    return model._model


def run_on(
    bitext: AnyBitext,
    model: Aligner | None,
    options: Training,
    work: Callable[[_core.Bitext, _core.ModelSource, _core.Watch], Result],
) -> Result:
    """Runs `work` with `model`, or with one that is trained on the bitext."""
    training, running = split_options(**options)
    unused = [name for name, value in options.items() if value and name not in running]
    if model is not None and unused:
        raise _core.UsageError(f"{unused[0]}= cannot be used with a model; leave one out")
    pairs, source = core_of(bitext), training if model is None else core_model(model)
    return run(lambda watch: work(pairs, source, watch), **running)

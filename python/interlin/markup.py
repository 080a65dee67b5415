"""Carrying a source's markup onto its translation. Without `model`, each call trains first."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, NamedTuple

from . import _core
from ._calls import FilePath
from ._training import Training, run_on
from .bitext import AnyBitext

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from .aligner import Aligner


class MarkedTarget(NamedTuple):
    """A target with its source's tags, and those of them that found no sure place."""

    text: str
    doubtful: list[str]


class Span(NamedTuple):
    """From `start` up to `end`, in characters. It is empty if it has found no place at all."""

    start: int
    end: int
    label: str = ""
    is_sure: bool = True


def transfer(
    bitext: AnyBitext, *, model: Aligner | None = None, **training: Unpack[Training]
) -> list[MarkedTarget]:
    """For pairs whose sources hold HTML or XML tags."""
    return [MarkedTarget(*row) for row in run_on(bitext, model, training, _core.transfer)]


def write_transfer(
    bitext: AnyBitext, path: FilePath, *, model: Aligner | None = None, **training: Unpack[Training]
) -> None:
    """Does what `interlin-align transfer` does."""
    target = os.fsencode(path)
    run_on(bitext, model, training, lambda b, m, w: _core.write_transfer(b, target, m, w))

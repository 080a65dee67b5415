"""Files of `i-j` links, from any aligner."""

import os
from collections.abc import Iterator
from typing import NamedTuple

from . import _core
from ._calls import FilePath, run
from .alignment import Alignment, Alignments
from .bitext import AnyBitext, core_of


class LinkAccuracy(NamedTuple):
    """Och and Ney's measures, from 0 to 1, over the sentences that the gold covers."""

    precision: float
    recall: float
    f1: float
    error_rate: float
    sentences: int


def evaluate(
    gold: FilePath,
    links: Alignments | FilePath,
    *,
    gold_base: int | None = None,
    encoding: str = "",
) -> LinkAccuracy:
    found = links._all if isinstance(links, Alignments) else os.fsencode(links)
    gold_file = _core.GoldFile(os.fsencode(gold), gold_base, encoding)
    return LinkAccuracy(*_core.evaluate_links(gold_file, found))


def read_links(bitext: AnyBitext, links: FilePath) -> Iterator[Alignment]:
    """The pairs of `bitext` with the links of a file, in flat memory."""
    reader = _core.LinkedBitext(core_of(bitext), os.fsencode(links))
    while batch := Alignments(reader.next()):
        yield from batch


def symmetrize(
    forward: FilePath,
    reverse: FilePath,
    output: FilePath,
    *,
    method: str = "grow-diag-final-and",
    encoding: str = "",
) -> None:
    """Merges two directions of links, both source first."""
    paths = os.fsencode(forward), os.fsencode(reverse), os.fsencode(output)
    options = _core.SymmetrizeOptions(method, encoding)
    run(lambda watch: _core.symmetrize(*paths, options, watch))


def retokenize(bitext: AnyBitext, links: FilePath, to: AnyBitext, output: FilePath) -> None:
    """Carries a bitext's links to another tokenisation of the same text."""
    old, new = core_of(bitext), core_of(to)
    run(lambda watch: _core.retokenize(old, os.fsencode(links), new, os.fsencode(output), watch))

"""Files of `i-j` links, from any aligner."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING

from . import _core
from ._calls import keywords, run, takes
from ._errors import checked
from ._types import FilePath
from .alignment import Alignment, Alignments
from .bitext import AnyBitext, core_of

if TYPE_CHECKING:
    from ._keywords import Unpack


@takes(_core.GoldFile)
@checked
def evaluate(
    gold: FilePath, links: Alignments | FilePath, **options: Unpack[_core.GoldFileKeywords]
) -> _core.LinkAccuracy:
    """Compares links with a file of gold links."""
    given = keywords(options)
    truth = _core.GoldFile(given, path=gold)
    found = links._all if isinstance(links, Alignments) else os.fsencode(links)
    return run(lambda _: _core.evaluate_links(truth, found), given)


@checked
def read_links(bitext: AnyBitext, links: FilePath) -> Iterator[Alignment]:
    """The pairs of `bitext` with the links of a file, in flat memory."""
    reader = _core.LinkedBitext(core_of(bitext), os.fsencode(links))
    while batch := Alignments(reader.next()):
        yield from batch


@takes(_core.SymmetrizeOptions)
@checked
def symmetrize(
    forward: FilePath,
    reverse: FilePath,
    output: FilePath,
    **options: Unpack[_core.SymmetrizeOptionsKeywords],
) -> None:
    """Merges two directions of links, both source first."""
    given = keywords(options)
    wanted = _core.SymmetrizeOptions(given)
    paths = os.fsencode(forward), os.fsencode(reverse), os.fsencode(output)
    run(lambda watch: _core.symmetrize(*paths, wanted, watch), given)


@checked
def retokenize(bitext: AnyBitext, links: FilePath, to: AnyBitext, output: FilePath) -> None:
    """Carries a bitext's links to another tokenisation of the same text."""
    old, new = core_of(bitext), core_of(to)
    run(lambda w: _core.retokenize(old, os.fsencode(links), new, os.fsencode(output), w), {})

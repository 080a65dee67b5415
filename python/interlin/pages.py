"""The page of pictures."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from . import _core
from ._calls import FilePath
from ._training import Training, run_on
from .bitext import AnyBitext

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from .aligner import Aligner

_USUAL = _core.PageOptions()


def view(
    bitext: AnyBitext,
    path: FilePath,
    *,
    model: Aligner | None = None,
    first: int = _USUAL.first,
    pairs: int = _USUAL.pairs,
    entries: int = _USUAL.entries,
    all_examples: bool = False,
    worst: bool = False,
    gold: FilePath | None = None,
    gold_base: int | None = None,
    **training: Unpack[Training],
) -> None:
    """Writes the page of `interlin-align view`. `first` counts from 1, as the page does."""
    page, target = _core.PageOptions(), os.fsencode(path)
    page.first, page.pairs, page.entries = first, pairs, entries
    page.all_examples, page.worst = all_examples, worst
    if gold is not None:
        page.gold = _core.GoldFile(os.fsencode(gold), gold_base, "")
    run_on(bitext, model, training, lambda b, m, w: _core.write_page(b, target, m, page, w))

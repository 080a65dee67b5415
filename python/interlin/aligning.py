"""Links and scores. Without `model`, each call trains on its bitext, which it reads once."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from . import _core
from ._calls import FilePath, encoded
from ._training import Training, run_on
from .alignment import Alignments
from .bitext import AnyBitext

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from .aligner import Aligner


def align(
    bitext: AnyBitext,
    *,
    model: Aligner | None = None,
    links: str = "posterior",
    threshold: float | None = None,
    links_over: str | None = None,
    **training: Unpack[Training],
) -> Alignments:
    options = _core.LinkOptions(links, threshold, links_over)
    return Alignments(
        run_on(bitext, model, training, lambda b, m, w: _core.align(b, m, options, w))
    )


def write_links(
    bitext: AnyBitext,
    path: FilePath,
    *,
    model: Aligner | None = None,
    format: str | None = None,
    links: str = "posterior",
    threshold: float | None = None,
    links_over: str | None = None,
    forward_links: FilePath | None = None,
    reverse_links: FilePath | None = None,
    **training: Unpack[Training],
) -> None:
    """Does what `interlin-align align` does, and keeps no results in memory."""
    output = _core.LinkOutput(
        os.fsencode(path), format, encoded(forward_links), encoded(reverse_links)
    )
    options = _core.LinkOptions(links, threshold, links_over)
    run_on(bitext, model, training, lambda b, m, w: _core.write_links(b, output, m, options, w))


def score(
    bitext: AnyBitext, *, model: Aligner | None = None, **training: Unpack[Training]
) -> list[float]:
    """A number from 0 to 1 for each pair; higher means a better translation."""
    return run_on(bitext, model, training, _core.score)


def write_scores(
    bitext: AnyBitext,
    path: FilePath | None = None,
    *,
    model: Aligner | None = None,
    kept: FilePath | None = None,
    kept_target: FilePath | None = None,
    rejected: FilePath | None = None,
    threshold: float = _core.score_threshold,
    source_language: str = "",
    target_language: str = "",
    **training: Unpack[Training],
) -> None:
    """Does what `interlin-align score` does."""
    output = _core.ScoreOutput(
        encoded(path),
        encoded(kept),
        encoded(kept_target),
        encoded(rejected),
        threshold,
        source_language,
        target_language,
    )
    run_on(bitext, model, training, lambda b, m, w: _core.write_scores(b, output, m, w))

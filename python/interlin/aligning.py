"""Links, scores, markup and the page. Without `model`, each call trains on its bitext."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from . import _core
from ._calls import keywords, takes
from ._errors import checked
from ._training import run_on
from ._types import FilePath
from .alignment import Alignments
from .bitext import AnyBitext

if TYPE_CHECKING:
    from ._keywords import Linking, OnBitext, Unpack, Viewing, WritingLinks, WritingScores


@takes(_core.LinkOptions)
@checked
def align(bitext: AnyBitext, **options: Unpack[Linking]) -> Alignments:
    """The links of every pair."""
    given = keywords(options)
    wanted = _core.LinkOptions(given)
    return Alignments(run_on(bitext, given, lambda b, m, w: _core.align(b, m, wanted, w)))


@takes(_core.LinkOutput, _core.LinkOptions)
@checked
def write_links(bitext: AnyBitext, path: FilePath, **options: Unpack[WritingLinks]) -> None:
    """Does what `interlin-align align` does, and keeps no results in memory."""
    given = keywords(options)
    output, wanted = _core.LinkOutput(given, path=path), _core.LinkOptions(given)
    run_on(bitext, given, lambda b, m, w: _core.write_links(b, output, m, wanted, w))


@checked
def score(bitext: AnyBitext, **options: Unpack[OnBitext]) -> list[float]:
    """A number from 0 to 1 for each pair; higher means a better translation."""
    return run_on(bitext, keywords(options), _core.score)


@takes(_core.ScoreOutput)
@checked
def write_scores(
    bitext: AnyBitext, path: FilePath | None = None, **options: Unpack[WritingScores]
) -> None:
    """Does what `interlin-align score` does."""
    given = keywords(options)
    output = _core.ScoreOutput(given, path=path)
    run_on(bitext, given, lambda b, m, w: _core.write_scores(b, output, m, w))


@checked
def transfer(bitext: AnyBitext, **options: Unpack[OnBitext]) -> list[_core.MarkedTarget]:
    """For pairs whose sources hold HTML or XML tags."""
    return run_on(bitext, keywords(options), _core.transfer)


@checked
def write_transfer(bitext: AnyBitext, path: FilePath, **options: Unpack[OnBitext]) -> None:
    """Does what `interlin-align transfer` does."""
    target = os.fsencode(path)
    run_on(bitext, keywords(options), lambda b, m, w: _core.write_transfer(b, target, m, w))


@takes(_core.PageOptions, _core.GoldFile)
@checked
def view(bitext: AnyBitext, path: FilePath, **options: Unpack[Viewing]) -> None:
    """Writes the page of `interlin-align view`. `gold` is a file of gold links."""
    given, target = keywords(options), os.fsencode(path)
    page, gold = _core.PageOptions(given), _core.GoldFile(given, path=given.get("gold"))
    if given.pop("gold", None) is not None:
        page.gold = gold
    run_on(bitext, given, lambda b, m, w: _core.write_page(b, target, m, page, w))

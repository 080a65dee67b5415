"""Word alignment.

A `bitext` is a file, an iterable of pairs, or a `Bitext`. Options have the names and the defaults
that they have in `interlin-align`. `threads` is all cores by default.
"""

import os
from collections.abc import Iterable
from typing import NamedTuple

from . import _core
from ._calls import FilePath, run, run_briefly
from .alignment import Alignment, Alignments
from .bitext import AnyBitext, Bitext, Side, source_of

_DICTIONARY = _core.DictionaryOptions()


class Entry(NamedTuple):
    """A word or term and one of its translations."""

    source: str
    target: str
    probability: float
    link_count: int
    reverse_probability: float
    confidence: float
    source_example: str
    target_example: str
    source_pos: str
    target_pos: str


class Aligner:
    """A model from `train` or `load`. It pickles, and several threads may use it at once."""

    def __init__(self, model: _core.Aligner) -> None:
        self._model = model

    @classmethod
    def train(
        cls,
        bitext: AnyBitext,
        *,
        variant: str = "best",
        keep_case: bool = False,
        seeds: Iterable[tuple[str, str]] = (),
        threads: int | None = None,
        progress: bool = True,
    ) -> "Aligner":
        """`seeds` are pairs of words that are known to be translations."""
        training, source = _core.AlignerTraining(variant, keep_case, list(seeds)), source_of(bitext)
        model, _ = run(lambda w: _core.Aligner.train(source, training, None, w), threads, progress)
        return cls(model)

    @classmethod
    def load(cls, path: FilePath) -> "Aligner":
        """Reads what `save` or `interlin-align train` wrote."""
        return cls(_core.Aligner.load(os.fsencode(path)))

    def save(self, path: FilePath) -> None:
        _core.write_file(os.fsencode(path), self._model.to_bytes())

    def align(
        self,
        bitext: AnyBitext,
        *,
        links: str = "posterior",
        threshold: float | None = None,
        threads: int | None = None,
        progress: bool = True,
    ) -> Alignments:
        options, source = _core.LinkOptions(links, threshold), source_of(bitext)
        return Alignments(run(lambda w: self._model.align(source, options, w), threads, progress))

    def align_pair(
        self,
        source: Side,
        target: Side,
        *,
        tokenize: bool = False,
        links: str = "posterior",
        threshold: float | None = None,
    ) -> Alignment:
        options = _core.LinkOptions(links, threshold)
        pair = source_of(Bitext([(source, target)], tokenize=tokenize))
        return Alignment(run_briefly(lambda w: self._model.align(pair, options, w)), 0)

    def score(
        self, bitext: AnyBitext, *, threads: int | None = None, progress: bool = True
    ) -> list[float]:
        """A number from 0 to 1 for each pair; higher means a better translation."""
        source = source_of(bitext)
        return run(lambda w: self._model.score(source, w), threads, progress)

    def dictionary(
        self,
        bitext: AnyBitext,
        *,
        terms: bool = False,
        reverse: bool = False,
        words: Iterable[str] = (),
        min_count: int = _DICTIONARY.min_count,
        min_confidence: float = _DICTIONARY.min_confidence,
        min_probability: float = _DICTIONARY.min_probability,
        max_translations: int = _DICTIONARY.max_translations,
        threads: int | None = None,
        progress: bool = True,
    ) -> list[Entry]:
        """What the links in `bitext` give: frequent words first, best translation first."""
        options, source = _core.DictionaryOptions(), source_of(bitext)
        options.terms, options.reverse = terms, reverse
        options.words = [words] if isinstance(words, str) else list(words)
        options.min_count, options.min_confidence = min_count, min_confidence
        options.min_probability, options.max_translations = min_probability, max_translations
        rows = run(lambda w: self._model.dictionary(source, options, w), threads, progress)
        return [Entry(*row) for row in rows]

    def __getstate__(self) -> bytes:
        return self._model.to_bytes()

    def __setstate__(self, state: bytes) -> None:
        self._model = _core.Aligner.from_bytes(state)


def align(
    bitext: AnyBitext,
    *,
    variant: str = "best",
    keep_case: bool = False,
    seeds: Iterable[tuple[str, str]] = (),
    links: str = "posterior",
    threshold: float | None = None,
    threads: int | None = None,
    progress: bool = True,
) -> Alignments:
    """Trains on `bitext` and aligns it, reading it once, as `interlin-align align` does."""
    training = _core.AlignerTraining(variant, keep_case, list(seeds))
    options, source = _core.LinkOptions(links, threshold), source_of(bitext)
    _, found = run(lambda w: _core.Aligner.train(source, training, options, w), threads, progress)
    assert found is not None
    return Alignments(found)

"""A model for word alignment.

A `bitext` is a file, an iterable of pairs, or a `Bitext`. Options have the names and the defaults
that they have in `interlin-align`. `threads` is all cores by default.
"""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, NamedTuple

from . import _core
from ._calls import FilePath, run, run_briefly
from ._training import Running, Training, split_options
from .aligning import align, score
from .alignment import Alignment, Alignments
from .bitext import AnyBitext, Bitext, Side, core_of
from .entries import Entry, EntryOptions, dictionary

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Gloss(NamedTuple):
    """`translation` is the token itself for punctuation, a number or an unknown word."""

    token: str
    translation: str
    unknown: bool


class Aligner:
    """A model from `train` or `load`. It pickles, and several threads may use it at once."""

    def __init__(self, model: _core.Aligner) -> None:
        self._model = model
        self._glossers: dict[bool, _core.Glosser] = {}

    @classmethod
    def train(cls, bitext: AnyBitext, **options: Unpack[Training]) -> Aligner:
        """Takes `variant`, `keep_case`, `seeds` (pairs of words, or a file of them),
        `corrections` (a source, a target and their links each, or a file of them), `checkpoint`,
        `continue_from` (a model or its file), `save_model`, `memory`, `threads` and `progress`.
        """
        (training, running), pairs = split_options(**options), core_of(bitext)
        return cls(run(lambda watch: _core.train_aligner(pairs, training, watch), **running))

    @classmethod
    def load(cls, path: FilePath) -> Aligner:
        """Reads what `save` or `interlin-align train` wrote."""
        return cls(_core.Aligner.load(os.fsencode(path)))

    def save(self, path: FilePath) -> None:
        self._model.save(os.fsencode(path))

    def swapped(self) -> Aligner:
        """The model for bitexts whose languages are the other way round."""
        return Aligner(run(self._model.swapped))

    def align(
        self,
        bitext: AnyBitext,
        *,
        links: str = "posterior",
        threshold: float | None = None,
        links_over: str | None = None,
        **running: Unpack[Running],
    ) -> Alignments:
        return align(
            bitext, model=self, links=links, threshold=threshold, links_over=links_over, **running
        )

    def align_pair(
        self,
        source: Side,
        target: Side,
        *,
        tokenize: bool = False,
        subwords: str | None = None,
        links: str = "posterior",
        threshold: float | None = None,
        links_over: str | None = None,
    ) -> Alignment:
        options = _core.LinkOptions(links, threshold, links_over)
        pair = core_of(Bitext([(source, target)], tokenize=tokenize, subwords=subwords))
        return Alignment(run_briefly(lambda w: _core.align(pair, self._model, options, w)), 0)

    def score(self, bitext: AnyBitext, **running: Unpack[Running]) -> list[float]:
        """A number from 0 to 1 for each pair; higher means a better translation."""
        return score(bitext, model=self, **running)

    def dictionary(self, bitext: AnyBitext, **options: Unpack[EntryOptions]) -> list[Entry]:
        """What the links in `bitext` give: frequent words first, best translation first."""
        return dictionary(bitext, model=self, **options)

    def gloss(self, text: str, *, reverse: bool = False) -> list[Gloss]:
        """Translates word by word. With `reverse`, the text is in the target language."""
        return [Gloss(*row) for row in self._glosser(reverse).gloss(text)]

    def gloss_file(
        self,
        path: FilePath,
        output: FilePath,
        *,
        reverse: bool = False,
        interlinear: bool = False,
        encoding: str = "",
    ) -> None:
        """Does what `interlin-align gloss` does."""
        glosser, paths = self._glosser(reverse), (os.fsencode(path), os.fsencode(output))
        run(lambda watch: glosser.write(*paths, encoding, interlinear, watch))

    def _glosser(self, reverse: bool) -> _core.Glosser:
        if reverse not in self._glossers:
            self._glossers[reverse] = _core.Glosser(self._model, reverse)
        return self._glossers[reverse]

    def __getstate__(self) -> bytes:
        return self._model.to_bytes()

    def __setstate__(self, state: bytes) -> None:
        self._model, self._glossers = _core.Aligner.from_bytes(state, "the pickle"), {}

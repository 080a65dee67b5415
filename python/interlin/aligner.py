"""A model for word alignment.

A `bitext` is a file, an iterable of pairs, or a `Bitext`. Options have the names and the defaults
that they have in `interlin-align`. `threads` is all cores by default.
"""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from . import _core
from ._calls import FilePath, log, run, run_briefly
from ._training import Running, Training, split_options
from .aligning import align, score
from .alignment import Alignment, Alignments
from .bitext import AnyBitext, Bitext, Side, core_of
from .entries import Entry, EntryOptions, dictionary
from .markup import Span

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

    def transfer(self, source: str, target: str, *, tokenize: bool = False) -> str:
        """The target with the source's tags. Any that has no sure place is logged as a warning."""
        pair = core_of(Bitext([(source, target)], tokenize=tokenize))
        ((text, doubtful),) = run_briefly(lambda watch: _core.transfer(pair, self._model, watch))
        if doubtful:
            log.warning("no sure place for %s in: %s", " ".join(doubtful), text)
        return text

    def transfer_spans(
        self, source: str, target: str, spans: Iterable[Span | tuple[int, int, str]]
    ) -> list[Span]:
        """The target's span for each of the source's: a start, an end and a label."""
        given = [Span(*span) for span in spans]
        ends = [(span.start, span.end) for span in given]
        rows = run_briefly(lambda w: _core.transfer_spans(self._model, source, target, ends, w))
        return [
            Span(start, end, span.label, is_sure)
            for span, (start, end, is_sure) in zip(given, rows, strict=True)
        ]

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

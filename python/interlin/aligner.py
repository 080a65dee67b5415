"""A model for word alignment.

A `bitext` is a file, an iterable of pairs, or a `Bitext`. Options have the names and the defaults
that they have in `interlin-align`. `threads` is all cores by default.
"""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

from . import _core
from ._calls import keywords, log, run, run_briefly, takes
from ._core import Entry, Gloss, Span
from ._errors import Checked
from ._training import take_training
from ._types import FilePath, Side
from .aligning import align, score
from .alignment import Alignment, Alignments
from .bitext import AnyBitext, Bitext, core_of
from .glossaries import dictionary

if TYPE_CHECKING:
    from ._keywords import Entries, Linking, LinkingPair, Running, Training, Unpack


class Aligner(Checked):
    """A model from `train` or `load`. It pickles, and several threads may use it at once."""

    def __init__(self, model: _core.Aligner) -> None:
        self._model = model
        self._glossers: dict[bool, _core.Glosser] = {}

    @classmethod
    @takes(_core.AlignerTraining, _core.EncoderOptions, _core.Watch)
    def train(cls, bitext: AnyBitext, **options: Unpack[Training]) -> Aligner:
        """Takes `seeds` (pairs of words, or a file of them), `corrections` (a source, a target and
        their links each, or a file of them), `continue_from` (a model or its file), `encoder`
        (a pretrained model's name or folder, or an `Encoder`) and `progress`.
        """
        given, pairs = keywords(options), core_of(bitext)
        training = take_training(given)
        return cls(run(lambda watch: _core.train_aligner(pairs, training, watch), given))

    @classmethod
    def load(cls, path: FilePath) -> Aligner:
        """Reads what `save` or `interlin-align train` wrote."""
        return cls(_core.Aligner.load(os.fsencode(path)))

    def save(self, path: FilePath) -> None:
        """Writes the file that `load` and `interlin-align --model` read."""
        self._model.save(os.fsencode(path))

    def swapped(self) -> Aligner:
        """The model for bitexts whose languages are the other way round."""
        return Aligner(run(self._model.swapped, {}))

    def align(self, bitext: AnyBitext, **options: Unpack[Linking]) -> Alignments:
        """As `interlin.align`, with this model."""
        return align(bitext, **keywords({**options, "model": self}))

    @takes(_core.LinkOptions)
    def align_pair(self, source: Side, target: Side, **options: Unpack[LinkingPair]) -> Alignment:
        """Takes `tokenize` and `subwords` too, as `Bitext` does."""
        given = keywords(options)
        wanted = _core.LinkOptions(given)
        pair = core_of(Bitext([(source, target)], **given))
        return Alignment(run_briefly(lambda w: _core.align(pair, self._model, wanted, w), {}), 0)

    def transfer(self, source: str, target: str, *, tokenize: bool = False) -> str:
        """The target with the source's tags. Any that has no sure place is logged as a warning."""
        pair = core_of(Bitext([(source, target)], tokenize=tokenize))
        (marked,) = run_briefly(lambda watch: _core.transfer(pair, self._model, watch), {})
        if marked.doubtful:
            log.warning("no sure place for %s in: %s", " ".join(marked.doubtful), marked.text)
        return marked.text

    def transfer_spans(
        self, source: str, target: str, spans: Iterable[Span | tuple[int, int, str]]
    ) -> list[Span]:
        """The target's span for each of the source's: a start, an end and a label."""
        given, pair = [Span(*span) for span in spans], (source, target)
        ends = [(span.start, span.end) for span in given]
        found = run_briefly(lambda w: _core.transfer_spans(self._model, pair, ends, w), {})
        return [new._replace(label=old.label) for old, new in zip(given, found, strict=True)]

    def score(self, bitext: AnyBitext, **options: Unpack[Running]) -> list[float]:
        """A number from 0 to 1 for each pair; higher means a better translation."""
        return score(bitext, model=self, **options)

    def dictionary(self, bitext: AnyBitext, **options: Unpack[Entries]) -> list[Entry]:
        """As `interlin.dictionary`, with this model."""
        return dictionary(bitext, **keywords({**options, "model": self}))

    def gloss(self, text: str, *, reverse: bool = False) -> list[Gloss]:
        """Translates word by word. With `reverse`, the text is in the target language."""
        return self._glosser(reverse).gloss(text)

    @takes(_core.GlossOptions)
    def gloss_file(
        self,
        path: FilePath,
        output: FilePath,
        *,
        reverse: bool = False,
        **options: Unpack[_core.GlossOptionsKeywords],
    ) -> None:
        """Does what `interlin-align gloss` does."""
        given, paths = keywords(options), (os.fsencode(path), os.fsencode(output))
        glosser, wanted = self._glosser(reverse), _core.GlossOptions(given)
        run(lambda watch: glosser.write(*paths, wanted, watch), given)

    def _glosser(self, reverse: bool) -> _core.Glosser:
        if reverse not in self._glossers:
            self._glossers[reverse] = _core.Glosser(self._model, reverse)
        return self._glossers[reverse]

    def __getstate__(self) -> bytes:
        return self._model.to_bytes()

    def __setstate__(self, state: bytes) -> None:
        self._model, self._glossers = _core.Aligner.from_bytes(state, "the pickle"), {}

"""Dictionaries and glossaries. Without `model`, each call trains on its bitext."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from . import _core
from ._calls import FilePath, encoded
from ._training import Training, run_on
from .bitext import AnyBitext

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from .aligner import Aligner
    from .tagger import Tagger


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


class Term(NamedTuple):
    """An `Entry` of a glossary, with the count of each form in which its sides were found."""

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
    source_variants: dict[str, int]
    target_variants: dict[str, int]


class EntryOptions(Training, total=False):
    """`words` is one word, several, or a `Path` to a list of them."""

    terms: bool
    reverse: bool
    words: Iterable[str] | os.PathLike[str]
    parts_of_speech: Iterable[str]
    min_count: int
    min_confidence: float
    min_probability: float | None
    max_translations: int | None
    source_tagger: Tagger | None
    target_tagger: Tagger | None


def dictionary(
    bitext: AnyBitext, *, model: Aligner | None = None, **options: Unpack[EntryOptions]
) -> list[Entry]:
    """What the links in `bitext` give: frequent words first, best translation first."""
    wanted, training = _split(**options)
    rows = run_on(bitext, model, training, lambda b, m, w: _core.dictionary(b, m, wanted, w))
    return [Entry(*row) for row, _, _ in rows]


def terms(
    bitext: AnyBitext, *, model: Aligner | None = None, **options: Unpack[EntryOptions]
) -> list[Term]:
    """A glossary: the best terms first, each with its best translation first."""
    wanted, training = _split(**options)
    rows = run_on(bitext, model, training, lambda b, m, w: _core.terms(b, m, wanted, w))
    return [Term(*row, dict(source), dict(target)) for row, source, target in rows]


def write_dictionary(
    bitext: AnyBitext,
    path: FilePath,
    *,
    model: Aligner | None = None,
    format: str | None = None,
    source_language: str = "",
    target_language: str = "",
    **options: Unpack[EntryOptions],
) -> None:
    """Does what `interlin-align dictionary` does."""
    output = _core.DictionaryOutput(os.fsencode(path), format, source_language, target_language)
    wanted, training = _split(**options)
    run_on(bitext, model, training, lambda b, m, w: _core.write_dictionary(b, output, m, wanted, w))


def write_terms(
    bitext: AnyBitext,
    path: FilePath,
    *,
    model: Aligner | None = None,
    format: str | None = None,
    source_language: str = "",
    target_language: str = "",
    **options: Unpack[EntryOptions],
) -> None:
    """Does what `interlin-align terms` does."""
    output = _core.DictionaryOutput(os.fsencode(path), format, source_language, target_language)
    wanted, training = _split(**options)
    run_on(bitext, model, training, lambda b, m, w: _core.write_terms(b, output, m, wanted, w))


def _split(
    *,
    terms: bool = False,
    reverse: bool = False,
    words: Iterable[str] | os.PathLike[str] | None = None,
    parts_of_speech: Iterable[str] = (),
    min_count: int = 0,
    min_confidence: float = 0,
    min_probability: float | None = None,
    max_translations: int | None = None,
    source_tagger: Tagger | None = None,
    target_tagger: Tagger | None = None,
    **training: Unpack[Training],
) -> tuple[_core.DictionaryOptions, Training]:
    listed, word_list = _words(words)
    limits = min_count, min_confidence, min_probability, max_translations
    wanted = _core.DictionaryOptions(
        terms, reverse, *limits, listed, word_list, _listed(parts_of_speech)
    )
    for is_source, tagger in (True, source_tagger), (False, target_tagger):
        if tagger is not None:
            wanted.tag_with(is_source, tagger._model)
    return wanted, training


def _words(words: Iterable[str] | os.PathLike[str] | None) -> tuple[list[str], bytes]:
    """The words, or else their file."""
    if words is None or isinstance(words, os.PathLike):
        return [], encoded(words)
    if listed := _listed(words):
        return listed, b""
    raise _core.UsageError("words= is empty; leave it out to get all")


def _listed(items: Iterable[str]) -> list[str]:
    return [items] if isinstance(items, str) else list(items)

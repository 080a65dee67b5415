"""Dictionaries, glossaries, concordances and checks. Without `model`, each trains first."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from . import _core
from ._calls import Keywords, keywords, require_all_taken, takes
from ._core import Departure, Entry, Rendering, Term
from ._errors import Checked, checked
from ._training import run_on
from ._types import FilePath
from ._values import rows_of, texts_of
from .bitext import AnyBitext

if TYPE_CHECKING:
    from ._keywords import (
        Entries,
        LookingUp,
        OnBitext,
        Unpack,
        WritingCheck,
        WritingConcordance,
        WritingEntries,
    )

# A table or a TBX file, or terms with their translations.
Glossary = FilePath | Mapping[str, str | Iterable[str]] | Iterable[tuple[str, str] | Term | Entry]


@takes(_core.DictionaryOptions)
@checked
def dictionary(bitext: AnyBitext, **options: Unpack[Entries]) -> list[Entry]:
    """What the links in `bitext` give: frequent words first, best translation first.

    `words` is a list of headwords, or the name of a file of them. A string that names no file, and
    has no slash or extension, is one headword. `excepted` are headwords to leave out.
    `source_tagger` and `target_tagger` give lemmas and parts of speech.
    """
    given = keywords(options)
    wanted = _take_entry_options(given)
    return run_on(bitext, given, lambda b, m, w: _core.dictionary(b, m, wanted, w))


@checked
def terms(bitext: AnyBitext, **options: Unpack[Entries]) -> list[Term]:
    """A glossary, with the best terms first. It takes the keywords of `dictionary`."""
    given = keywords(options)
    wanted = _take_entry_options(given)
    return run_on(bitext, given, lambda b, m, w: _core.terms(b, m, wanted, w))


@takes(_core.DictionaryOutput, _core.DictionaryOptions)
@checked
def write_dictionary(bitext: AnyBitext, path: FilePath, **options: Unpack[WritingEntries]) -> None:
    """Does what `interlin-align dictionary` does."""
    given = keywords(options)
    output, wanted = _core.DictionaryOutput(given, path=path), _take_entry_options(given)
    run_on(bitext, given, lambda b, m, w: _core.write_dictionary(b, output, m, wanted, w))


@takes(_core.DictionaryOutput, _core.DictionaryOptions)
@checked
def write_terms(bitext: AnyBitext, path: FilePath, **options: Unpack[WritingEntries]) -> None:
    """Does what `interlin-align terms` does."""
    given = keywords(options)
    output, wanted = _core.DictionaryOutput(given, path=path), _take_entry_options(given)
    run_on(bitext, given, lambda b, m, w: _core.write_terms(b, output, m, wanted, w))


@takes(_core.ConcordanceOptions)
@checked
def concordance(bitext: AnyBitext, phrase: str, **options: Unpack[LookingUp]) -> list[Rendering]:
    """The phrase's translations, the commonest first."""
    given = keywords(options)
    wanted = _core.ConcordanceOptions(given)
    return run_on(bitext, given, lambda b, m, w: _core.concordance(b, phrase, m, wanted, w))


class Concordancer(Checked):
    """A bitext that is aligned once, so that each phrase is looked up at once."""

    def __init__(self, bitext: AnyBitext, **options: Unpack[OnBitext]) -> None:
        self._corpus = run_on(bitext, keywords(options), _core.Concordancer)

    @takes(_core.ConcordanceOptions)
    def look_up(
        self, phrase: str, **options: Unpack[_core.ConcordanceOptionsKeywords]
    ) -> list[Rendering]:
        """As `interlin.concordance`."""
        given = keywords(options)
        wanted = _core.ConcordanceOptions(given)
        require_all_taken(given)
        return self._corpus.look_up(phrase, wanted)


@takes(_core.UsageOutput, _core.ConcordanceOptions)
@checked
def write_concordance(
    bitext: AnyBitext, phrase: str, path: FilePath, **options: Unpack[WritingConcordance]
) -> None:
    """Does what `interlin-align concordance` does."""
    given = keywords(options)
    output, wanted = _core.UsageOutput(given, path=path), _core.ConcordanceOptions(given)
    run_on(bitext, given, lambda b, m, w: _core.write_concordance(b, phrase, output, m, wanted, w))


@checked
def check(bitext: AnyBitext, glossary: Glossary, **options: Unpack[OnBitext]) -> list[Departure]:
    """The places that depart from the glossary, in the order of the pairs."""
    entries = _core_of(glossary)
    return run_on(bitext, keywords(options), lambda b, m, w: _core.check(b, entries, m, w))


@takes(_core.UsageOutput)
@checked
def write_check(
    bitext: AnyBitext, glossary: Glossary, path: FilePath, **options: Unpack[WritingCheck]
) -> int:
    """Does what `interlin-align check` does, and returns the number of departures."""
    given, entries = keywords(options), _core_of(glossary)
    output = _core.UsageOutput(given, path=path)
    return run_on(bitext, given, lambda b, m, w: _core.write_check(b, entries, output, m, w))


def _take_entry_options(given: Keywords) -> _core.DictionaryOptions:
    words = given.pop("words", None)
    excepted = given.pop("excepted", None)
    excepted = [] if excepted is None else excepted
    is_file = _names_a_file(words)
    wanted = _core.DictionaryOptions(given, word_list=words if is_file else None)
    if words is not None and not is_file:
        wanted.words = [words] if isinstance(words, str) else list(texts_of(words, "word"))
        if not wanted.words:
            raise _core.UsageError("words= is empty; leave it out to get all")
    wanted.excepted = [excepted] if isinstance(excepted, str) else list(excepted)
    if tagger := given.pop("source_tagger", None):
        wanted.tag_source_with(tagger._model)
    if tagger := given.pop("target_tagger", None):
        wanted.tag_target_with(tagger._model)
    return wanted


def _names_a_file(words: object) -> bool:
    if isinstance(words, str):
        return os.path.isfile(words) or re.search(r"/|\.\w+$", words) is not None
    return isinstance(words, os.PathLike)


def _core_of(glossary: Glossary) -> list[tuple[str, str]] | bytes:
    if isinstance(glossary, str | os.PathLike):
        return os.fsencode(glossary)
    entries: Iterable[Sequence[object]] = (
        [
            (term, target)
            for term, given in glossary.items()
            for target in ([given] if isinstance(given, str) else given)
        ]
        if isinstance(glossary, Mapping)
        else rows_of(glossary)
    )
    return [_term_of(entry) for entry in entries]


def _term_of(entry: Sequence[object]) -> tuple[str, str]:
    match entry:
        case [str(source), str(target), *_] | {"source": str(source), "target": str(target)}:
            return source, target
    raise _core.Error(f"found {entry!r:.60} where (term, translation) belongs")

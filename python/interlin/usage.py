"""How a bitext translates given phrases. Without `model`, each call trains on its bitext."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from . import _core
from ._calls import FilePath
from ._training import Training, run_on
from .bitext import AnyBitext
from .entries import Entry, Term

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from .aligner import Aligner

# A CSV, TSV or TBX file, or terms with their translations.
Glossary = FilePath | Mapping[str, str | Iterable[str]] | Iterable[tuple[str, str] | Term | Entry]


class Occurrence(NamedTuple):
    """A pair, with the start and the end of the phrase and of what it is linked to."""

    id: str
    source: str
    target: str
    source_span: tuple[int, int]
    target_span: tuple[int, int]


class Rendering(NamedTuple):
    """One translation of a phrase, in all its inflections. It is empty where none was found."""

    translation: str
    times: int
    occurrences: list[Occurrence]


class Departure(NamedTuple):
    """A place where a term has none of the glossary's translations."""

    term: str
    expected: list[str]
    found: str
    is_untranslated: bool
    occurrence: Occurrence


def concordance(
    bitext: AnyBitext,
    phrase: str,
    *,
    model: Aligner | None = None,
    reverse: bool = False,
    examples: int | None = None,
    **training: Unpack[Training],
) -> list[Rendering]:
    """The phrase's translations, the commonest first."""
    wanted = _core.ConcordanceOptions(reverse, examples)
    rows = run_on(
        bitext, model, training, lambda b, m, w: _core.concordance(b, phrase, m, wanted, w)
    )
    return [
        Rendering(text, times, [Occurrence(*at) for at in places]) for text, times, places in rows
    ]


def write_concordance(
    bitext: AnyBitext,
    phrase: str,
    path: FilePath,
    *,
    model: Aligner | None = None,
    format: str | None = None,
    reverse: bool = False,
    examples: int | None = None,
    **training: Unpack[Training],
) -> None:
    """Does what `interlin-align concordance` does."""
    output = _core.UsageOutput(os.fsencode(path), format)
    wanted = _core.ConcordanceOptions(reverse, examples)
    run_on(
        bitext,
        model,
        training,
        lambda b, m, w: _core.write_concordance(b, phrase, output, m, wanted, w),
    )


def check(
    bitext: AnyBitext,
    glossary: Glossary,
    *,
    model: Aligner | None = None,
    **training: Unpack[Training],
) -> list[Departure]:
    """The places that depart from the glossary, in the order of the pairs."""
    terms = _core_of(glossary)
    rows = run_on(bitext, model, training, lambda b, m, w: _core.check(b, terms, m, w))
    return [Departure(*row[:4], Occurrence(*row[4])) for row in rows]


def write_check(
    bitext: AnyBitext,
    glossary: Glossary,
    path: FilePath,
    *,
    model: Aligner | None = None,
    format: str | None = None,
    **training: Unpack[Training],
) -> int:
    """Does what `interlin-align check` does, and returns the number of departures."""
    terms, output = _core_of(glossary), _core.UsageOutput(os.fsencode(path), format)
    return run_on(
        bitext, model, training, lambda b, m, w: _core.write_check(b, terms, output, m, w)
    )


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
        else glossary
    )
    return [_term_of(entry) for entry in entries]


def _term_of(entry: Sequence[object]) -> tuple[str, str]:
    match entry:
        case [str(source), str(target), *_] | {"source": str(source), "target": str(target)}:
            return source, target
    raise _core.Error(f"found {entry!r:.60} where (term, translation) belongs")

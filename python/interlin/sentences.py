"""From a document and its translation to pairs of sentences."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from . import _core
from ._calls import FilePath, run
from ._training import Running, Seeds, core_model, split_seeds
from .bitext import table_choice

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from .aligner import Aligner


class Text(NamedTuple):
    """Running text in memory. A bare string is a path."""

    text: str


# A file or a folder, a text, or the sentences of one.
Documents = FilePath | Text | Iterable[str]


class Bead(NamedTuple):
    """Sentences with those that translate them, or one sentence that has no translation."""

    document: str
    source_sentences: list[int]
    target_sentences: list[int]
    source: str
    target: str
    probability: float


class SentenceOptions(Running, total=False):
    input_format: str | None
    encoding: str
    sentence_per_line: bool
    source_language: str
    target_language: str
    model: Aligner | None
    seeds: Seeds
    glossary_sheet: str
    glossary_header: int | None


def align_sentences(
    source: Documents, target: Documents, **options: Unpack[SentenceOptions]
) -> list[Bead]:
    """Every sentence of the documents is in one of the beads."""
    sides, (wanted, running) = (_core_of(source), _core_of(target)), _split(**options)
    rows = run(lambda watch: _core.align_sentences(*sides, wanted, watch), **running)
    return [Bead(*row) for row in rows]


def write_sentences(
    source: Documents,
    target: Documents,
    path: FilePath,
    *,
    format: str | None = None,
    threshold: float = 0,
    **options: Unpack[SentenceOptions],
) -> None:
    """Does what `interlin-align sentences` does."""
    sides, (wanted, running) = (_core_of(source), _core_of(target)), _split(**options)
    output = _core.SentenceOutput(os.fsencode(path), format, threshold)
    run(lambda watch: _core.write_sentences(*sides, output, wanted, watch), **running)


def _core_of(documents: Documents) -> _core.Documents:
    if isinstance(documents, Text):
        return _core.RunningText(documents.text)
    return os.fsencode(documents) if isinstance(documents, str | os.PathLike) else list(documents)


def _split(
    *,
    input_format: str | None = None,
    encoding: str = "",
    sentence_per_line: bool = False,
    source_language: str = "",
    target_language: str = "",
    model: Aligner | None = None,
    seeds: Seeds = (),
    glossary_sheet: str = "",
    glossary_header: int | None = None,
    **running: Unpack[Running],
) -> tuple[_core.SentenceOptions, Running]:
    reading = input_format, encoding, sentence_per_line, source_language, target_language
    known = None if model is None else core_model(model)
    table = table_choice(glossary_sheet, glossary_header)
    return _core.SentenceOptions(*reading, known, *split_seeds(seeds), table), running

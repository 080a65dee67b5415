"""From a document and its translation to pairs of sentences."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from . import _core
from ._calls import Keywords, keywords, run, takes
from ._errors import checked
from ._training import core_model, split_seeds
from ._types import FilePath
from ._values import texts_of

if TYPE_CHECKING:
    from ._keywords import Pairing, Unpack, WritingSentences


class Text(NamedTuple):
    """Running text in memory. A bare string is a path."""

    text: str


# A file or a folder, a text, or the sentences of one.
Documents = FilePath | Text | Iterable[str | float | None]
_CoreDocuments = _core.RunningText | bytes | list[str]


@takes(_core.SentenceOptions)
@checked
def align_sentences(
    source: Documents, target: Documents, **options: Unpack[Pairing]
) -> list[_core.Bead]:
    """Every sentence of the documents is in one of the beads."""
    given, sides = keywords(options), (_core_of(source), _core_of(target))
    wanted = _take_options(given, sides)
    return run(lambda watch: _core.align_sentences(*sides, wanted, watch), given)


@takes(_core.SentenceOutput, _core.SentenceOptions)
@checked
def write_sentences(
    source: Documents, target: Documents, path: FilePath, **options: Unpack[WritingSentences]
) -> None:
    """Does what `interlin-align sentences` does."""
    given, sides = keywords(options), (_core_of(source), _core_of(target))
    output, wanted = _core.SentenceOutput(given, path=path), _take_options(given, sides)
    run(lambda watch: _core.write_sentences(*sides, output, wanted, watch), given)


def _core_of(documents: Documents) -> _CoreDocuments:
    if isinstance(documents, Text):
        return _core.RunningText(documents.text)
    if isinstance(documents, str | os.PathLike):
        return os.fsencode(documents)
    return list(texts_of(documents, "sentence"))


def _take_options(given: Keywords, sides: tuple[_CoreDocuments, ...]) -> _core.SentenceOptions:
    kinds = set(map(type, sides))
    is_plain = given.get("input_format") in (None, "text")
    if not is_plain and (_core.RunningText in kinds or bytes not in kinds):
        raise _core.UsageError(
            "input_format= is for files, and a Text or a list is always plain text; "
            "write the document to a file and pass its path"
        )
    seeds, seed_dictionary = split_seeds(given.pop("seeds", ()))
    model = given.pop("model", None)
    wanted = _core.SentenceOptions(given, seed_dictionary=seed_dictionary)
    wanted.seeds, wanted.model = seeds, None if model is None else core_model(model)
    return wanted

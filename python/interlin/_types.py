"""What calls take, beside plain values."""

import os
from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from . import _core

FilePath = str | os.PathLike[str]
# A sentence, or its tokens.
Side = str | Sequence[str]
Seeds = FilePath | Iterable[tuple[str, str]]
Links = Iterable[tuple[int, int]]
# A source, a target, their links, and perhaps their possible links.
Correction = tuple[Side, Side, Links] | tuple[Side, Side, Links, Links]


class Encoder(Protocol):
    """What `encoder=` takes, beside the name of a pretrained model."""

    def encode(self, sentences: list[list[str]]) -> Iterable[Any]:
        """For each list of tokens, an array or nested lists with a row for each token. A token that
        it does not know gets zeros, and a sentence that it cannot take gets no rows."""
        ...


class AnyAligner(Protocol):
    _model: _core.Aligner


class AnyTagger(Protocol):
    _model: _core.Tagger

"""What calls take, beside plain values."""

import os
from collections.abc import Iterable, Sequence
from typing import Protocol

from . import _core

FilePath = str | os.PathLike[str]
# A sentence, or its tokens.
Side = str | Sequence[str]
Seeds = FilePath | Iterable[tuple[str, str]]
Links = Iterable[tuple[int, int]]
# A source, a target, their links, and perhaps their possible links.
Correction = tuple[Side, Side, Links] | tuple[Side, Side, Links, Links]


class AnyAligner(Protocol):
    _model: _core.Aligner


class AnyTagger(Protocol):
    _model: _core.Tagger

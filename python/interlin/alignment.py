"""What aligning gives."""

from __future__ import annotations

import itertools
import operator
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, overload

from . import _core
from ._calls import keywords, run
from ._errors import Checked
from ._types import FilePath

if TYPE_CHECKING:
    from ._keywords import Running, Unpack

_COLUMNS = {
    "id": operator.attrgetter("id"),
    "links": operator.attrgetter("links"),
    "probabilities": operator.attrgetter("probabilities"),
    "source": operator.attrgetter("source.text"),
    "source_tokens": operator.attrgetter("source.tokens"),
    "target": operator.attrgetter("target.text"),
    "target_tokens": operator.attrgetter("target.tokens"),
    "words": operator.attrgetter("words"),
}


class Alignment(Mapping[str, Any]):
    """One pair's links. `str` gives them as `0-0 1-2`, and a notebook draws them.

    As a mapping it is a row of plain values, for `dict` and `pandas.DataFrame`.
    """

    __slots__ = ("_all", "_index")

    def __init__(self, alignments: _core.Alignments, index: int) -> None:
        self._all = alignments
        self._index = index

    @property
    def links(self) -> list[tuple[int, int]]:
        """The positions of a source token and a target token, from 0, in order."""
        return self._all.links(self._index)

    @property
    def probabilities(self) -> list[float]:
        """One for each link."""
        return self._all.probabilities(self._index)

    @property
    def source(self) -> _core.Sentence:
        """The source side, with its tokens and their offsets."""
        return self._all.source(self._index)

    @property
    def target(self) -> _core.Sentence:
        """The same for the target."""
        return self._all.target(self._index)

    @property
    def words(self) -> list[tuple[str, str]]:
        """The two tokens of each link."""
        source, target = self.source.tokens, self.target.tokens
        return [(source[i], target[j]) for i, j in self.links]

    @property
    def id(self) -> str:
        """The record's id or row in CSV, TMX, XLIFF and PO, some of whose records are left out."""
        return self._all.id(self._index)

    def __getitem__(self, column: str) -> Any:
        return _COLUMNS[column](self)

    def __iter__(self) -> Iterator[str]:
        return iter(_COLUMNS)

    def __len__(self) -> int:
        return len(_COLUMNS)

    def __hash__(self) -> int:
        return hash(str(self))

    def __str__(self) -> str:
        return self._all.line(self._index)

    def __repr__(self) -> str:
        return f"<Alignment {self}>"

    def _repr_html_(self) -> str:
        return self._all.picture(self._index)

    def __getstate__(self) -> bytes:
        return self._all.slice(self._index, 1).to_bytes()

    def __setstate__(self, state: bytes) -> None:
        self._all, self._index = _core.Alignments.from_bytes(state, "the pickle"), 0


class Alignments(Checked, Sequence[Alignment]):
    """An `Alignment` for each pair, in order. Both pickle."""

    def __init__(self, alignments: _core.Alignments) -> None:
        self._all = alignments

    def save(self, path: FilePath, *, format: str = "links", **options: Unpack[Running]) -> None:
        """Writes a line for each pair, in any format of `interlin-align align`."""
        output = _core.LinkOutput({}, path=path, format=format)
        run(lambda watch: self._all.save(output, watch), keywords(options))

    def __len__(self) -> int:
        return len(self._all)

    def __iter__(self) -> Iterator[Alignment]:
        return map(Alignment, itertools.repeat(self._all), range(len(self)))

    @overload
    def __getitem__(self, index: int) -> Alignment: ...
    @overload
    def __getitem__(self, index: slice) -> list[Alignment]: ...
    def __getitem__(self, index: int | slice) -> Alignment | list[Alignment]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        return Alignment(self._all, range(len(self))[index])

    def __repr__(self) -> str:
        return f"<Alignments of {len(self)} pairs>"

    def __getstate__(self) -> bytes:
        return self._all.to_bytes()

    def __setstate__(self, state: bytes) -> None:
        self._all = _core.Alignments.from_bytes(state, "the pickle")

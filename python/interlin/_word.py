"""A tagged word. A long text has millions, so all that does not depend on its place is shared."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any


@dataclass(init=False, eq=False)
class _Fields:
    """Makes a word a dataclass, which is how pandas finds its columns."""

    __slots__ = ()

    text: str
    tag: str
    start: int
    end: int
    probability: float
    lemma: str
    features: str
    xpos: str


def _shared(index: int) -> Any:
    return property(lambda word: word._entry[index])


class Word(_Fields):
    """`start` and `end` count characters of the text, or of the tokens with spaces.

    It can be unpacked and indexed, as a tuple of its fields can.
    """

    # The library fills these itself.
    __slots__ = ("_entry", "probability", "start")

    def __init__(
        self,
        text: str,
        tag: str,
        start: int,
        end: int,
        probability: float,
        lemma: str = "",
        features: str = "",
        xpos: str = "",
    ) -> None:
        self._entry = text, tag, lemma, features, xpos, end - start
        self.start, self.probability = start, probability

    text, tag, lemma, features, xpos = map(_shared, range(5))

    @property
    def end(self) -> int:  # type: ignore[override]
        return self.start + self._entry[-1]

    def _values(self) -> tuple[Any, ...]:
        text, tag, lemma, features, xpos, length = self._entry
        return text, tag, self.start, self.start + length, self.probability, lemma, features, xpos

    def _asdict(self) -> dict[str, Any]:
        return asdict(self)

    def __len__(self) -> int:
        return len(self._values())

    # This serves for iteration too. With `__iter__`, pandas would ignore the fields.
    def __getitem__(self, index: int | slice) -> Any:
        return self._values()[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Word | tuple) and self._values() == other[:]

    def __hash__(self) -> int:
        return hash(self._values())

    def __reduce__(self) -> tuple[type[Word], tuple[Any, ...]]:
        return Word, self._values()

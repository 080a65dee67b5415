"""What evaluating a tagger gives."""

from typing import NamedTuple


class Accuracy(NamedTuple):
    """Counts of words."""

    right: int
    total: int

    @property
    def percent(self) -> float:
        """0 where there are no words."""
        return 100 * self.right / self.total if self.total else 0.0


class TagAccuracy(NamedTuple):
    """Among the words that were given a tag, and among those that should have been."""

    precision: Accuracy
    recall: Accuracy


class TagScores(NamedTuple):
    """`tags` and `confusions` begin with the commonest. A confusion is (gold tag, tag given).

    With `many_to_one`, the tags are induced classes, each counted as the gold tag that it most
    often meets.
    """

    overall: Accuracy
    unknown_words: Accuracy
    tags: dict[str, TagAccuracy]
    confusions: dict[tuple[str, str], int]
    many_to_one: bool
    features: Accuracy
    lemmas: Accuracy


class Overlap(NamedTuple):
    """How many of the things that the gold has, and of those that were found, are in both."""

    right: int
    gold: int
    found: int

    @property
    def f1(self) -> float:
        return 200 * self.right / (self.gold + self.found) if self.right else 0.0


class TextScores(NamedTuple):
    """As the CoNLL 2018 script counts."""

    sentences: Overlap
    tokens: Overlap
    words: Overlap
    tags: Overlap
    features: Overlap
    lemmas: Overlap

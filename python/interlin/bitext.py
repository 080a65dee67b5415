"""Sentence pairs, from files or from Python."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from typing import TYPE_CHECKING

from . import _core
from ._calls import keywords, log, require_all_taken, run, takes
from ._errors import Checked, checked
from ._types import FilePath, Side
from ._values import is_missing, records_of

if TYPE_CHECKING:
    from ._keywords import Converting, Unpack

Pair = Sequence[Side | float | None] | Mapping[str, object]


class Bitext(Checked):
    """Pairs with the way to read them. It can be used any number of times.

    `pairs` is a file or folder that `interlin-align` reads, the source side's file if `target_file`
    is the other's, the first of many files with records, or any iterable of pairs, which is read at
    once. A pair is (source, target), or a dict of the two, whose keys `source` and `target` name.
    The dict may stand under the key "translation". A DataFrame's rows are such dicts. A missing
    value is an empty side.
    """

    @takes(_core.BitextOptions)
    def __init__(
        self,
        pairs: FilePath | Iterable[Pair],
        target_file: FilePath | None = None,
        *more_files: FilePath,
        **options: Unpack[_core.BitextOptionsKeywords],
    ) -> None:
        """Lists of tokens are never cut further."""
        given = keywords(options)
        if isinstance(pairs, str | os.PathLike):
            paths = [
                os.fsencode(path) for path in (pairs, target_file, *more_files) if path is not None
            ]
            self._core = _core.Bitext.of_files(paths, _core.BitextOptions(given))
        elif target_file is None:
            reader = _PairReader(given.get("source", ""), given.get("target", ""))
            texts = [reader.read(pair) for pair in records_of(pairs)]
            if reader.missing:
                log.info("missing values that were read as empty text: %d", reader.missing)
            if reader.has_tokens:
                given |= {"keep_tokens": True, "tokenize": False}
            self._core = _core.Bitext.of_pairs(texts, _core.BitextOptions(given))
        else:
            raise _core.UsageError("target_file needs a source file; for two lists, zip them")
        require_all_taken(given)


AnyBitext = Bitext | FilePath | Iterable[Pair]


def core_of(bitext: AnyBitext) -> _core.Bitext:
    return (bitext if isinstance(bitext, Bitext) else Bitext(bitext))._core


@takes(_core.ConvertOutput)
@checked
def convert(bitext: AnyBitext, path: FilePath, **options: Unpack[Converting]) -> None:
    """Does what `interlin-align convert` does."""
    given, pairs = keywords(options), core_of(bitext)
    output = _core.ConvertOutput(given, path=path)
    run(lambda watch: _core.convert(pairs, output, watch), given)


class _PairReader:
    """Turns pairs into two texts. The first shows whether they hold tokens, and under what keys."""

    def __init__(self, source: str, target: str) -> None:
        self.keys = (source, target) if source or target else None
        self.keys_are_chosen = self.keys is not None
        self.is_nested = False
        self.has_tokens: bool | None = None  # Unknown while every side has been missing.
        self.number = 0
        self.missing = 0

    def read(self, pair: object) -> tuple[str, str]:
        self.number += 1
        source, target = self.sides_of(pair)
        if self.has_tokens is None:
            present = [side for side in (source, target) if not is_missing(side)]
            if present:
                self.has_tokens = not all(isinstance(side, str) for side in present)
        return self.text_of(source), self.text_of(target)

    def sides_of(self, pair: object) -> Iterable[object]:
        if isinstance(pair, Mapping) and "translation" in pair:
            self.is_nested = self.is_nested or isinstance(pair["translation"], Mapping)
            pair = pair["translation"] if self.is_nested else pair
        if isinstance(pair, Mapping):
            return self.values_of(pair)
        if isinstance(pair, Collection) and not isinstance(pair, str | Set) and len(pair) == 2:
            return pair
        if is_missing(pair):
            return None, None
        raise self.error(
            f"is {pair!r:.60}, not (source, target); "
            "for two files, pass Bitext(source_file, target_file)"
        )

    def values_of(self, pair: Mapping[str, object]) -> list[object]:
        if self.keys is None:
            self.keys = _usual_keys(list(pair))
        if self.keys is None or not all(key in pair for key in self.keys):
            remedy = (
                "source= and target= must each name one of them"
                if self.keys_are_chosen
                else "choose two with Bitext(pairs, source=, target=)"
            )
            raise self.error(f"has the keys {list(pair)!r:.60}; {remedy}")
        return [pair[key] for key in self.keys]

    def text_of(self, side: object) -> str:
        if isinstance(side, str):
            return side
        if is_missing(side):
            self.missing += 1
            return ""
        if not self.has_tokens or isinstance(side, Mapping | Set) or not isinstance(side, Iterable):
            raise self.error(f"holds {side!r:.60} where text belongs")
        tokens = list(side)
        try:
            text = " ".join(tokens)
        except TypeError:
            raise self.error(f"has a token that is not a string: {tokens!r:.60}") from None
        if "" in tokens or sum(map(text.count, " \t\n")) > max(len(tokens) - 1, 0):
            raise self.error("has a token that is empty or holds a space, a tab or a line end")
        return text

    def error(self, problem: str) -> _core.Error:
        return _core.Error(f"pair {self.number} {problem}")


def _usual_keys(keys: list[str]) -> tuple[str, str] | None:
    for usual in ("source", "target"), ("src", "tgt"), ("src", "trg"):
        if set(usual) <= set(keys):
            return usual
    return (keys[0], keys[1]) if len(keys) == 2 else None

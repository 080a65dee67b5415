"""Sentence pairs, from files or from Python."""

import os
from collections.abc import Iterable, Mapping, Sequence, Set, Sized

from . import _core
from ._calls import FilePath, encoded, run

Side = str | Sequence[str]
"""A sentence, or its tokens."""

Pair = Sequence[Side] | Mapping[str, Side]


class Bitext:
    """Pairs with the way to read them. It can be used any number of times.

    `pairs` is a file or folder that `interlin-align` reads, the source side's file if `target_file`
    is the other's, the first of many files with records, or any iterable of pairs, which is read at
    once. A pair is (source, target), or a dict of the two. `source` and `target` name a file's
    languages or columns, or a dict's keys. Lists of tokens are never cut further. `sheet` and
    `header` settle a table that leaves doubt, and the two others do so for a glossary or seeds.
    """

    def __init__(
        self,
        pairs: FilePath | Iterable[Pair],
        target_file: FilePath | None = None,
        *more_files: FilePath,
        tokenize: bool = False,
        keep_tokens: bool = False,
        subwords: str | None = None,
        skip_bad_lines: bool = False,
        format: str | None = None,
        encoding: str = "",
        source: str = "",
        target: str = "",
        sheet: str = "",
        header: int | None = None,
        glossary_sheet: str = "",
        glossary_header: int | None = None,
    ) -> None:
        tables = table_choice(sheet, header), table_choice(glossary_sheet, glossary_header)

        def options(has_tokens: bool) -> _core.BitextOptions:
            keeps = keep_tokens or has_tokens
            cuts = tokenize and not has_tokens
            return _core.BitextOptions(
                format, encoding, source, target, cuts, keeps, subwords, skip_bad_lines, *tables
            )

        if isinstance(pairs, str | os.PathLike):
            paths = [
                os.fsencode(path) for path in (pairs, target_file, *more_files) if path is not None
            ]
            self._core = _core.Bitext.of_files(paths, options(False))
        elif target_file is None:
            reader = _PairReader(source, target)
            texts = [reader.read(pair) for pair in pairs]
            self._core = _core.Bitext.of_pairs(texts, options(reader.has_tokens))
        else:
            raise _core.UsageError("target_file needs a source file; for two lists, zip them")


AnyBitext = Bitext | FilePath | Iterable[Pair]


def core_of(bitext: AnyBitext) -> _core.Bitext:
    return (bitext if isinstance(bitext, Bitext) else Bitext(bitext))._core


def table_choice(sheet: str, header: int | None) -> _core.TableChoice:
    if header is not None and (isinstance(header, bool) or header < 0):
        raise _core.UsageError(f"header takes a row's number from 1, or 0 for none; not {header}")
    return _core.TableChoice(sheet, header)


def convert(
    bitext: AnyBitext,
    path: FilePath,
    *,
    format: str | None = None,
    output_target: FilePath | None = None,
    rejected: FilePath | None = None,
    source_language: str = "",
    target_language: str = "",
    progress: bool = True,
) -> None:
    """Does what `interlin-align convert` does."""
    paths = encoded(output_target), encoded(rejected)
    output = _core.ConvertOutput(encoded(path), format, *paths, source_language, target_language)
    pairs = core_of(bitext)
    run(lambda watch: _core.convert(pairs, output, watch), progress=progress)


class _PairReader:
    """Turns pairs into two texts. The first shows whether they hold tokens, and under what keys."""

    def __init__(self, source: str, target: str) -> None:
        self.keys = (source, target) if source or target else None
        self.has_tokens = False
        self.number = 0

    def read(self, pair: Pair) -> tuple[str, str]:
        self.number += 1
        sides = self.values_of(pair) if isinstance(pair, Mapping) else pair
        if isinstance(sides, str | Set) or not isinstance(sides, Sized) or len(sides) != 2:
            raise self.error(
                f"is {pair!r:.60}, not (source, target); "
                "for two files, pass Bitext(source_file, target_file)"
            )
        source, target = sides
        if self.number == 1:
            self.has_tokens = not (isinstance(source, str) and isinstance(target, str))
        return self.text_of(source), self.text_of(target)

    def values_of(self, pair: Mapping[str, Side]) -> list[Side]:
        if self.keys is None:
            self.keys = _usual_keys(list(pair))
        if self.keys is None or not all(key in pair for key in self.keys):
            raise self.error(
                f"has the keys {list(pair)!r:.60}; choose two with Bitext(pairs, source=, target=)"
            )
        return [pair[key] for key in self.keys]

    def text_of(self, side: Side) -> str:
        if isinstance(side, str):
            return side
        if not self.has_tokens or isinstance(side, Mapping | Set) or not isinstance(side, Iterable):
            raise self.error(f"holds {side!r:.60} where text belongs")
        text = " ".join(side)
        if "" in side or "\t" in text or text.count(" ") > max(len(side) - 1, 0):
            raise self.error("has a token that is empty or holds a space or a tab")
        return text

    def error(self, problem: str) -> _core.Error:
        return _core.Error(f"pair {self.number} {problem}")


def _usual_keys(keys: list[str]) -> tuple[str, str] | None:
    for usual in ("source", "target"), ("src", "tgt"), ("src", "trg"):
        if set(usual) <= set(keys):
            return usual
    return (keys[0], keys[1]) if len(keys) == 2 else None

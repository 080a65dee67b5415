"""Sentence pairs, from files or from Python."""

import itertools
import os
from collections.abc import Iterable, Sequence

from . import _core
from ._calls import FilePath

Side = str | Sequence[str]
"""A sentence, or its tokens."""

Pairs = Iterable[Sequence[Side]]


class Bitext:
    """Pairs with the way to read them. It can be used any number of times.

    `pairs` is a file in any format that `interlin-align` reads, the source side's file if
    `target_file` is the other's, or any iterable of (source, target), which is read at once. The
    options are those of the command line; the last four apply to files. Lists of tokens are never
    cut further.
    """

    def __init__(
        self,
        pairs: FilePath | Pairs,
        target_file: FilePath | None = None,
        *,
        tokenize: bool = False,
        keep_tokens: bool = False,
        skip_bad_lines: bool = False,
        format: str | None = None,
        encoding: str = "",
        source: str = "",
        target: str = "",
    ) -> None:
        if tokenize and keep_tokens:
            raise _core.UsageError("tokenize cannot go with keep_tokens")
        if isinstance(pairs, str | os.PathLike):
            paths = [os.fsencode(path) for path in (pairs, target_file) if path is not None]
            self._source = _core.PairSource(tokenize, keep_tokens, skip_bad_lines)
            self._source.set_files(paths, format, encoding, source, target)
            return
        if target_file is not None:
            raise _core.UsageError("target_file needs a source file; for two lists, zip them")

        rest = iter(pairs)
        first = list(itertools.islice(rest, 1))
        has_tokens = any(not isinstance(side, str) for pair in first for side in pair)
        self._source = _core.PairSource(tokenize, keep_tokens or has_tokens, skip_bad_lines)
        for number, pair in enumerate(itertools.chain(first, rest), 1):
            if isinstance(pair, str) or len(pair) != 2:
                raise _core.Error(
                    f"pair {number} is {pair!r:.60}, not (source, target); "
                    "for two files, pass Bitext(source_file, target_file)"
                )
            left, right = pair
            self._source.add(_text(left, has_tokens, number), _text(right, has_tokens, number))


AnyBitext = Bitext | FilePath | Pairs


def source_of(bitext: AnyBitext) -> _core.PairSource:
    return (bitext if isinstance(bitext, Bitext) else Bitext(bitext))._source


def _text(side: Side, has_tokens: bool, number: int) -> str:
    if isinstance(side, str):
        return side.rstrip("\r\n")
    if not has_tokens or not isinstance(side, Iterable):
        raise _core.Error(f"pair {number} holds {side!r:.60} where text belongs")
    text = " ".join(side)
    if "" in side or "\t" in text or text.count(" ") > max(len(side) - 1, 0):
        raise _core.Error(f"pair {number} has a token that is empty or holds a space or a tab")
    return text

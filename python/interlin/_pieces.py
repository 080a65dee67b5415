"""Tags running text piece by piece, so that the library never holds more than one piece's words."""

import re
from collections.abc import Callable, Iterable, Iterator

from ._core import Word

Sentences = list[list[Word]]

PIECE_CHARACTERS = 200_000

_TO_LAST_LINE_END = re.compile(r".*\n", re.DOTALL)
_TO_LAST_BLANK_LINE = re.compile(r".*\n[ \t\r]*\n", re.DOTALL)


def tag_in_pieces(
    parts: Iterable[str], tag: Callable[[str], Sentences], sentence_per_line: bool
) -> Iterator[list[Word]]:
    """The sentences of the text that `parts` make up, with offsets into the whole of it.

    A piece ends with a paragraph if it can, and then the result is that of tagging the whole.
    """
    to_last_break = _TO_LAST_LINE_END if sentence_per_line else _TO_LAST_BLANK_LINE
    pending, offset = "", 0
    for block in _blocks(parts):
        pending += block
        while len(pending) > PIECE_CHARACTERS:
            if paragraphs := to_last_break.match(pending, 0, PIECE_CHARACTERS):
                sentences, size = tag(paragraphs[0]), paragraphs.end()
            else:
                sentences, size = _whole_sentences(tag(pending[:PIECE_CHARACTERS]))
            yield from _moved(sentences, offset)
            pending, offset = pending[size:], offset + size
    yield from _moved(tag(pending), offset) if offset else tag(pending)


def _blocks(parts: Iterable[str]) -> Iterator[str]:
    for part in parts:
        for start in range(0, len(part), PIECE_CHARACTERS):
            yield part[start : start + PIECE_CHARACTERS]


def _whole_sentences(sentences: Sentences) -> tuple[Sentences, int]:
    """For a piece that ends anywhere: the sentences to keep, and where the next piece starts.

    The last is unfinished, and the end of the one before may have been judged by half a word.
    """
    for kept in range(len(sentences))[-2:]:
        if start := sentences[kept][0].start:
            return sentences[:kept], start
    return sentences, PIECE_CHARACTERS


def _moved(sentences: Sentences, offset: int) -> Sentences:
    """Adds to the words' offsets. Equal strings become one object, to save memory."""
    strings: dict[str, str] = {}
    one, new = strings.setdefault, tuple.__new__  # `Word(...)` is much slower.
    for words in sentences:
        # Replacing the words as it goes gives the garbage collector no reason to run.
        words[:] = [
            new(Word, (one(w, w), one(t, t), start + offset, end + offset, p, one(m, m), one(f, f)))
            for w, t, start, end, p, m, f in words
        ]
    return sentences

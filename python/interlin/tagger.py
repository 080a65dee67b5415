"""Part-of-speech tagging. Options have the names and the defaults of `interlin-tag`."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from . import _core
from ._calls import FilePath, run, run_briefly

TaggedSentence = Sequence[tuple[str, str | None]]

_BRIEF_CHARACTERS = 10_000


class Word(NamedTuple):
    """`start` and `end` count characters of the text, or of the tokens joined by spaces."""

    text: str
    tag: str
    start: int
    end: int
    probability: float


class Tagger:
    """A model from `train` or `load`. It pickles, and several threads may use it at once."""

    def __init__(self, model: _core.Tagger) -> None:
        self._model = model

    @classmethod
    def train(
        cls,
        corpus: FilePath | Iterable[FilePath | TaggedSentence] = (),
        *,
        raw: FilePath | Iterable[FilePath | Sequence[str]] = (),
        lexicon: FilePath | Mapping[str, Iterable[str]] | None = None,
        states: int = 0,
        tagset: str = "upos",
        counted: bool = False,
        iterations: int | None = None,
        input_format: str | None = None,
        encoding: str = "",
        threads: int | None = None,
        progress: bool = True,
    ) -> "Tagger":
        """`corpus` is files, or sentences of (word, tag) where a tag may be None. `raw` is files,
        or lists of tokens. A string is always a file's name. `input_format` is that of `corpus`.
        """
        tagged_input = _core.TaggerInput(input_format, encoding, False)
        raw_input = _core.TaggerInput(None, encoding, False)
        # Iterables are read here, because some of them work on their own thread only.
        tagged = [corpus] if isinstance(corpus, str | os.PathLike) else list(corpus)
        untagged = [raw] if isinstance(raw, str | os.PathLike) else list(raw)
        limits = _lexicon(lexicon, encoding)

        def train(watch: _core.Watch) -> _core.Tagger:
            trainer = _core.TaggerTrainer(tagset, counted, limits, states, iterations, watch)
            for part in tagged:
                if isinstance(part, str | os.PathLike):
                    trainer.read(os.fsencode(part), tagged_input)
                else:
                    trainer.add(*_words_and_tags(part))
            for text in untagged:
                if isinstance(text, str | os.PathLike):
                    trainer.read_raw(os.fsencode(text), raw_input)
                else:
                    trainer.add(_tokens(text), [])
            return trainer.train()

        return cls(run(train, threads, progress))

    @classmethod
    def load(cls, path: FilePath) -> "Tagger":
        """Reads what `save` or `interlin-tag train` wrote."""
        return cls(_core.Tagger.load(os.fsencode(path)))

    def save(self, path: FilePath) -> None:
        _core.write_file(os.fsencode(path), self._model.to_bytes())

    @property
    def tags(self) -> list[str]:
        """The most frequent first."""
        return self._model.tags()

    def tag(
        self,
        text: str,
        *,
        sentence_per_line: bool = False,
        threads: int | None = None,
        progress: bool = True,
    ) -> list[list[Word]]:
        """Cuts running text into sentences and words, and tags them."""

        def tag(watch: _core.Watch) -> "list[_core.TaggedWords]":
            return self._model.tag_text(text, sentence_per_line, watch)

        return _words(
            run_briefly(tag) if len(text) < _BRIEF_CHARACTERS else run(tag, threads, progress)
        )

    def tag_tokens(self, tokens: Iterable[str]) -> list[Word]:
        """Tags one sentence that is already cut."""
        return _words(run_briefly(lambda w: self._model.tag_tokens([_tokens(tokens)], w)))[0]

    def tag_sentences(
        self,
        sentences: Iterable[Iterable[str]],
        *,
        threads: int | None = None,
        progress: bool = True,
    ) -> list[list[Word]]:
        """Tags many, each a list of tokens."""
        lists = [_tokens(sentence) for sentence in sentences]
        return _words(run(lambda w: self._model.tag_tokens(lists, w), threads, progress))

    def tag_file(
        self,
        path: FilePath,
        output: FilePath,
        *,
        format: str | None = None,
        input_format: str | None = None,
        encoding: str = "",
        sentence_per_line: bool = False,
        threads: int | None = None,
        progress: bool = True,
    ) -> None:
        """Does what `interlin-tag tag` does, in bounded memory."""
        reading = _core.TaggerInput(input_format, encoding, sentence_per_line)
        source, target = os.fsencode(path), os.fsencode(output)
        run(lambda w: self._model.tag_file(source, target, reading, format, w), threads, progress)

    def __getstate__(self) -> bytes:
        return self._model.to_bytes()

    def __setstate__(self, state: bytes) -> None:
        self._model = _core.Tagger.from_bytes(state)


def _tokens(tokens: Iterable[str]) -> list[str]:
    if isinstance(tokens, str):
        raise _core.UsageError(f"{tokens!r:.60} is text, not a list of tokens; use tag for text")
    return list(tokens)


def _words_and_tags(sentence: TaggedSentence) -> tuple[list[str], list[str]]:
    for item in sentence:
        if isinstance(item, str) or len(item) != 2:
            raise _core.Error(
                f"found {item!r:.60} where (word, tag) belongs; "
                "a corpus is a list of sentences, and each is a list of those"
            )
    return [word for word, _ in sentence], [tag or "" for _, tag in sentence]


def _lexicon(
    lexicon: FilePath | Mapping[str, Iterable[str]] | None, encoding: str
) -> dict[str, set[str]]:
    if isinstance(lexicon, str | os.PathLike):
        return _core.read_lexicon(os.fsencode(lexicon), encoding)
    entries = (lexicon or {}).items()
    return {word: {tags} if isinstance(tags, str) else set(tags) for word, tags in entries}


def _words(sentences: "list[_core.TaggedWords]") -> list[list[Word]]:
    return [list(map(Word._make, rows)) for rows in sentences]

"""Part-of-speech tagging. Options have the names and the defaults of `interlin-tag`."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from typing import NamedTuple, Protocol, TypeVar

from . import _core
from ._calls import FilePath, encoded, run, run_briefly
from .alignment import Alignment
from .tag_scores import Accuracy, Overlap, TagAccuracy, TagScores, TextScores

# For each word: its form and its tag, and perhaps its lemma and its features.
TaggedSentence = Sequence[Sequence[str | None]]
TaggedText = FilePath | Iterable[FilePath | TaggedSentence]
Lexicon = FilePath | Mapping[str, Iterable[str]]
_Sentence = TypeVar("_Sentence")

_BRIEF_CHARACTERS = 10_000


class Word(NamedTuple):
    """`start` and `end` count characters of the text, or of the tokens joined by spaces."""

    text: str
    tag: str
    start: int
    end: int
    probability: float
    lemma: str = ""
    features: str = ""


class Treebank(NamedTuple):
    language: str
    name: str
    release: str
    licence: str
    contributors: str


def treebanks(table: FilePath | None = None) -> list[Treebank]:
    """What `Tagger.fetch` can get. The first of each language is its default."""
    return [Treebank(*row) for row in _core.treebanks(_core.FetchOptions(None, encoded(table)))]


class Tokenised(Protocol):
    @property
    def tokens(self) -> Sequence[str]: ...


class LinkedPair(Protocol):
    """What `Tagger.project` needs of a pair. An `Alignment` has it."""

    @property
    def source(self) -> Tokenised: ...
    @property
    def target(self) -> Tokenised: ...
    @property
    def links(self) -> Iterable[tuple[int, int]]: ...


class Tagger:
    """A model from `train` or `load`. It pickles, and several threads may use it at once."""

    def __init__(self, model: _core.Tagger) -> None:
        self._model = model

    @classmethod
    def train(
        cls,
        corpus: TaggedText = (),
        *,
        raw: FilePath | Iterable[FilePath | Sequence[str]] = (),
        lexicon: Lexicon | None = None,
        states: int = 0,
        tagset: str | None = None,
        counted: bool = False,
        iterations: int | None = None,
        gold: TaggedText = (),
        input_format: str | None = None,
        encoding: str = "",
        sentence_per_line: bool = False,
        threads: int | None = None,
        progress: bool = True,
    ) -> "Tagger":
        """`corpus` is files, or sentences of (word, tag) or (word, tag, lemma, features), where
        all but the word may be None. `raw` is files, or lists of tokens. A string is always a
        file's name. `gold` is like `corpus`, and teaches nothing: the accuracy on it is logged
        after each pass.
        """
        if min(states, iterations or 0) < 0:
            raise _core.UsageError("states= and iterations= cannot be negative")
        reading = _core.TaggerInput(input_format, encoding, sentence_per_line)
        limits = {} if lexicon is None else _lexicon(lexicon)
        options = _core.TaggerTrainingOptions(tagset, counted, limits, states, iterations, reading)
        # Iterables are read here, because some of them work on their own thread only.
        sources = _tagged(corpus), _untagged(raw), _tagged(gold)
        return cls(run(lambda w: _core.Tagger.train(options, *sources, w), threads, progress))

    @classmethod
    def load(cls, path: FilePath) -> "Tagger":
        """Reads what `save` or `interlin-tag train` wrote."""
        return cls(_core.Tagger.load(os.fsencode(path)))

    @classmethod
    def fetch(
        cls,
        language: str,
        *,
        from_url: str | None = None,
        table: FilePath | None = None,
        threads: int | None = None,
        progress: bool = True,
    ) -> "Tagger":
        """Does what `interlin-tag fetch` does. The treebank's licence and credit are logged."""
        options = _core.FetchOptions(from_url, encoded(table))
        return cls(run(lambda w: _core.Tagger.fetch(language, options, w), threads, progress))

    @classmethod
    def load_fetched(cls, language: str) -> "Tagger":
        """The model that `fetch` has kept. It needs no network."""
        return cls(_core.Tagger.load_fetched(language))

    def save(self, path: FilePath) -> None:
        self._model.save(os.fsencode(path))

    def with_lexicon(self, lexicon: Lexicon, *, encoding: str = "") -> "Tagger":
        """A tagger that also limits the listed words to their listed tags."""
        return type(self)(self._model.with_lexicon(_lexicon(lexicon), encoding))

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
        path: FilePath | Iterable[FilePath],
        output: FilePath,
        *,
        format: str | None = None,
        input_format: str | None = None,
        encoding: str = "",
        sentence_per_line: bool = False,
        threads: int | None = None,
        progress: bool = True,
    ) -> None:
        """Does what `interlin-tag tag` does with files and folders."""
        reading = _core.TaggerInput(input_format, encoding, sentence_per_line)
        paths = [path] if isinstance(path, str | os.PathLike) else path
        sources, target = list(map(os.fsencode, paths)), os.fsencode(output)
        run(lambda w: self._model.tag_files(sources, target, reading, format, w), threads, progress)

    def evaluate(
        self,
        gold: TaggedText,
        *,
        tagset: str | None = None,
        input_format: str | None = None,
        encoding: str = "",
        progress: bool = True,
    ) -> TagScores:
        """Tags the words of `gold`, which is like the `corpus` of `train`, and compares the tags.
        `tagset` names the gold column of CoNLL-U, if it is not the model's own.
        """
        reading, sources = _core.TaggerInput(input_format, encoding, False), _tagged(gold)
        overall, unknown_words, tags, confusions, many_to_one, features, lemmas = run(
            lambda w: self._model.evaluate(sources, tagset, reading, w), 1, progress
        )
        return TagScores(
            Accuracy(*overall),
            Accuracy(*unknown_words),
            {tag: TagAccuracy(Accuracy(*given), Accuracy(*due)) for tag, given, due in tags},
            {(due, given): count for due, given, count in confusions},
            many_to_one,
            Accuracy(*features),
            Accuracy(*lemmas),
        )

    def evaluate_from_text(
        self,
        gold: TaggedText,
        *,
        tagset: str | None = None,
        input_format: str | None = None,
        encoding: str = "",
        threads: int | None = None,
        progress: bool = True,
    ) -> TextScores:
        """The same from the text that the gold's tokens spell, so that the cutting counts too."""
        reading, sources = _core.TaggerInput(input_format, encoding, False), _tagged(gold)
        rows = run(
            lambda w: self._model.evaluate_from_text(sources, tagset, reading, w), threads, progress
        )
        return TextScores(*(Overlap(*row) for row in rows))

    def project(
        self,
        linked: Iterable[LinkedPair],
        output: FilePath,
        *,
        threads: int | None = None,
        progress: bool = True,
    ) -> None:
        """Tags the source side of each pair, and writes the target side as CoNLL-U with the tags
        that cross the links. `train` fills the gaps.
        """
        pairs, target, checked = _core.TaggerPairs(), os.fsencode(output), None
        for pair in linked:
            if isinstance(pair, Alignment) and pair._all is not checked:
                checked = pair._all
                checked.require_new_output(target)
            pairs.add(_tokens(pair.source.tokens), _tokens(pair.target.tokens), list(pair.links))
        run(lambda w: self._model.project(pairs, target, w), threads, progress)

    def __getstate__(self) -> bytes:
        return self._model.to_bytes()

    def __setstate__(self, state: bytes) -> None:
        self._model = _core.Tagger.from_bytes(state, "the pickle")


def _tokens(tokens: Iterable[str]) -> list[str]:
    if isinstance(tokens, str):
        raise _core.UsageError(f"{tokens!r:.60} is text, not a list of tokens; use tag for text")
    return list(tokens)


def _rows(sentence: TaggedSentence) -> list[list[str]]:
    rows = []
    for item in sentence:
        if isinstance(item, str | Mapping | Set) or not 2 <= len(item) <= 4:
            raise _core.Error(
                f"found {item!r:.60} where (word, tag) belongs; "
                "a corpus is a list of sentences, and each is a list of those"
            )
        rows.append(["" if field is None else field for field in item])
    return rows


def _tagged(text: TaggedText) -> _core.TaggerSources:
    return _sources(text, _rows)


def _untagged(text: FilePath | Iterable[FilePath | Sequence[str]]) -> _core.TaggerSources:
    return _sources(text, lambda tokens: [[token] for token in _tokens(tokens)])


def _sources(
    text: FilePath | Iterable[FilePath | _Sentence],
    rows_of: Callable[[_Sentence], list[list[str]]],
) -> _core.TaggerSources:
    sources = _core.TaggerSources()
    for part in [text] if isinstance(text, str | os.PathLike) else text:
        if isinstance(part, str | os.PathLike):
            sources.add_file(os.fsencode(part))
        else:
            sources.add_sentence(rows_of(part))
    return sources


def _lexicon(lexicon: Lexicon) -> dict[str, set[str]] | bytes:
    if isinstance(lexicon, str | os.PathLike):
        return os.fsencode(lexicon)
    return {word: {tags} if isinstance(tags, str) else set(tags) for word, tags in lexicon.items()}


def _words(sentences: "list[_core.TaggedWords]") -> list[list[Word]]:
    return [list(map(Word._make, rows)) for rows in sentences]

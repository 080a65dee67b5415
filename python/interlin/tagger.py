"""Part-of-speech tagging. Options have the names and the defaults of `interlin-tag`."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set, Sized
from functools import partial
from typing import TYPE_CHECKING, Protocol, TypeVar, overload

from . import _core
from ._calls import keywords, run, run_briefly, takes
from ._core import TagScores, TextScores, Treebank
from ._encoder import take_encoder
from ._errors import Checked, checked
from ._types import Encoder, FilePath
from ._values import is_missing, rows_of, texts_of
from ._word import Word
from .alignment import Alignment

if TYPE_CHECKING:
    from ._keywords import (
        Evaluating,
        Fetching,
        LoadingTagger,
        Running,
        TaggingFiles,
        TaggingText,
        TrainingTagger,
        Unpack,
    )

# For each word: its form and its tag, and perhaps its lemma and its features.
# Or else two lists: the words and their tags.
TaggedSentence = Sequence[Sequence[str | None]]
TaggedText = FilePath | Iterable[FilePath | TaggedSentence]
Lexicon = FilePath | Mapping[str, Iterable[str]]
_State = bytes | tuple[bytes, FilePath | Encoder]
_Sentence = TypeVar("_Sentence")

_BRIEF_CHARACTERS = 10_000
# Running text goes to the library in pieces of this size, whose words it holds at once.
_PIECE_CHARACTERS = 100_000


@checked
def treebanks(table: FilePath | None = None) -> list[Treebank]:
    """What `Tagger.fetch` can get. The first of each language is its default."""
    return _core.treebanks(_core.FetchOptions({}, table=table))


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


class Tagger(Checked):
    """A model from `train` or `load`. It pickles, and several threads may use it at once."""

    def __init__(self, model: _core.Tagger, encoder: FilePath | Encoder | None = None) -> None:
        self._model, self._encoder = model, encoder

    @classmethod
    @takes(_core.TaggerTraining)
    def train(
        cls,
        corpus: TaggedText = (),
        *,
        raw: FilePath | Iterable[FilePath | Sequence[str]] = (),
        lexicon: Lexicon | None = None,
        gold: TaggedText = (),
        **options: Unpack[TrainingTagger],
    ) -> Tagger:
        """`corpus` is files, or sentences of (word, tag) or (word, tag, lemma, features), where
        all but the word may be None. The sentences may instead all be tuples of two lists, (words,
        tags). `raw` is files, or lists of tokens. A string is always a file's name. `gold` is like
        `corpus`, and teaches nothing: the accuracy on it is logged after each pass.

        `encoder` is the name or the folder of a pretrained encoder, or an `Encoder`. The model then
        needs it too.
        """
        given = keywords(options)
        wanted = _core.TaggerTraining(given)
        wanted.encoder = take_encoder(given, _core.EncoderSource)
        wanted.lexicon = {} if lexicon is None else _lexicon(lexicon)
        # Iterables are read here, because some of them work on their own thread only.
        sources = _tagged(corpus), _untagged(raw), _tagged(gold)
        model = run(lambda watch: _core.Tagger.train(wanted, *sources, watch), given)
        return cls(model, options.get("encoder"))

    @classmethod
    def load(cls, path: FilePath, **options: Unpack[LoadingTagger]) -> Tagger:
        """Reads what `save` or `interlin-tag train` wrote. A model that was trained with an encoder
        loads the one that it names, unless `encoder` says where that is now.
        """
        given, name = keywords(options), os.fsencode(path)
        encoder = take_encoder(given, _core.EncoderSource)
        model = run(lambda watch: _core.Tagger.load(name, watch, encoder), given)
        return cls(model, options.get("encoder"))

    @classmethod
    @takes(_core.FetchOptions)
    def fetch(cls, language: str, **options: Unpack[Fetching]) -> Tagger:
        """Does what `interlin-tag fetch` does. The treebank's licence and credit are logged."""
        given = keywords(options)
        wanted = _core.FetchOptions(given)
        return cls(run(lambda watch: _core.Tagger.fetch(language, wanted, watch), given))

    @classmethod
    def load_fetched(cls, language: str) -> Tagger:
        """The model that `fetch` has kept. It needs no network."""
        return cls(_core.Tagger.load_fetched(language))

    def save(self, path: FilePath) -> None:
        """Writes the file that `load` and `interlin-tag --model` read."""
        self._model.save(os.fsencode(path))

    def with_lexicon(self, lexicon: Lexicon, *, encoding: str = "") -> Tagger:
        """A tagger that also limits the listed words to their listed tags."""
        return type(self)(self._model.with_lexicon(_lexicon(lexicon), encoding), self._encoder)

    @property
    def tags(self) -> list[str]:
        """The most frequent first."""
        return self._model.tags()

    # A string is also an iterable of strings, and the first that fits is meant.
    @overload
    def tag(  # type: ignore[overload-overlap]
        self, text: str, **options: Unpack[TaggingText]
    ) -> list[list[Word]]: ...
    @overload
    def tag(
        self, text: Iterable[str | float | None], **options: Unpack[TaggingText]
    ) -> list[list[list[Word]]]: ...
    @takes(_core.TextOptions)
    def tag(
        self, text: str | Iterable[str | float | None], **options: Unpack[TaggingText]
    ) -> list[list[Word]] | list[list[list[Word]]]:
        """Cuts running text into sentences and words, and tags them.

        For several texts, it gives a list of the results. A missing value has no sentences.
        """
        is_one = isinstance(text, str) or is_missing(text)
        texts, given = list(texts_of([text] if is_one else text, "text")), keywords(options)
        wanted, lists = _core.TextOptions(given), _core.WordLists()
        done, total = 0, sum(map(len, texts))

        def tag_one(text: str, watch: _core.Watch) -> list[list[Word]]:
            nonlocal done
            tagger, sentences = _core.TextTagger(self._model, wanted), []
            for piece, is_last in _pieces([text]):
                sentences += tagger.add(piece, is_last, lists, watch)
                done += len(piece)
            return sentences

        def work(watch: _core.Watch) -> list[list[list[Word]]]:
            return [tag_one(each, watch) for each in texts]

        is_brief = total < _BRIEF_CHARACTERS
        found = run_briefly(work, given) if is_brief else run(work, given, lambda: (done, total))
        return found[0] if is_one else found

    @takes(_core.TextOptions)
    def iter_tag(
        self, text: str | Iterable[str], **options: Unpack[TaggingText]
    ) -> Iterator[list[Word]]:
        """Yields the sentences of one text of any size: a string, an open file, or other lines."""
        given = keywords(options)
        tagger, lists = _core.TextTagger(self._model, _core.TextOptions(given)), _core.WordLists()
        lines = (line if line.endswith("\n") else f"{line}\n" for line in texts_of(text, "line"))
        for piece, is_last in _pieces([text] if isinstance(text, str) else lines):
            yield from run(partial(tagger.add, piece, is_last, lists), keywords(given))

    def tag_tokens(self, tokens: Iterable[str]) -> list[Word]:
        """Tags one sentence that is already cut."""
        return run_briefly(lambda watch: self._model.tag_tokens([_tokens(tokens)], watch), {})[0]

    def tag_sentences(
        self, sentences: Iterable[Iterable[str]], **options: Unpack[Running]
    ) -> list[list[Word]]:
        """Tags many, each a list of tokens."""
        lists = [_tokens(sentence) for sentence in sentences]
        return run(lambda watch: self._model.tag_tokens(lists, watch), keywords(options))

    def analyse(
        self, sentences: Iterable[TaggedSentence], **options: Unpack[Running]
    ) -> list[list[Word]]:
        """Gives lemmas and features to sentences of (word, tag), which keep their tags."""
        sources, reader = _core.TaggerSources(), _SentenceReader()
        for sentence in rows_of(sentences):
            sources.add_sentence([row[:2] for row in reader.read(sentence)])
        return run(lambda watch: self._model.analyse(sources, watch), keywords(options))

    @takes(_core.TaggingOptions)
    def tag_file(
        self, path: FilePath | Iterable[FilePath], output: FilePath, **options: Unpack[TaggingFiles]
    ) -> None:
        """Does what `interlin-tag tag` does with files and folders."""
        given, paths = keywords(options), [path] if isinstance(path, str | os.PathLike) else path
        sources, target = list(map(os.fsencode, paths)), os.fsencode(output)
        wanted = _core.TaggingOptions(given)
        run(lambda watch: self._model.tag_files(sources, target, wanted, watch), given)

    @takes(_core.EvaluationOptions)
    def evaluate(self, gold: TaggedText, **options: Unpack[Evaluating]) -> TagScores:
        """Tags the words of `gold`, which is like the `corpus` of `train`, and compares."""
        given, sources = keywords(options), _tagged(gold)
        wanted = _core.EvaluationOptions(given)
        return run(lambda watch: self._model.evaluate(sources, wanted, watch), given)

    def evaluate_from_text(self, gold: TaggedText, **options: Unpack[Evaluating]) -> TextScores:
        """The same from the text that the gold's tokens spell, so that the cutting counts too."""
        given, sources = keywords(options), _tagged(gold)
        wanted = _core.EvaluationOptions(given)
        return run(lambda watch: self._model.evaluate_from_text(sources, wanted, watch), given)

    def project(
        self, linked: Iterable[LinkedPair], output: FilePath, **options: Unpack[Running]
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
        run(lambda w: self._model.project(pairs, target, w), keywords(options))

    def __getstate__(self) -> _State:
        saved = self._model.to_bytes()
        return saved if self._encoder is None else (saved, self._encoder)

    def __setstate__(self, state: _State) -> None:
        saved, self._encoder = (state, None) if isinstance(state, bytes) else state
        encoder = take_encoder({"encoder": self._encoder}, _core.EncoderSource)
        self._model = _core.Tagger.from_bytes(saved, "the pickle", _core.Watch({}), encoder)


def _pieces(parts: Iterable[str]) -> Iterator[tuple[str, bool]]:
    """The text that `parts` make up, each piece with whether it is the last."""
    pending: list[str] = []
    size = 0
    for part in parts:
        for start in range(0, len(part), _PIECE_CHARACTERS):
            if size >= _PIECE_CHARACTERS:
                yield "".join(pending), False
                pending, size = [], 0
            pending.append(part[start : start + _PIECE_CHARACTERS])
            size += len(pending[-1])
    yield "".join(pending), True


def _tokens(tokens: Iterable[str]) -> list[str]:
    if isinstance(tokens, str):
        raise _core.UsageError(f"{tokens!r:.60} is text, not a list of tokens; use tag for text")
    return list(texts_of(tokens, "token"))


class _SentenceReader:
    """Gives a row for each word. The first sentence shows whether all are (words, tags).

    A sentence alone cannot always tell: two words with their tags are also two pairs of strings.
    """

    def __init__(self) -> None:
        self.has_columns: bool | None = None

    def read(self, sentence: TaggedSentence) -> list[list[str]]:
        items = list(rows_of(sentence))
        if self.has_columns is None and items:
            self.has_columns = (
                isinstance(sentence, tuple)
                and len(items) == 2
                and all(_is_list(item) and not isinstance(item, tuple) for item in items)
            )
        if not self.has_columns:
            return [_row(item) for item in items]
        if len(items) != 2 or not all(map(_is_list, items)) or len(items[0]) != len(items[1]):
            raise _core.Error(
                f"found {sentence!r:.60} where (words, tags) belongs; "
                "give two lists of one length, or make every sentence a list of (word, tag)"
            )
        return [_row(item) for item in zip(*items, strict=True)]


def _is_list(item: object) -> bool:
    return isinstance(item, Sized) and not isinstance(item, str | Mapping | Set)


def _row(item: Sequence[str | None]) -> list[str]:
    if not _is_list(item) or not 2 <= len(item) <= 4:
        raise _core.Error(
            f"found {item!r:.60} where (word, tag) belongs; a corpus is a list of sentences, "
            "and each is a list of those or a tuple of two lists, (words, tags)"
        )
    return [field if isinstance(field, str) else _no_field(field, item) for field in item]


def _no_field(field: object, item: object) -> str:
    if not is_missing(field):
        raise _core.Error(f"found {field!r:.60} in {item!r:.60}; words and tags must be strings")
    return ""


def _tagged(text: TaggedText) -> _core.TaggerSources:
    return _sources(text, _SentenceReader().read)


def _untagged(text: FilePath | Iterable[FilePath | Sequence[str]]) -> _core.TaggerSources:
    return _sources(text, lambda tokens: [[token] for token in _tokens(tokens)])


def _sources(
    text: FilePath | Iterable[FilePath | _Sentence],
    read: Callable[[_Sentence], list[list[str]]],
) -> _core.TaggerSources:
    sources = _core.TaggerSources()
    for part in [text] if isinstance(text, str | os.PathLike) else rows_of(text):
        if isinstance(part, str | os.PathLike):
            sources.add_file(os.fsencode(part))
        else:
            sources.add_sentence(read(part))
    return sources


def _lexicon(lexicon: Lexicon) -> dict[str, set[str]] | bytes:
    if isinstance(lexicon, str | os.PathLike):
        return os.fsencode(lexicon)
    return {word: {tags} if isinstance(tags, str) else set(tags) for word, tags in lexicon.items()}

"""The keywords of each call, for type checkers: the library's tables, and what Python adds."""

import os
from collections.abc import Iterable

from typing_extensions import Unpack as Unpack

from . import _core
from ._types import AnyAligner, AnyTagger, Correction, Encoder, FilePath, Seeds

class Running(_core.WatchKeywords, total=False):
    progress: bool

class Training(_core.AlignerTrainingKeywords, _core.EncoderOptionsKeywords, Running, total=False):
    encoder: FilePath | Encoder | None
    seeds: Seeds
    corrections: FilePath | Iterable[Correction]
    continue_from: AnyAligner | FilePath | None

class OnBitext(Training, total=False):
    model: AnyAligner | None

class Converting(_core.ConvertOutputKeywords, Running): ...
class Linking(_core.LinkOptionsKeywords, OnBitext): ...
class WritingLinks(_core.LinkOutputKeywords, Linking): ...
class WritingScores(_core.ScoreOutputKeywords, OnBitext): ...

class LinkingPair(_core.LinkOptionsKeywords, total=False):
    tokenize: bool
    subwords: str | None

class Viewing(_core.PageOptionsKeywords, _core.GoldFileKeywords, OnBitext, total=False):
    gold: FilePath | None

class Entries(_core.DictionaryOptionsKeywords, OnBitext, total=False):
    words: Iterable[str] | os.PathLike[str] | None
    excepted: Iterable[str] | None
    source_tagger: AnyTagger | None
    target_tagger: AnyTagger | None

class WritingEntries(_core.DictionaryOutputKeywords, Entries): ...
class LookingUp(_core.ConcordanceOptionsKeywords, OnBitext): ...
class WritingConcordance(_core.UsageOutputKeywords, LookingUp): ...
class WritingCheck(_core.UsageOutputKeywords, OnBitext): ...

class Pairing(_core.SentenceOptionsKeywords, Running, total=False):
    model: AnyAligner | None
    seeds: Seeds

class WritingSentences(_core.SentenceOutputKeywords, Pairing): ...

class LoadingTagger(Running, total=False):
    encoder: FilePath | Encoder | None

class TrainingTagger(_core.TaggerTrainingKeywords, LoadingTagger): ...
class Fetching(_core.FetchOptionsKeywords, Running): ...
class TaggingText(_core.TextOptionsKeywords, Running): ...
class TaggingFiles(_core.TaggingOptionsKeywords, Running): ...
class Evaluating(_core.EvaluationOptionsKeywords, Running): ...

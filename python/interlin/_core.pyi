from collections.abc import Sequence
from typing import TypeAlias

version: str
max_threads: int
max_symbols: int
usual_updates: int
usual_tolerance: float

class Error(ValueError):
    """Bad data, or a failed read or write."""

class UsageError(Error):
    """A request that is wrong whatever the data."""

class Watch:
    def __init__(self, threads: int, memory: str, /) -> None: ...
    def poll(self) -> tuple[str, int, int, list[tuple[str, bool]]]: ...
    def cancel(self) -> None: ...

def write_file(path: bytes, content: bytes, /) -> None: ...

class TableChoice:
    def __init__(self, sheet: str, header: int | None, /) -> None: ...

class BitextOptions:
    def __init__(
        self,
        format: str | None,
        encoding: str,
        source: str,
        target: str,
        tokenize: bool,
        keep_tokens: bool,
        subwords: str | None,
        skip_bad_lines: bool,
        table: TableChoice,
        glossary_table: TableChoice,
        /,
    ) -> None: ...

class Bitext:
    @staticmethod
    def of_files(paths: list[bytes], options: BitextOptions, /) -> Bitext: ...
    @staticmethod
    def of_pairs(pairs: list[tuple[str, str]], options: BitextOptions, /) -> Bitext: ...

class ConvertOutput:
    def __init__(
        self,
        path: bytes,
        format: str | None,
        output_target: bytes,
        rejected: bytes,
        source_language: str,
        target_language: str,
        /,
    ) -> None: ...

def convert(bitext: Bitext, output: ConvertOutput, watch: Watch, /) -> None: ...

class Aligner:
    @staticmethod
    def load(path: bytes, /) -> Aligner: ...
    @staticmethod
    def from_bytes(content: bytes, name: str, /) -> Aligner: ...
    def save(self, path: bytes, /) -> None: ...
    def to_bytes(self) -> bytes: ...
    def swapped(self, watch: Watch, /) -> Aligner: ...

class Correction:
    def __init__(
        self,
        source: list[str],
        target: list[str],
        links: list[tuple[int, int]],
        possible_links: list[tuple[int, int]],
        /,
    ) -> None: ...

class AlignerTraining:
    def __init__(
        self,
        variant: str | None,
        keep_case: bool,
        seeds: list[tuple[str, str]],
        seed_dictionary: bytes,
        corrections: list[Correction],
        corrections_file: bytes,
        continue_from: Aligner | bytes | None,
        checkpoint: bytes,
        save_model: bytes,
        /,
    ) -> None: ...

ModelSource: TypeAlias = AlignerTraining | Aligner

def train_aligner(bitext: Bitext, training: AlignerTraining, watch: Watch, /) -> Aligner: ...

class RunningText:
    def __init__(self, text: str, /) -> None: ...

Documents: TypeAlias = bytes | RunningText | list[str]

class SentenceOptions:
    def __init__(
        self,
        input_format: str | None,
        encoding: str,
        sentence_per_line: bool,
        source_language: str,
        target_language: str,
        model: Aligner | None,
        seeds: list[tuple[str, str]],
        seed_dictionary: bytes,
        glossary_table: TableChoice,
        /,
    ) -> None: ...

class SentenceOutput:
    def __init__(self, path: bytes, format: str | None, threshold: float, /) -> None: ...

def align_sentences(
    source: Documents, target: Documents, options: SentenceOptions, watch: Watch, /
) -> list[tuple[str, list[int], list[int], str, str, float]]: ...
def write_sentences(
    source: Documents,
    target: Documents,
    output: SentenceOutput,
    options: SentenceOptions,
    watch: Watch,
    /,
) -> None: ...

class Glosser:
    def __init__(self, aligner: Aligner, reverse: bool, /) -> None: ...
    def gloss(self, text: str, /) -> list[tuple[str, str, bool]]: ...
    def write(
        self, path: bytes, output: bytes, encoding: str, interlinear: bool, watch: Watch, /
    ) -> None: ...

class Alignments:
    def __len__(self) -> int: ...
    def slice(self, first: int, count: int, /) -> Alignments: ...
    @staticmethod
    def from_bytes(content: bytes, name: str, /) -> Alignments: ...
    def to_bytes(self) -> bytes: ...
    def require_new_output(self, path: bytes, /) -> None: ...
    def save(self, path: bytes, format: str, watch: Watch, /) -> None: ...
    def id(self, pair: int, /) -> str: ...
    def picture(self, pair: int, /) -> str: ...
    def line(self, pair: int, /) -> str: ...
    def links(self, pair: int, /) -> list[tuple[int, int]]: ...
    def probabilities(self, pair: int, /) -> list[float]: ...
    def sentence(
        self, pair: int, is_source: bool, /
    ) -> tuple[str, list[str], list[tuple[int, int]]]: ...

class LinkOptions:
    def __init__(self, links: str, threshold: float | None, over: str | None, /) -> None: ...

class LinkOutput:
    def __init__(
        self, path: bytes, format: str | None, forward: bytes, reverse: bytes, /
    ) -> None: ...

def align(
    bitext: Bitext, model: ModelSource, options: LinkOptions, watch: Watch, /
) -> Alignments: ...
def write_links(
    bitext: Bitext, output: LinkOutput, model: ModelSource, options: LinkOptions, watch: Watch, /
) -> None: ...

score_threshold: float

class ScoreOutput:
    def __init__(
        self,
        scores: bytes,
        kept: bytes,
        kept_target: bytes,
        rejected: bytes,
        threshold: float,
        source_language: str,
        target_language: str,
        /,
    ) -> None: ...

def score(bitext: Bitext, model: ModelSource, watch: Watch, /) -> list[float]: ...
def write_scores(
    bitext: Bitext, output: ScoreOutput, model: ModelSource, watch: Watch, /
) -> None: ...

class DictionaryOptions:
    def __init__(
        self,
        terms: bool,
        reverse: bool,
        min_count: int,
        min_confidence: float,
        min_probability: float | None,
        max_translations: int | None,
        words: list[str],
        word_list: bytes,
        parts_of_speech: list[str],
        /,
    ) -> None: ...
    def tag_with(self, is_source: bool, tagger: Tagger, /) -> None: ...

class DictionaryOutput:
    def __init__(self, path: bytes, format: str | None, source: str, target: str, /) -> None: ...

_Forms: TypeAlias = list[tuple[str, int]]
_EntryRow: TypeAlias = tuple[
    tuple[str, str, float, int, float, float, str, str, str, str], _Forms, _Forms
]
_Place: TypeAlias = tuple[str, str, str, tuple[int, int], tuple[int, int]]

def dictionary(
    bitext: Bitext, model: ModelSource, options: DictionaryOptions, watch: Watch, /
) -> list[_EntryRow]: ...
def terms(
    bitext: Bitext, model: ModelSource, options: DictionaryOptions, watch: Watch, /
) -> list[_EntryRow]: ...
def write_terms(
    bitext: Bitext,
    output: DictionaryOutput,
    model: ModelSource,
    options: DictionaryOptions,
    watch: Watch,
    /,
) -> None: ...
def write_dictionary(
    bitext: Bitext,
    output: DictionaryOutput,
    model: ModelSource,
    options: DictionaryOptions,
    watch: Watch,
    /,
) -> None: ...

class UsageOutput:
    def __init__(self, path: bytes, format: str | None, /) -> None: ...

class ConcordanceOptions:
    def __init__(self, reverse: bool, examples: int | None, /) -> None: ...

def concordance(
    bitext: Bitext, phrase: str, model: ModelSource, options: ConcordanceOptions, watch: Watch, /
) -> list[tuple[str, int, list[_Place]]]: ...
def write_concordance(
    bitext: Bitext,
    phrase: str,
    output: UsageOutput,
    model: ModelSource,
    options: ConcordanceOptions,
    watch: Watch,
    /,
) -> None: ...
def check(
    bitext: Bitext, glossary: list[tuple[str, str]] | bytes, model: ModelSource, watch: Watch, /
) -> list[tuple[str, list[str], str, bool, _Place]]: ...
def write_check(
    bitext: Bitext,
    glossary: list[tuple[str, str]] | bytes,
    output: UsageOutput,
    model: ModelSource,
    watch: Watch,
    /,
) -> int: ...
def transfer(
    bitext: Bitext, model: ModelSource, watch: Watch, /
) -> list[tuple[str, list[str]]]: ...
def transfer_spans(
    aligner: Aligner, source: str, target: str, spans: list[tuple[int, int]], watch: Watch, /
) -> list[tuple[int, int, bool]]: ...
def write_transfer(bitext: Bitext, path: bytes, model: ModelSource, watch: Watch, /) -> None: ...

class GoldFile:
    def __init__(self, path: bytes, base: int | None, encoding: str, /) -> None: ...

def evaluate_links(
    gold: GoldFile, found: Alignments | bytes, /
) -> tuple[float, float, float, float, int]: ...

class PageOptions:
    first: int
    pairs: int
    entries: int
    gold: GoldFile | None
    all_examples: bool
    worst: bool

def write_page(
    bitext: Bitext, path: bytes, model: ModelSource, options: PageOptions, watch: Watch, /
) -> None: ...

class LinkedBitext:
    def __init__(self, bitext: Bitext, links: bytes, /) -> None: ...
    def next(self) -> Alignments: ...

class SymmetrizeOptions:
    def __init__(self, method: str, encoding: str, /) -> None: ...

def symmetrize(
    forward: bytes, reverse: bytes, output: bytes, options: SymmetrizeOptions, watch: Watch, /
) -> None: ...
def retokenize(
    bitext: Bitext, links: bytes, to: Bitext, output: bytes, watch: Watch, /
) -> None: ...

TaggedWords: TypeAlias = list[tuple[str, str, int, int, float, str, str]]

class TaggerInput:
    def __init__(self, format: str | None, encoding: str, sentence_per_line: bool, /) -> None: ...

_Lexicon: TypeAlias = dict[str, set[str]] | bytes
_Counts: TypeAlias = tuple[int, int]

class TaggerTrainingOptions:
    def __init__(
        self,
        tagset: str | None,
        counted: bool,
        lexicon: _Lexicon,
        states: int,
        iterations: int | None,
        reading: TaggerInput,
        /,
    ) -> None: ...

class TaggerSources:
    def add_file(self, path: bytes, /) -> None: ...
    def add_sentence(self, rows: list[list[str]], /) -> None: ...

class TaggerPairs:
    def add(
        self, source: list[str], target: list[str], links: list[tuple[int, int]], /
    ) -> None: ...

class FetchOptions:
    def __init__(self, from_url: str | None, table: bytes, /) -> None: ...

def treebanks(options: FetchOptions, /) -> list[list[str]]: ...

class Tagger:
    @staticmethod
    def fetch(language: str, options: FetchOptions, watch: Watch, /) -> Tagger: ...
    @staticmethod
    def load_fetched(language: str, /) -> Tagger: ...
    @staticmethod
    def train(
        options: TaggerTrainingOptions,
        corpus: TaggerSources,
        raw: TaggerSources,
        gold: TaggerSources,
        watch: Watch,
        /,
    ) -> Tagger: ...
    @staticmethod
    def load(path: bytes, /) -> Tagger: ...
    @staticmethod
    def from_bytes(content: bytes, name: str, /) -> Tagger: ...
    def save(self, path: bytes, /) -> None: ...
    def to_bytes(self) -> bytes: ...
    def with_lexicon(self, lexicon: _Lexicon, encoding: str, /) -> Tagger: ...
    def tags(self) -> list[str]: ...
    def tag_text(
        self, text: str, sentence_per_line: bool, watch: Watch, /
    ) -> list[TaggedWords]: ...
    def tag_tokens(self, sentences: list[list[str]], watch: Watch, /) -> list[TaggedWords]: ...
    def tag_files(
        self,
        paths: list[bytes],
        output: bytes,
        reading: TaggerInput,
        format: str | None,
        watch: Watch,
        /,
    ) -> None: ...
    def evaluate(
        self, gold: TaggerSources, tagset: str | None, reading: TaggerInput, watch: Watch, /
    ) -> tuple[
        _Counts,
        _Counts,
        list[tuple[str, _Counts, _Counts]],
        list[tuple[str, str, int]],
        bool,
        _Counts,
        _Counts,
    ]: ...
    def evaluate_from_text(
        self, gold: TaggerSources, tagset: str | None, reading: TaggerInput, watch: Watch, /
    ) -> list[list[int]]: ...
    def project(self, pairs: TaggerPairs, output: bytes, watch: Watch, /) -> None: ...

class Doubles:
    def __buffer__(self, flags: int, /) -> memoryview: ...

class Indices:
    def __buffer__(self, flags: int, /) -> memoryview: ...

class Sequences:
    def add(self, symbols: bytes, labels: bytes, /) -> None: ...

class EstimationOptions:
    def __init__(
        self,
        pseudo_count: float,
        fix_initial: bool,
        fix_transition: bool,
        fix_emission: bool,
        *priors: bytes,
    ) -> None: ...

class HmmTrainingOptions:
    def __init__(
        self,
        iterations: int | None,
        tolerance: float | None,
        restarts: int | None,
        from_start: bool,
        seed: int,
        estimation: EstimationOptions,
        least_gain: float | None,
        /,
    ) -> None: ...

class Hmm:
    def __init__(
        self,
        kind: str,
        states: Sequence[str],
        symbols: Sequence[str],
        initial: bytes,
        transition: bytes,
        emission: bytes,
        /,
    ) -> None: ...
    @staticmethod
    def even(kind: str, states: Sequence[str], symbols: Sequence[str], /) -> Hmm: ...
    def json(self) -> str: ...
    def contents(self) -> tuple[str, list[str], list[str], Doubles, Doubles, Doubles]: ...
    def diagram(self) -> str: ...
    def fit(self, data: Sequences, watch: Watch, /) -> tuple[float, float, float]: ...
    def decode(
        self, data: Sequences, by_posteriors: bool, watch: Watch, /
    ) -> tuple[float, Indices]: ...
    def best_paths(self, data: Sequences, count: int, /) -> list[tuple[float, Indices]]: ...
    def posteriors(self, data: Sequences, watch: Watch, /) -> Doubles: ...
    def next(self, data: Sequences, watch: Watch, /) -> Doubles: ...
    def sample(self, length: int, seed: int, first: int | None, /) -> tuple[Indices, Indices]: ...
    def transitions_after(self, steps: int, /) -> list[float]: ...
    def stationary_distributions(self) -> list[list[float]]: ...

def train_hmm(
    start: Hmm, data: Sequences, options: HmmTrainingOptions, watch: Watch, /
) -> tuple[Hmm, list[float]]: ...

class NumericParameters:
    def __init__(
        self,
        emission: str,
        covariance: str,
        states: list[str],
        columns: list[str],
        components: int,
        trials: int,
        /,
    ) -> None: ...
    def contents(self) -> tuple[str, str, list[str], list[str], int, int]: ...
    def shapes(self) -> list[list[int]]: ...
    def table(self, index: int, /) -> Doubles: ...
    def set_table(self, index: int, values: bytes, /) -> None: ...

class Series:
    def __init__(self, columns: int, values: memoryview, lengths: list[int], /) -> None: ...

class NumericEstimation:
    def __init__(
        self, shares: EstimationOptions, fix_means: bool, fix_covariances: bool, *priors: bytes
    ) -> None: ...

class NumericTraining:
    def __init__(
        self,
        iterations: int | None,
        tolerance: float | None,
        least_gain: float | None,
        restarts: int | None,
        seed: int,
        estimation: NumericEstimation,
        /,
    ) -> None: ...

class NumericHmm:
    sequence_column: str
    def __init__(self, parameters: NumericParameters, sequence_column: str, /) -> None: ...
    def parameters(self) -> NumericParameters: ...
    def json(self) -> str: ...
    def fit(self, data: Series, watch: Watch, /) -> tuple[float, float, float]: ...
    def decode(
        self, data: Series, by_posteriors: bool, watch: Watch, /
    ) -> tuple[float, Indices]: ...
    def best_paths(self, data: Series, count: int, /) -> list[tuple[float, Indices]]: ...
    def posteriors(self, data: Series, watch: Watch, /) -> Doubles: ...
    def next(self, data: Series, watch: Watch, /) -> Doubles: ...
    def sample(self, length: int, seed: int, first: int | None, /) -> tuple[Doubles, Indices]: ...

def train_numeric(
    start: NumericParameters, data: Series, options: NumericTraining, watch: Watch, /
) -> tuple[NumericParameters, list[float]]: ...
def load_hmm(path: bytes, /) -> Hmm | NumericHmm: ...

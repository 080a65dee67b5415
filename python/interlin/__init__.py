"""Sentence and word alignment, part-of-speech tagging and hidden Markov models.

The HMMs are in `interlin.hmm`, which needs NumPy.
"""

from . import _core
from ._core import (
    Bead,
    Departure,
    Entry,
    Error,
    Gloss,
    LinkAccuracy,
    MarkedTarget,
    Occurrence,
    Rendering,
    Sentence,
    Span,
    TagScores,
    Term,
    TextScores,
    Treebank,
    UsageError,
)
from ._types import Encoder
from ._word import Word
from .aligner import Aligner
from .aligning import align, score, transfer, view, write_links, write_scores, write_transfer
from .alignment import Alignment, Alignments
from .bitext import Bitext, convert
from .glossaries import (
    Concordancer,
    check,
    concordance,
    dictionary,
    terms,
    write_check,
    write_concordance,
    write_dictionary,
    write_terms,
)
from .link_files import evaluate, read_links, retokenize, symmetrize
from .sentences import Text, align_sentences, write_sentences
from .tagger import Tagger, treebanks

__version__ = _core.version
__all__ = [
    "Aligner",
    "Alignment",
    "Alignments",
    "Bead",
    "Bitext",
    "Concordancer",
    "Departure",
    "Encoder",
    "Entry",
    "Error",
    "Gloss",
    "LinkAccuracy",
    "MarkedTarget",
    "Occurrence",
    "Rendering",
    "Sentence",
    "Span",
    "TagScores",
    "Tagger",
    "Term",
    "Text",
    "TextScores",
    "Treebank",
    "UsageError",
    "Word",
    "align",
    "align_sentences",
    "check",
    "concordance",
    "convert",
    "dictionary",
    "evaluate",
    "read_links",
    "retokenize",
    "score",
    "symmetrize",
    "terms",
    "transfer",
    "treebanks",
    "view",
    "write_check",
    "write_concordance",
    "write_dictionary",
    "write_links",
    "write_scores",
    "write_sentences",
    "write_terms",
    "write_transfer",
]

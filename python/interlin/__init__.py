"""Sentence and word alignment, part-of-speech tagging and hidden Markov models.

The HMMs are in `interlin.hmm`, which needs NumPy.
"""

from . import _core
from ._core import Error, UsageError
from .aligner import Aligner, Gloss
from .aligning import align, score, write_links, write_scores
from .alignment import Alignment, Alignments, Sentence
from .bitext import Bitext, convert
from .entries import Entry, Term, dictionary, terms, write_dictionary, write_terms
from .link_files import LinkAccuracy, evaluate, read_links, retokenize, symmetrize
from .markup import MarkedTarget, Span, transfer, write_transfer
from .pages import view
from .sentences import Bead, Text, align_sentences, write_sentences
from .tag_scores import TagScores, TextScores
from .tagger import Tagger, Treebank, Word, treebanks
from .usage import (
    Departure,
    Occurrence,
    Rendering,
    check,
    concordance,
    write_check,
    write_concordance,
)

__version__ = _core.version
__all__ = [
    "Aligner",
    "Alignment",
    "Alignments",
    "Bead",
    "Bitext",
    "Entry",
    "MarkedTarget",
    "Span",
    "transfer",
    "write_transfer",
    "Term",
    "terms",
    "write_terms",
    "Departure",
    "Occurrence",
    "Rendering",
    "check",
    "concordance",
    "write_check",
    "write_concordance",
    "Error",
    "Gloss",
    "LinkAccuracy",
    "Sentence",
    "TagScores",
    "Tagger",
    "Text",
    "TextScores",
    "Treebank",
    "UsageError",
    "Word",
    "align",
    "align_sentences",
    "convert",
    "dictionary",
    "evaluate",
    "read_links",
    "retokenize",
    "score",
    "symmetrize",
    "treebanks",
    "view",
    "write_dictionary",
    "write_links",
    "write_scores",
    "write_sentences",
]

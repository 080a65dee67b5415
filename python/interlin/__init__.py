"""Word alignment, part-of-speech tagging and hidden Markov models.

The HMMs are in `interlin.hmm`, which needs NumPy.
"""

from . import _core
from ._core import Error, UsageError
from .aligner import Aligner, Gloss
from .aligning import align, score, write_links, write_scores
from .alignment import Alignment, Alignments, Sentence
from .bitext import Bitext
from .entries import Entry, dictionary, write_dictionary
from .link_files import LinkAccuracy, evaluate, read_links, retokenize, symmetrize
from .pages import view
from .tag_scores import TagScores
from .tagger import Tagger, Word

__version__ = _core.version
__all__ = [
    "Aligner",
    "Alignment",
    "Alignments",
    "Bitext",
    "Entry",
    "Error",
    "Gloss",
    "LinkAccuracy",
    "Sentence",
    "TagScores",
    "Tagger",
    "UsageError",
    "Word",
    "align",
    "dictionary",
    "evaluate",
    "read_links",
    "retokenize",
    "score",
    "symmetrize",
    "view",
    "write_dictionary",
    "write_links",
    "write_scores",
]

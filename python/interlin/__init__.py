"""Word alignment, part-of-speech tagging and hidden Markov models.

The HMMs are in `interlin.hmm`, which needs NumPy.
"""

from . import _core
from ._core import Error, UsageError
from .aligner import Aligner, Entry, align
from .alignment import Alignment, Alignments, Sentence
from .bitext import Bitext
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
    "Sentence",
    "TagScores",
    "Tagger",
    "UsageError",
    "Word",
    "align",
]

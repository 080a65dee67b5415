"""Hidden Markov models on NumPy arrays, with the classes and the names that hmmlearn has.

`lengths` cuts `X` into sequences; without it, it is one. Results for several sequences lie end to
end. A value that is NaN or masked is missing, and is integrated out.
"""

import os

from . import _core
from ._errors import checked
from ._estimator import ConvergenceMonitor
from ._hmm_base import BaseHMM
from ._hmm_discrete import ArcHMM, CategoricalHMM, DiscreteModel, MarkovChain, discrete_model
from ._hmm_emissions import GMMHMM, GaussianHMM, MultinomialHMM, PoissonHMM, numeric_model
from ._hmm_numeric import NumericModel
from ._types import FilePath

__all__ = [
    "GMMHMM",
    "ArcHMM",
    "BaseHMM",
    "CategoricalHMM",
    "ConvergenceMonitor",
    "DiscreteModel",
    "GaussianHMM",
    "MarkovChain",
    "MultinomialHMM",
    "NumericModel",
    "PoissonHMM",
    "load",
]


@checked
def load(path: FilePath) -> DiscreteModel | NumericModel:
    """Reads a model that `save` or `interlin-hmm train` wrote."""
    model = _core.load_hmm(os.fsencode(path))
    return discrete_model(model) if isinstance(model, _core.DiscreteHmm) else numeric_model(model)

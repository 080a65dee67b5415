"""HMMs over symbols, and Markov chains."""

from collections.abc import Sequence
from typing import Any, ClassVar, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._arrays import Floats, Integers, as_sequences, count_names, floats, integers
from ._estimator import Seed, seed_of
from ._hmm_base import USUAL_TOLERANCE, BaseHMM, Tables, names_of, spread

Model = TypeVar("Model", bound="DiscreteModel")

# The library's name for each letter.
TABLES = {"s": "initial", "t": "transition", "e": "emission"}


class DiscreteModel(BaseHMM):
    """`X` holds symbols as integers from 0, in a flat array or one column. `pseudo_count` is added
    to every count. The letters are s for the start, t for transitions and e for emissions.
    """

    emissionprob_: Floats
    emissionprob_prior: ArrayLike
    n_features: int | None
    symbols: Sequence[str] | None
    pseudo_count: float

    _attributes: ClassVar = {"s": "startprob_", "t": "transmat_", "e": "emissionprob_"}
    _kind: ClassVar[str]

    def __init__(
        self,
        n_components: int | None = None,
        startprob_prior: ArrayLike = 1.0,
        transmat_prior: ArrayLike = 1.0,
        *,
        emissionprob_prior: ArrayLike = 1.0,
        n_features: int | None = None,
        algorithm: str = "viterbi",
        random_state: Seed = None,
        n_iter: int | None = None,
        tol: float | None = None,
        verbose: bool = False,
        params: str = "ste",
        init_params: str | None = None,
        implementation: str = "log",
        symbols: Sequence[str] | None = None,
        pseudo_count: float = 0,
        n_init: int | None = None,
        states: Sequence[str] | None = None,
        threads: int | None = None,
        progress: bool = True,
    ) -> None:
        self._store(locals())

    def fit(
        self: Model, X: ArrayLike, lengths: ArrayLike | None = None, labels: ArrayLike | None = None
    ) -> Model:
        """Counts, or runs Baum-Welch. `labels` has a state for each step of the paths, or -1."""
        if not 0 <= self.pseudo_count < np.inf:
            raise _core.UsageError(f"pseudo_count cannot be {self.pseudo_count}")
        data = as_sequences(X, lengths, labels, self._kind == "arc")
        given, seed = self._starting_tables(), seed_of(self.random_state)
        states = count_names(X if self._kind == "chain" else labels)
        start = self._model(given, max(states, 1), count_names(X))
        shapes = self._shapes(start.parameters())
        priors = {"s": self.startprob_prior, "t": self.transmat_prior, "e": self.emissionprob_prior}
        counts = {f"{TABLES[k]}_prior": spread(priors[k], shape, 1) for k, shape in shapes.items()}

        def train(
            model: _core.DiscreteHmm, free: set[str], **own: object
        ) -> tuple[_core.DiscreteHmm, list[float]]:
            fixed = {f"fix_{name}": key not in free for key, name in TABLES.items()}
            estimation = _core.DiscreteEstimation(pseudo_count=self.pseudo_count, **fixed, **counts)
            options = _core.DiscreteTraining(estimation=estimation, **self._training(seed) | own)
            return self._run(lambda watch: model.train(data, options, watch))

        missing = set(shapes) - set(given)
        starts_given = bool(set(given) & set(self.params)) or not missing
        if drawn := missing if starts_given else missing - set(self.params):
            start, _ = train(start, drawn, iterations=0, restarts=1, from_start=False)
        trained, history = train(start, set(self.params), from_start=starts_given)
        self._take(trained)
        return self._record(history, USUAL_TOLERANCE * abs(history[-1]) if history else 0)

    def _shapes(self, model: _core.DiscreteParameters) -> dict[str, tuple[int, ...]]:
        states, symbols = len(model.states), len(model.symbols)
        emission = {"state": (states, symbols), "arc": (states, states, symbols)}.get(self._kind)
        return {"s": (states,), "t": (states, states)} | ({"e": emission} if emission else {})

    def _model(self, tables: Tables, states: int = 0, symbols: int = 0) -> _core.DiscreteHmm:
        """Even tables stand for the rest. The data suggest the two sizes."""
        states = self.n_components or next(map(len, tables.values()), states)
        symbols = self.n_features or (tables["e"].shape[-1] if "e" in tables else symbols)
        state_names = names_of(self.states, states)
        symbol_names = state_names if self._kind == "chain" else names_of(self.symbols, symbols)
        if len(state_names) != states and self.n_components:
            raise _core.UsageError(f"states has {len(state_names)} names, not n_components")
        model = _core.DiscreteParameters(
            kind=self._kind, states=state_names, symbols=symbol_names
        ).even()
        for key, shape in self._shapes(model).items():
            if key in tables:
                setattr(model, TABLES[key], self._bytes_of(tables, key, shape))
        return _core.DiscreteHmm(model)

    def _chain(self) -> _core.DiscreteHmm:
        is_whole = len(self._tables()) == len(self._attributes)
        return self._model(self._tables()) if is_whole else super()._chain()

    def _data(self, X: ArrayLike, lengths: ArrayLike | None) -> _core.Sequences:
        return as_sequences(X, lengths)

    def _rows_of(self, values: Any) -> Integers:
        return integers(values).reshape(-1, 1)

    def _take(self: Model, model: _core.DiscreteHmm) -> Model:
        parameters = model.parameters()
        self._infer("n_components", len(parameters.states))
        self._infer("n_features", len(parameters.symbols))
        for key, shape in self._shapes(parameters).items():
            setattr(self, self._attributes[key], floats(getattr(parameters, TABLES[key]), shape))
        return self


class CategoricalHMM(DiscreteModel):
    """Each state emits a symbol: `emissionprob_[state, symbol]`."""

    _kind = "state"


class ArcHMM(DiscreteModel):
    """Each transition emits a symbol: `emissionprob_[from, to, symbol]`. Paths are one longer."""

    _kind = "arc"


class MarkovChain(DiscreteModel):
    """The states are seen, so `X` holds them."""

    _attributes: ClassVar = {"s": "startprob_", "t": "transmat_"}
    _kind = "chain"


def discrete_model(model: _core.DiscreteHmm) -> DiscreteModel:
    parameters = model.parameters()
    kinds = {each._kind: each for each in (CategoricalHMM, ArcHMM, MarkovChain)}
    return kinds[parameters.kind](states=parameters.states, symbols=parameters.symbols)._take(model)

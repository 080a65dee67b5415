"""Discrete hidden Markov models on NumPy arrays, with the names that hmmlearn uses.

`X` holds symbols as integers from 0, in a flat array or one column. `lengths` cuts it into
sequences; without it, it is one. Results for several sequences lie end to end.
"""

import os
import warnings
from collections.abc import Callable, Sequence
from typing import ClassVar, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._arrays import Floats, Integers, as_sequences, count_names, floats, integers
from ._calls import FilePath, Result, run

__all__ = ["ArcHMM", "CategoricalHMM", "DiscreteModel", "MarkovChain", "load"]

Model = TypeVar("Model", bound="DiscreteModel")

_TABLES = {"s": "startprob_", "t": "transmat_", "e": "emissionprob_"}


class DiscreteModel:
    """What the three kinds of model share. Set the tables, or `fit` them.

    `n_iter`, `tol`, `n_init`, `random_state` and `pseudo_count` are the `--iterations`,
    `--tolerance`, `--restarts`, `--seed` and `--pseudo-count` of `interlin-hmm train`. `params`
    names the tables that `fit` updates, and `init_params` those that it draws at random even if
    they are set: s for the start, t for transitions, e for emissions.
    """

    startprob_: Floats
    transmat_: Floats
    emissionprob_: Floats
    history_: list[float]
    """The log-likelihood before each update of the last `fit`."""

    _kind: ClassVar[str]

    def __init__(
        self,
        n_components: int | None = None,
        n_features: int | None = None,
        *,
        states: Sequence[str] | None = None,
        symbols: Sequence[str] | None = None,
        n_iter: int | None = None,
        tol: float | None = None,
        n_init: int | None = None,
        random_state: int = 1,
        pseudo_count: float = 0,
        params: str = "ste",
        init_params: str = "",
        threads: int | None = None,
        progress: bool = True,
    ) -> None:
        self.n_components, self.n_features = n_components, n_features
        self.states, self.symbols = states, symbols
        self.n_iter, self.tol, self.n_init = n_iter, tol, n_init
        self.random_state, self.pseudo_count = random_state, pseudo_count
        self.params, self.init_params = params, init_params
        self.threads, self.progress = threads, progress

    def fit(
        self: Model, X: ArrayLike, lengths: ArrayLike | None = None, labels: ArrayLike | None = None
    ) -> Model:
        """Counts, or runs Baum-Welch. `labels` has a state for each step of the paths, or -1."""
        if not 0 <= self.pseudo_count < np.inf:
            raise _core.UsageError(f"pseudo_count cannot be {self.pseudo_count}")
        data = as_sequences(X, lengths, labels, self._kind == "arc")
        given = {k: v for k, v in self._tables().items() if k not in self.init_params}
        start = self._model(
            given, count_names(X if self._kind == "chain" else labels), count_names(X)
        )

        def train(
            model: _core.Hmm,
            updates: int | None,
            runs: int | None,
            from_start: bool,
            free: set[str],
        ) -> tuple[_core.Hmm, list[float]]:
            estimation = _core.EstimationOptions(self.pseudo_count, *(k not in free for k in "ste"))
            options = _core.HmmTrainingOptions(
                updates, self.tol, runs, from_start, self.random_state, estimation
            )
            return run(
                lambda w: _core.train_hmm(model, data, options, w), self.threads, self.progress
            )

        if given and (missing := set(self._shapes(0, 0)) - set(given)):
            start, _ = train(start, 0, 1, False, missing)
        trained, self.history_ = train(
            start, self.n_iter, self.n_init, bool(given), set(self.params)
        )
        return self._take(trained)

    def score(self, X: ArrayLike, lengths: ArrayLike | None = None) -> float:
        """The log-likelihood, which is minus infinity for an impossible sequence."""
        return self._apply(_core.Hmm.fit, X, lengths)[0]

    def aic(self, X: ArrayLike, lengths: ArrayLike | None = None) -> float:
        return self._apply(_core.Hmm.fit, X, lengths)[1]

    def bic(self, X: ArrayLike, lengths: ArrayLike | None = None) -> float:
        return self._apply(_core.Hmm.fit, X, lengths)[2]

    def decode(
        self, X: ArrayLike, lengths: ArrayLike | None = None, algorithm: str = "viterbi"
    ) -> tuple[float, Integers]:
        """The log-probability of the symbols with the states found, and those states.

        "map" takes the likeliest state of each step, and warns if they form an impossible path.
        """
        if algorithm not in ("viterbi", "map"):
            raise _core.UsageError(f"algorithm takes one of viterbi, map; not {algorithm!r}")
        weight, path = self._apply(lambda m, x, w: m.decode(x, algorithm == "map", w), X, lengths)
        if weight == -np.inf:
            warnings.warn("the likeliest states form an impossible path", stacklevel=2)
        return weight, integers(path)

    def predict(self, X: ArrayLike, lengths: ArrayLike | None = None) -> Integers:
        """The likeliest path."""
        return self.decode(X, lengths)[1]

    def predict_proba(self, X: ArrayLike, lengths: ArrayLike | None = None) -> Floats:
        """The probability of each state (column) at each step (row)."""
        return floats(self._apply(_core.Hmm.posteriors, X, lengths), (-1, len(self.startprob_)))

    def predict_next(self, X: ArrayLike, lengths: ArrayLike | None = None) -> Floats:
        """The probability of each symbol (column) after each sequence (row)."""
        rows = 1 if lengths is None else np.size(lengths)
        return floats(self._apply(_core.Hmm.next_symbols, X, lengths), (rows, -1))

    def best_paths(self, X: ArrayLike, count: int) -> list[tuple[float, Integers]]:
        """The `count` likeliest paths of one sequence, each as `decode` gives it."""
        paths = self._apply(lambda model, data, _: model.best_paths(data, count), X, None)
        return [(weight, integers(path)) for weight, path in paths]

    def sample(
        self, n_samples: int = 1, random_state: int | None = None
    ) -> tuple[Integers, Integers]:
        """A column of symbols, and the states behind them."""
        seed = self.random_state if random_state is None else random_state
        symbols, states = self._whole_model().sample(n_samples, seed)
        return integers(symbols).reshape(-1, 1), integers(states)

    def transitions_after(self, steps: int) -> Floats:
        return np.reshape(self._whole_model().transitions_after(steps), np.shape(self.transmat_))

    def get_stationary_distribution(self) -> Floats:
        """One distribution or, for states that fall into several closed classes, a row for each."""
        rows = self._whole_model().stationary_distributions()
        return np.array(rows[0] if len(rows) == 1 else rows)

    def diagram(self) -> str:
        """In Graphviz's dot language."""
        return self._whole_model().diagram()

    def save(self, path: FilePath) -> None:
        """Writes the JSON that `load` and `interlin-hmm` read."""
        _core.write_file(os.fsencode(path), self._whole_model().json().encode())

    def _shapes(self, states: int, symbols: int) -> dict[str, tuple[int, ...]]:
        emission = {"state": (states, symbols), "arc": (states, states, symbols)}.get(self._kind)
        return {"s": (states,), "t": (states, states)} | ({"e": emission} if emission else {})

    def _tables(self) -> dict[str, Floats]:
        found = {k: getattr(self, _TABLES[k], None) for k in self._shapes(0, 0)}
        return {k: np.array(v, np.float64, ndmin=1) for k, v in found.items() if v is not None}

    def _model(self, tables: dict[str, Floats], states: int = 0, symbols: int = 0) -> _core.Hmm:
        """A model of these tables, and even ones for the rest. The data suggest the two sizes."""
        states = self.n_components or next(map(len, tables.values()), states)
        symbols = self.n_features or (tables["e"].shape[-1] if "e" in tables else symbols)
        state_names = _names(self.states, states)
        symbol_names = state_names if self._kind == "chain" else _names(self.symbols, symbols)
        values = _core.Hmm.even(self._kind, state_names, symbol_names).contents()[3:]
        chosen = dict(zip("ste", map(bytes, values), strict=True))
        for key, shape in self._shapes(len(state_names), len(symbol_names)).items():
            if key in tables:
                if tables[key].shape != shape:
                    raise _core.Error(
                        f"{_TABLES[key]} has the shape {tables[key].shape}; expected {shape}"
                    )
                chosen[key] = tables[key].tobytes()
        return _core.Hmm(self._kind, state_names, symbol_names, *chosen.values())

    def _whole_model(self) -> _core.Hmm:
        tables = self._tables()
        for key in self._shapes(0, 0):
            if key not in tables:
                raise _core.UsageError(f"{_TABLES[key]} is not set; set it, or call fit")
        return self._model(tables)

    def _take(self: Model, model: _core.Hmm) -> Model:
        _, self.states, self.symbols, *values = model.contents()
        self.n_components, self.n_features = len(self.states), len(self.symbols)
        shapes = self._shapes(self.n_components, self.n_features)
        for (key, shape), table in zip(shapes.items(), values, strict=False):
            setattr(self, _TABLES[key], floats(table, shape))
        return self

    def _apply(
        self,
        method: Callable[[_core.Hmm, _core.Sequences, _core.Watch], Result],
        X: ArrayLike,
        lengths: ArrayLike | None,
    ) -> Result:
        model, data = self._whole_model(), as_sequences(X, lengths)
        return run(lambda watch: method(model, data, watch), self.threads, self.progress)


class CategoricalHMM(DiscreteModel):
    """Each state emits a symbol: `emissionprob_[state, symbol]`."""

    _kind = "state"


class ArcHMM(DiscreteModel):
    """Each transition emits a symbol: `emissionprob_[from, to, symbol]`. Paths are one longer."""

    _kind = "arc"


class MarkovChain(DiscreteModel):
    """The states are seen, so `X` holds them."""

    _kind = "chain"


def load(path: FilePath) -> DiscreteModel:
    """Reads a model that `save` or `interlin-hmm train` wrote."""
    model = _core.Hmm.load(os.fsencode(path))
    kinds = {kind._kind: kind for kind in (CategoricalHMM, ArcHMM, MarkovChain)}
    return kinds[model.contents()[0]]()._take(model)


def _names(given: Sequence[str] | None, count: int) -> list[str]:
    if count > _core.max_symbols:
        raise _core.Error(f"a model cannot have {count} states or symbols; number them from 0")
    return [str(name) for name in (range(count) if given is None else given)]

"""What all the HMMs share."""

import os
import warnings
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._arrays import Floats, Integers, floats, integers
from ._calls import Result, log, run
from ._estimator import ConvergenceMonitor, Estimator, Seed, seed_of
from ._types import FilePath

Model = TypeVar("Model", bound="BaseHMM")
Tables = dict[str, Floats]

USUAL_UPDATES = _core.usual_updates
USUAL_TOLERANCE = _core.usual_tolerance


class BaseHMM(Estimator, ABC):
    """Set a model's tables, or `fit` them. Parameters mean what they do in hmmlearn.

    `params` has a letter for each table that `fit` updates, and `init_params` for each that it
    draws even if it is set. `n_init` makes that many whole runs. `implementation` has no effect.
    """

    startprob_: Floats
    transmat_: Floats
    history_: list[float]
    """The log-likelihood before each update of the last `fit`."""

    n_components: int | None
    startprob_prior: ArrayLike
    transmat_prior: ArrayLike
    algorithm: str
    random_state: Seed
    n_iter: int | None
    tol: float | None
    verbose: bool
    params: str
    init_params: str | None
    n_init: int | None
    states: Sequence[str] | None
    threads: int | None
    progress: bool

    _attributes: ClassVar[dict[str, str]]
    """Each table's letter and attribute."""

    def _store(self, arguments: dict[str, Any]) -> None:
        super()._store(arguments)
        tolerance = 0.01 if self.tol is None else self.tol
        self.monitor_ = ConvergenceMonitor(tolerance, self._updates(), self.verbose)
        self._fitted: Tables = {}
        self._inferred: dict[str, int] = {}

    def score(self, X: ArrayLike, lengths: ArrayLike | None = None) -> float:
        """The log-likelihood, which is minus infinity for an impossible sequence."""
        return self._apply(_core.Inference.evaluate, X, lengths).log_likelihood

    def aic(self, X: ArrayLike, lengths: ArrayLike | None = None) -> float:
        """Akaike's information criterion; lower is better."""
        return self._apply(_core.Inference.evaluate, X, lengths).aic

    def bic(self, X: ArrayLike, lengths: ArrayLike | None = None) -> float:
        """The Bayesian information criterion; lower is better."""
        return self._apply(_core.Inference.evaluate, X, lengths).bic

    def score_samples(self, X: ArrayLike, lengths: ArrayLike | None = None) -> tuple[float, Floats]:
        """The results of `score` and of `predict_proba`."""
        return self.score(X, lengths), self.predict_proba(X, lengths)

    def decode(
        self, X: ArrayLike, lengths: ArrayLike | None = None, algorithm: str | None = None
    ) -> tuple[float, Integers]:
        """The log-probability of `X` with the states found, and those states.

        "map" takes the likeliest state of each step, and warns if they form an impossible path.
        """
        chosen = algorithm or self.algorithm
        if chosen not in ("viterbi", "map"):
            raise _core.UsageError(f"algorithm takes one of viterbi, map; not {chosen!r}")
        method = _core.Inference.posterior_paths if chosen == "map" else _core.Inference.viterbi
        weight, path = self._apply(method, X, lengths)
        if weight == -np.inf:
            warnings.warn("the likeliest states form an impossible path", stacklevel=2)
        return weight, integers(path)

    def predict(self, X: ArrayLike, lengths: ArrayLike | None = None) -> Integers:
        """The states that `decode` finds."""
        return self.decode(X, lengths)[1]

    def predict_proba(self, X: ArrayLike, lengths: ArrayLike | None = None) -> Floats:
        """The probability of each state (column) at each step (row)."""
        rows = self._apply(_core.Inference.posteriors, X, lengths)
        return floats(rows, (-1, len(self.startprob_)))

    def predict_next(self, X: ArrayLike, lengths: ArrayLike | None = None) -> Floats:
        """After each sequence (row), the probability of each symbol or, for numbers, each state."""
        rows = self._apply(_core.Inference.predict_next, X, lengths)
        return floats(rows, (1 if lengths is None else np.size(lengths), -1))

    def best_paths(self, X: ArrayLike, count: int) -> list[tuple[float, Integers]]:
        """The `count` likeliest paths of one sequence, each as `decode` gives it."""
        paths = self._apply(lambda inference, watch: inference.best_paths(count, watch), X, None)
        return [(weight, integers(path)) for weight, path in paths]

    def sample(
        self, n_samples: int = 1, random_state: Seed = None, currstate: int | None = None
    ) -> tuple[Any, Integers]:
        """A row for each step, and the states behind them, of which `currstate` is the first."""
        seed = seed_of(self.random_state if random_state is None else random_state)
        values, states = self._check().sample(n_samples, seed, currstate)
        return self._rows_of(values), integers(states)

    def transitions_after(self, steps: int) -> Floats:
        """The probability of being in each state (column) so many steps after each (row)."""
        return np.reshape(self._chain().transitions_after(steps), np.shape(self.transmat_))

    def get_stationary_distribution(self) -> Floats:
        """One distribution or, for states that fall into several closed classes, a row for each."""
        rows = self._chain().stationary_distributions()
        return np.array(rows[0] if len(rows) == 1 else rows)

    def diagram(self) -> str:
        """In Graphviz's dot language."""
        return self._chain().diagram()

    def save(self, path: FilePath) -> None:
        """Writes the JSON that `load` and `interlin-hmm` read."""
        _core.write_file(os.fsencode(path), self._check().json().encode())

    @abstractmethod
    def _model(self, tables: Tables) -> Any:
        """The library's model of these tables."""

    @abstractmethod
    def _data(self, X: ArrayLike, lengths: ArrayLike | None) -> Any:
        """The library's form of the data."""

    @abstractmethod
    def _rows_of(self, values: Any) -> Any:
        """What the library has sampled, as an array."""

    def _chain(self) -> _core.DiscreteHmm:
        transition = np.array(self.transmat_, np.float64)
        names = names_of(self.states, len(transition))
        initial = np.array(getattr(self, "startprob_", transition[0]), np.float64)
        return _core.DiscreteHmm(
            _core.DiscreteParameters(
                kind="chain",
                states=names,
                symbols=names,
                initial=initial.tobytes(),
                transition=transition.tobytes(),
            )
        )

    def _tables(self) -> Tables:
        found = {key: getattr(self, name, None) for key, name in self._attributes.items()}
        return {k: np.array(v, np.float64, ndmin=1) for k, v in found.items() if v is not None}

    def _check(self) -> Any:
        """The whole model, or an error that says what is wrong with it."""
        tables = self._tables()
        for key, name in self._attributes.items():
            if key not in tables:
                raise _core.UsageError(f"{name.lstrip('_')} is not set; set it, or call fit")
        return self._model(tables)

    def _bytes_of(self, tables: Tables, key: str, shape: Sequence[int]) -> bytes:
        if tables[key].shape != tuple(shape):
            name = self._attributes[key].lstrip("_")
            raise _core.Error(f"{name} has the shape {tables[key].shape}; expected {tuple(shape)}")
        return tables[key].tobytes()

    def _run(self, work: Callable[[_core.Watch], Result]) -> Result:
        return run(work, {"threads": self.threads, "progress": self.progress})

    def _apply(
        self,
        method: Callable[[_core.Inference, _core.Watch], Result],
        X: ArrayLike,
        lengths: ArrayLike | None,
    ) -> Result:
        inference = self._check().on(self._data(X, lengths))
        return self._run(lambda watch: method(inference, watch))

    def _training(self, seed: int) -> dict[str, Any]:
        """The library's options for it, apart from those of the estimates."""
        return {
            "iterations": self._updates(),
            "tolerance": USUAL_TOLERANCE,
            "least_gain": self.tol,
            "restarts": self.n_init,
            "seed": seed,
        }

    def _starting_tables(self) -> Tables:
        """Those that `fit` starts from. It also forgets the sizes that the last one worked out."""
        for name, value in self._inferred.items():
            if np.array_equal(getattr(self, name), value):
                setattr(self, name, None)
        self._inferred = {}
        tables = self._tables()
        if self.init_params is not None:
            for key in filter(tables.__contains__, self.init_params):
                self._warn(key, f"it will be overwritten, as init_params has {key!r}")
            return {key: table for key, table in tables.items() if key not in self.init_params}
        if all(np.array_equal(table, self._fitted.get(key, [])) for key, table in tables.items()):
            return {key: table for key, table in tables.items() if key not in self.params}
        if len(tables) < len(self._attributes):
            for key in filter(tables.__contains__, self.params):
                self._warn(key, "fit starts from it, and it will be overwritten; see init_params")
        return tables

    def _warn(self, key: str, consequence: str) -> None:
        log.warning("%s is set: %s", self._attributes[key].lstrip("_"), consequence)

    def _infer(self, name: str, value: int) -> None:
        if getattr(self, name, None) is None:
            setattr(self, name, value)
            self._inferred[name] = value

    def _updates(self) -> int:
        return USUAL_UPDATES if self.n_iter is None else self.n_iter

    def _record(self: Model, history: list[float], usual_gain: float) -> Model:
        self._fitted, self.history_ = self._tables(), history
        monitor = self.monitor_
        monitor.tol = usual_gain if self.tol is None else self.tol
        monitor.n_iter, monitor.iter = self._updates(), 0
        monitor.verbose = monitor.verbose or self.verbose
        monitor.history.clear()
        for likelihood in history:
            monitor.report(likelihood)
        return self


def names_of(given: Sequence[str] | None, count: int) -> list[str]:
    if count > _core.max_symbols:
        raise _core.Error(f"a model cannot have {count} states or symbols; number them from 0")
    return [str(name) for name in (range(count) if given is None else given)]


def spread(prior: ArrayLike, shape: Sequence[int], less: float = 0) -> bytes:
    """A prior with an entry for each of a table's."""
    return np.broadcast_to(np.asarray(prior, np.float64) - less, shape).tobytes()

"""What the HMMs over numbers share."""

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._arrays import as_rows, as_series, floats
from ._calls import log
from ._estimator import seed_of
from ._hmm_base import USUAL_TOLERANCE, BaseHMM, Tables, names_of, spread

Model = TypeVar("Model", bound="NumericModel")
Shapes = dict[str, list[int]]

# The library's name for each letter.
TABLES = {
    "s": "initial",
    "t": "transition",
    "w": "weights",
    "m": "means",
    "c": "covariances",
    "l": "rates",
    "e": "probabilities",
}


class Priors(NamedTuple):
    """As the library takes them: `numeric::EstimationOptions` has their meanings."""

    shares: bytes = b""
    mean_prior: bytes = b""
    mean_weights: bytes = b""
    scatter_prior: bytes = b""
    scatter_weights: bytes = b""
    variance_floors: bytes = b""


class NumericModel(BaseHMM):
    """`X` has a row for each step and a column for each dimension."""

    n_features: int
    columns_: Sequence[str] = ()
    """The headings of a data frame that it was fitted to, or of its file."""

    _emission: ClassVar[str]
    _means_key: ClassVar[str] = "m"
    _sequence_column = ""

    def fit(self: Model, X: ArrayLike, lengths: ArrayLike | None = None) -> Model:
        rows, given = as_rows(X), self._starting_tables()
        self._prepare(rows)
        self.columns_ = [str(name) for name in getattr(X, "columns", self.columns_)]
        start = self._parameters(given, rows.shape[1])
        shapes = {key: start.shape(TABLES[key]) for key in self._attributes}
        if rows.size < sum(np.prod(shapes[key]) for key in shapes if key in self.params):
            log.warning("%d values are too few: they will give a degenerate solution", rows.size)
        priors = self._priors(shapes)._asdict()
        shares = _core.DiscreteEstimation(
            fix_initial="s" not in self.params,
            fix_transition="t" not in self.params,
            fix_emission="w" not in self.params and "w" in shapes,
            initial_prior=spread(self.startprob_prior, shapes["s"], 1),
            transition_prior=spread(self.transmat_prior, shapes["t"], 1),
            emission_prior=priors.pop("shares"),
        )
        estimation = _core.NumericEstimation(
            shares=shares,
            fix_means=self._means_key not in self.params,
            fix_covariances="c" not in self.params,
            **priors,
        )
        seed, data = seed_of(self.random_state), as_series(rows, lengths)
        options = _core.NumericTraining(estimation=estimation, **self._training(seed))
        trained, history = self._run(lambda watch: start.train(data, options, watch))
        return self._take(trained)._record(history, USUAL_TOLERANCE * len(rows))

    def _prepare(self, rows: Any) -> None:
        """Learns from the training data what the tables do not hold."""

    def _priors(self, shapes: Shapes) -> Priors:
        return Priors()

    def _form(self) -> tuple[str, int, int]:
        """The kind of covariance, the components of a state, and the trials of a row."""
        return "diag", 1, 0

    def _parameters(self, tables: Tables, columns: int) -> _core.NumericParameters:
        covariance, components, trials = self._form()
        states = names_of(self.states, self.n_components or next(map(len, tables.values()), 1))
        headings = self.columns_ if len(self.columns_) == columns else range(1, columns + 1)
        model = _core.NumericParameters(
            emission=self._emission,
            covariance=covariance,
            states=states,
            columns=list(map(str, headings)),
            components=components,
            trials=trials,
        )
        for key in tables:
            model.set_table(TABLES[key], self._bytes_of(tables, key, model.shape(TABLES[key])))
        return model

    def _model(self, tables: Tables) -> _core.NumericHmm:
        self.n_features = tables[self._means_key].shape[-1]
        return _core.NumericHmm(self._parameters(tables, self.n_features), self._sequence_column)

    def _data(self, X: ArrayLike, lengths: ArrayLike | None) -> _core.Series:
        return as_series(as_rows(X), lengths)

    def _rows_of(self, values: Any) -> Any:
        rows = floats(values, (-1, self.n_features))
        return rows if "c" in self._attributes else rows.astype(np.int64)

    def _take(self: Model, model: _core.NumericParameters) -> Model:
        for key, name in self._attributes.items():
            setattr(self, name, floats(model.table(TABLES[key]), tuple(model.shape(TABLES[key]))))
        self.n_features = len(model.columns)
        return self

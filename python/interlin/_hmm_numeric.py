"""What the HMMs over numbers share."""

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._arrays import as_rows, as_series, floats
from ._calls import log, run
from ._estimator import seed_of
from ._hmm_base import USUAL_TOLERANCE, BaseHMM, Tables, names_of, spread

Model = TypeVar("Model", bound="NumericModel")
Shapes = dict[str, list[int]]


class Priors(NamedTuple):
    """As the library takes them: `numeric::EstimationOptions` has their meanings."""

    shares: bytes = b""
    means: bytes = b""
    mean_weights: bytes = b""
    scatter: bytes = b""
    scatter_weights: bytes = b""
    floors: bytes = b""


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
        shapes = dict(zip(self._attributes, start.shapes(), strict=True))
        if rows.size < sum(np.prod(shapes[key]) for key in shapes if key in self.params):
            log.warning("%d values are too few: they will give a degenerate solution", rows.size)
        shares, *priors = self._priors(shapes)
        fixed = {key: key not in self.params for key in "stwc" + self._means_key}
        chain = _core.EstimationOptions(
            0,
            fixed["s"],
            fixed["t"],
            fixed["w"] and "w" in shapes,
            spread(self.startprob_prior, shapes["s"], 1),
            spread(self.transmat_prior, shapes["t"], 1),
            shares,
        )
        estimation = _core.NumericEstimation(chain, fixed[self._means_key], fixed["c"], *priors)
        options = _core.NumericTraining(
            self._updates(),
            USUAL_TOLERANCE,
            self.tol,
            self.n_init,
            seed_of(self.random_state),
            estimation,
        )
        data = as_series(rows, lengths)
        trained, history = run(
            lambda w: _core.train_numeric(start, data, options, w), self.threads, self.progress
        )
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
            self._emission, covariance, states, list(map(str, headings)), components, trials
        )
        for index, (key, shape) in enumerate(zip(self._attributes, model.shapes(), strict=True)):
            if key in tables:
                model.set_table(index, self._bytes_of(tables, key, shape))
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
        for index, (name, shape) in enumerate(
            zip(self._attributes.values(), model.shapes(), strict=True)
        ):
            setattr(self, name, floats(model.table(index), tuple(shape)))
        self.n_features = len(model.contents()[3])
        return self

"""The HMMs over numbers, with hmmlearn's parameters put in the library's terms."""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._arrays import Floats
from ._estimator import Seed
from ._hmm_base import spread
from ._hmm_numeric import NumericModel, Priors, Shapes


class NormalModel(NumericModel):
    """`min_covar` is the least variance. By default that follows the data's own scale."""

    means_: Floats
    covariance_type: str
    min_covar: float | None
    means_prior: ArrayLike
    means_weight: ArrayLike
    covars_prior: ArrayLike | None
    covars_weight: ArrayLike | None

    def _normal_priors(
        self, shapes: Shapes, weight: ArrayLike, scatter: ArrayLike, times: ArrayLike
    ) -> Priors:
        return Priors(
            mean_prior=spread(self.means_prior, shapes["m"]),
            mean_weights=spread(weight, shapes["m"]),
            scatter_prior=spread(scatter, shapes["c"]),
            scatter_weights=spread(times, shapes["c"]),
            variance_floors=spread(self.min_covar, shapes["m"][-1:]) if self.min_covar else b"",
        )


class GaussianHMM(NormalModel):
    """Each state emits from a Gaussian: `means_` (m) and `covars_` (c)."""

    _attributes: ClassVar = {"s": "startprob_", "t": "transmat_", "m": "means_", "c": "_covars_"}
    _emission = "gaussian"

    def __init__(
        self,
        n_components: int = 1,
        covariance_type: str = "diag",
        min_covar: float | None = None,
        startprob_prior: ArrayLike = 1.0,
        transmat_prior: ArrayLike = 1.0,
        means_prior: ArrayLike = 0,
        means_weight: ArrayLike = 0,
        covars_prior: ArrayLike | None = None,
        covars_weight: ArrayLike | None = None,
        algorithm: str = "viterbi",
        random_state: Seed = None,
        n_iter: int | None = None,
        tol: float | None = None,
        verbose: bool = False,
        params: str = "stmc",
        init_params: str | None = None,
        implementation: str = "log",
        *,
        n_init: int | None = None,
        states: Sequence[str] | None = None,
        threads: int | None = None,
        progress: bool = True,
    ) -> None:
        self._store(locals())

    @property
    def covars_(self) -> Floats:
        """A matrix for each state. It is set in that form, or in that of `covariance_type`."""
        states, columns = np.shape(self.means_)
        if self.covariance_type in ("full", "tied"):
            tied = np.tile(self._covars_, (states, 1, 1))
            return self._covars_ if self.covariance_type == "full" else tied
        return np.reshape(self._covars_, (states, -1, 1)) * np.eye(columns)

    @covars_.setter
    def covars_(self, covars: ArrayLike) -> None:
        given = np.array(covars, np.float64, ndmin=1)
        if given.ndim == 3 and self.covariance_type != "full":
            diagonals = np.diagonal(given, axis1=1, axis2=2)
            is_tied = self.covariance_type == "tied"
            if not np.allclose(
                given, given[0] if is_tied else diagonals[:, None] * np.eye(given.shape[2]), atol=0
            ):
                raise _core.Error(f"these matrices are not {self.covariance_type} covariances")
            given = given[0] if is_tied else diagonals.copy()
        if self.covariance_type == "spherical" and given.size:
            given = given.reshape(len(given), -1).mean(axis=1)
        self._covars_: Floats = given

    def _form(self) -> tuple[str, int, int]:
        return self.covariance_type, 1, 0

    def _priors(self, shapes: Shapes) -> Priors:
        columns = shapes["m"][-1]
        scatter = np.asarray(0 if self.covars_prior is None else self.covars_prior)
        unseen = columns if self.covariance_type in ("full", "tied") else 1
        times = np.maximum(
            np.asarray(0 if self.covars_weight is None else self.covars_weight) - unseen, 0
        )
        if self.covariance_type == "spherical":
            per_state = scatter[:, None] if scatter.shape == tuple(shapes["c"]) else scatter
            scatter, times = np.broadcast_to(per_state, shapes["m"]).sum(axis=1), columns * times
        return self._normal_priors(shapes, self.means_weight, scatter, times)


class GMMHMM(NormalModel):
    """Each state emits from `n_mix` Gaussians: `weights_` (w), `means_` (m) and `covars_` (c)."""

    weights_: Floats
    covars_: Floats
    n_mix: int
    weights_prior: ArrayLike

    _attributes: ClassVar = {
        "s": "startprob_",
        "t": "transmat_",
        "w": "weights_",
        "m": "means_",
        "c": "covars_",
    }
    _emission = "mixture"

    def __init__(
        self,
        n_components: int = 1,
        n_mix: int = 1,
        min_covar: float | None = None,
        startprob_prior: ArrayLike = 1.0,
        transmat_prior: ArrayLike = 1.0,
        weights_prior: ArrayLike = 1.0,
        means_prior: ArrayLike = 0,
        means_weight: ArrayLike = 0,
        covars_prior: ArrayLike | None = None,
        covars_weight: ArrayLike | None = None,
        algorithm: str = "viterbi",
        covariance_type: str = "diag",
        random_state: Seed = None,
        n_iter: int | None = None,
        tol: float | None = None,
        verbose: bool = False,
        params: str = "stmcw",
        init_params: str | None = None,
        implementation: str = "log",
        *,
        n_init: int | None = None,
        states: Sequence[str] | None = None,
        threads: int | None = None,
        progress: bool = True,
    ) -> None:
        self._store(locals())

    def _form(self) -> tuple[str, int, int]:
        return self.covariance_type, self.n_mix, 0

    def _priors(self, shapes: Shapes) -> Priors:
        """An inverse Wishart for matrices, and an inverse gamma for variances."""
        columns, prior, weight = shapes["m"][-1], self.covars_prior, self.covars_weight
        if self.covariance_type in ("full", "tied"):
            offset = columns + 1 + (self.n_mix if self.covariance_type == "tied" else 1)
            scatter = np.asarray(0 if prior is None else prior)
            times = np.asarray(0 if weight is None else np.add(weight, offset))[..., None, None]
        else:
            offset = 2 + (columns if self.covariance_type == "spherical" else 1)
            scatter = 2 * np.asarray(0 if weight is None else weight)
            times = np.asarray(0 if prior is None else 2 * np.asarray(prior) + offset)
        priors = self._normal_priors(
            shapes, np.asarray(self.means_weight)[..., None], scatter, times
        )
        return priors._replace(shares=spread(self.weights_prior, shapes["w"], 1))


class PoissonHMM(NumericModel):
    """Each state emits independent counts, at the rates `lambdas_` (l)."""

    lambdas_: Floats
    lambdas_prior: ArrayLike
    lambdas_weight: ArrayLike

    _attributes: ClassVar = {"s": "startprob_", "t": "transmat_", "l": "lambdas_"}
    _emission = "poisson"
    _means_key = "l"

    def __init__(
        self,
        n_components: int = 1,
        startprob_prior: ArrayLike = 1.0,
        transmat_prior: ArrayLike = 1.0,
        lambdas_prior: ArrayLike = 0,
        lambdas_weight: ArrayLike = 0,
        algorithm: str = "viterbi",
        random_state: Seed = None,
        n_iter: int | None = None,
        tol: float | None = None,
        verbose: bool = False,
        params: str = "stl",
        init_params: str | None = None,
        implementation: str = "log",
        *,
        n_init: int | None = None,
        states: Sequence[str] | None = None,
        threads: int | None = None,
        progress: bool = True,
    ) -> None:
        self._store(locals())

    def _priors(self, shapes: Shapes) -> Priors:
        return Priors(
            mean_prior=spread(self.lambdas_prior, shapes["l"]),
            mean_weights=spread(self.lambdas_weight, shapes["l"]),
        )


class MultinomialHMM(NumericModel):
    """Each state shares `n_trials` among the columns, by `emissionprob_` (e)."""

    emissionprob_: Floats
    n_trials: ArrayLike | None

    _attributes: ClassVar = {"s": "startprob_", "t": "transmat_", "e": "emissionprob_"}
    _emission = "multinomial"
    _means_key = "e"

    def __init__(
        self,
        n_components: int = 1,
        n_trials: ArrayLike | None = None,
        startprob_prior: ArrayLike = 1.0,
        transmat_prior: ArrayLike = 1.0,
        algorithm: str = "viterbi",
        random_state: Seed = None,
        n_iter: int | None = None,
        tol: float | None = None,
        verbose: bool = False,
        params: str = "ste",
        init_params: str | None = None,
        implementation: str = "log",
        *,
        n_init: int | None = None,
        states: Sequence[str] | None = None,
        threads: int | None = None,
        progress: bool = True,
    ) -> None:
        self._store(locals())

    def _prepare(self, rows: Floats) -> None:
        totals = rows.sum(axis=1)
        if self.n_trials is not None and np.any(np.abs(totals - np.asarray(self.n_trials)) > 0):
            raise _core.Error("a row of X does not add up to n_trials")
        if len(usual := np.unique(totals[np.isfinite(totals)])) == 1 and usual[0] > 0:
            self._infer("n_trials", int(usual[0]))

    def _form(self) -> tuple[str, int, int]:
        trials = np.unique(np.asarray(0 if self.n_trials is None else self.n_trials))
        return "diag", 1, int(trials[0]) if len(trials) == 1 else 0


def numeric_model(file: _core.NumericHmm) -> NumericModel:
    parameters = file.parameters()
    model: NumericModel = {
        "gaussian": GaussianHMM(covariance_type=parameters.covariance),
        "mixture": GMMHMM(n_mix=parameters.components, covariance_type=parameters.covariance),
        "poisson": PoissonHMM(),
        "multinomial": MultinomialHMM(n_trials=parameters.trials or None),
    }[parameters.emission]
    model.columns_, model._sequence_column = parameters.columns, file.sequence_column
    model.set_params(n_components=len(parameters.states), states=parameters.states)
    return model._take(parameters)

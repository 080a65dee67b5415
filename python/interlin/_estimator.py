"""The habits of scikit-learn's estimators and of hmmlearn's, without needing either."""

import inspect
import sys
from collections import deque
from typing import Any, TypeVar

import numpy as np

from . import _core
from ._errors import Checked

Seed = int | np.random.RandomState | np.random.Generator | None
Self = TypeVar("Self", bound="Estimator")


def seed_of(random_state: Seed) -> int:
    """A number is itself. A generator is drawn from, and None stands for NumPy's global one."""
    if isinstance(random_state, np.random.Generator):
        return int(random_state.integers(2**63))
    if random_state is None or isinstance(random_state, np.random.RandomState):
        return int((random_state or np.random).randint(2**63, dtype=np.int64))
    if random_state < 0:
        raise _core.UsageError(f"random_state cannot be {random_state}")
    return int(random_state)


class Estimator(Checked):
    """Its parameters are the arguments of its constructor, which only stores them."""

    def _store(self, arguments: dict[str, Any]) -> None:
        vars(self).update({k: v for k, v in arguments.items() if k not in ("self", "__class__")})

    @classmethod
    def _defaults(cls) -> dict[str, Any]:
        return {name: each.default for name, each in inspect.signature(cls).parameters.items()}

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._defaults()}

    def set_params(self: Self, **params: Any) -> Self:
        for name, value in params.items():
            if name not in self._defaults():
                raise _core.UsageError(f"{type(self).__name__} has no parameter {name!r}")
            setattr(self, name, value)
        return self

    def __repr__(self) -> str:
        shown = {name: repr(value) for name, value in self.get_params().items()}
        changed = [f"{k}={v}" for k, v in shown.items() if v != repr(self._defaults()[k])]
        return f"{type(self).__name__}({', '.join(changed)})"

    def __sklearn_tags__(self) -> Any:
        utils = sys.modules["sklearn.utils"]  # Only scikit-learn asks.
        return utils.Tags(None, utils.TargetTags(False), input_tags=utils.InputTags(allow_nan=True))


class ConvergenceMonitor:
    """How the last `fit` went: the log-likelihood before each of its `iter` updates."""

    def __init__(self, tol: float, n_iter: int, verbose: bool) -> None:
        self.tol, self.n_iter, self.verbose = tol, n_iter, verbose
        self.history: deque[float] = deque()
        self.iter = 0

    def report(self, log_prob: float) -> None:
        gain = log_prob - self.history[-1] if self.history else np.nan
        self.history.append(log_prob)
        self.iter += 1
        if self.verbose:
            print(f"{self.iter:10} {log_prob:16.8f} {gain:+16.8f}", file=sys.stderr)

    @property
    def converged(self) -> bool:
        """As in hmmlearn, also when the updates ran out."""
        has_settled = self.iter > 1 and self.history[-1] - self.history[-2] < self.tol
        return has_settled or self.iter == self.n_iter

    def __repr__(self) -> str:
        return f"ConvergenceMonitor(iter={self.iter}, converged={self.converged}, tol={self.tol})"

"""HMMs over numbers beside hmmlearn: speed, and how often default training finds the answer.

It needs a Python that can import hmmlearn: the one that runs this, or that of HMMLEARN_PYTHON.
"""

import logging
import os
import sys
import time
from typing import Any

from measure import BIN, print_table

os.environ["OMP_NUM_THREADS"] = "1"
if peer := os.environ.pop("HMMLEARN_PYTHON", None):
    os.execvp(peer, [peer, "-B", *sys.argv])
sys.path.insert(0, str(BIN.parent / "python"))
try:
    import numpy as np
    from hmmlearn import hmm as theirs
    from interlin import hmm as ours
except ImportError as error:
    print(f"\nHMMs over numbers are left out: {error}")
    sys.exit()

ROWS, UPDATES = 200_000, 10
KINDS = [
    "CategoricalHMM",
    "diag",
    "full",
    "tied",
    "spherical",
    "GMMHMM",
    "PoissonHMM",
    "MultinomialHMM",
]


def blank(library: Any, kind: str, states: int, **options: Any) -> Any:
    if not kind.endswith("HMM"):
        return library.GaussianHMM(states, kind, **options)
    more = {"GMMHMM": {"n_mix": 2}, "MultinomialHMM": {"n_trials": 10}}.get(kind, {})
    return getattr(library, kind)(states, **more, **options)


def random_tables(kind: str, states: int, columns: int, seed: int) -> dict[str, Any]:
    """Every other model has states that last."""
    dice = np.random.default_rng(seed)
    stay = 0.7 * (seed % 2)
    tables = {
        "startprob_": dice.dirichlet(np.ones(states)),
        "transmat_": stay * np.eye(states) + (1 - stay) * dice.dirichlet(np.ones(states), states),
    }
    if kind in ("CategoricalHMM", "MultinomialHMM"):
        return tables | {"emissionprob_": dice.dirichlet(np.full(columns + 4, 0.5), states)}
    if kind == "PoissonHMM":
        return tables | {"lambdas_": dice.gamma(2, 4, (states, columns))}
    if kind == "GMMHMM":
        return tables | {
            "weights_": dice.dirichlet([3, 3], states),
            "means_": dice.normal(0, 3, (states, 2, columns)),
            "covars_": dice.uniform(0.3, 2, (states, 2, columns)),
        }
    roots = dice.normal(0, 0.7, (states, columns, columns))
    matrices = roots @ roots.transpose(0, 2, 1) + 0.3 * np.eye(columns)
    variances = dice.uniform(0.3, 2, (states, columns))
    covars = {
        "diag": variances,
        "full": matrices,
        "tied": matrices[0],
        "spherical": variances[:, 0],
    }
    return tables | {"means_": dice.normal(0, 3, (states, columns)), "covars_": covars[kind]}


def with_tables(model: Any, tables: dict[str, Any]) -> Any:
    for name, table in tables.items():
        setattr(model, name, table)
    return model


def speed(kind: str, states: int, columns: int) -> list[object]:
    truth = with_tables(blank(ours, kind, states), random_tables(kind, states, columns, 1))
    X, _ = truth.sample(ROWS, 1)

    def seconds(library: Any, **options: Any) -> float:
        model = blank(
            library,
            kind,
            states,
            n_iter=UPDATES,
            tol=-np.inf,
            init_params="",
            implementation="scaling",
            **options,
        )
        began = time.perf_counter()
        with_tables(model, random_tables(kind, states, columns, 1)).fit(X)
        return time.perf_counter() - began

    one, two = (min(seconds(ours, threads=n, progress=False) for _ in range(3)) for n in (1, 2))
    peer = seconds(theirs)
    return [kind, states, columns, one, peer, peer / one, one / two]


def successes(library: Any, kind: str, **options: Any) -> int:
    """Of 100 models, how many are trained to the likelihood of the model that made the data."""
    count = 0
    for seed in range(100):
        states, columns = 2 + seed // 2 % 4, 1 + seed // 8 % 3
        truth = with_tables(blank(ours, kind, states), random_tables(kind, states, columns, seed))
        X, _ = truth.sample(1500, seed)
        try:
            found = blank(library, kind, states, random_state=seed, **options).fit(X).score(X)
        except ValueError:
            continue
        count += found >= truth.score(X)
    return count


def main() -> None:
    logging.disable(logging.WARNING)
    if "starts" not in sys.argv:
        sizes = [(states, columns) for states in (4, 16) for columns in (1, 13)]
        print_table(
            f"Baum-Welch: one sequence of {ROWS} rows, {UPDATES} updates",
            ["Kind", "States", "Columns", "One thread (s)", "hmmlearn (s)", "Ratio", "Two threads"],
            [speed("diag", *size) for size in sizes]
            + [speed(kind, 4, 13) for kind in ("full", "GMMHMM", "PoissonHMM")],
        )
    if "speed" not in sys.argv:
        converged = {"n_iter": 1000, "implementation": "scaling"}
        print_table(
            "Of 100 random models, those trained to the likelihood of the truth",
            ["Kind", "Interlin", "hmmlearn", "hmmlearn, n_iter=1000"],
            [
                [
                    kind,
                    successes(ours, kind, progress=False),
                    successes(theirs, kind),
                    successes(theirs, kind, **converged),
                ]
                for kind in KINDS
            ],
        )


if __name__ == "__main__":
    main()

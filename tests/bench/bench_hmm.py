"""Baum-Welch on one thread: the whole interlin-hmm process against hmmlearn's `fit` alone.

hmmlearn is timed if the Python that runs this, or the one named by HMMLEARN_PYTHON, can import it.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import BIN, fastest, print_table, run

SEQUENCES, LENGTH, SYMBOLS, UPDATES = 3000, 100, 50, 10
PEER_PYTHON = os.environ.get("HMMLEARN_PYTHON", sys.executable)
PEER_SCRIPT = """
import json, sys, time
import numpy as np
from hmmlearn.hmm import CategoricalHMM

start, data = json.load(open(sys.argv[1])), np.loadtxt(sys.argv[2], dtype=str)
symbols = np.vectorize({name: n for n, name in enumerate(start["symbols"])}.get)(data)
model = CategoricalHMM(
    len(start["states"]), n_iter=int(sys.argv[3]), tol=-np.inf, init_params="",
    implementation="scaling")
model.startprob_, model.transmat_, model.emissionprob_ = (
    np.array(start[table]) for table in ("initial", "transition", "emission"))
began = time.perf_counter()
model.fit(symbols.reshape(-1, 1), [data.shape[1]] * len(data))
print(time.perf_counter() - began)
"""


def peer_seconds(start: Path, data: Path) -> float | None:
    if subprocess.run([PEER_PYTHON, "-c", "import hmmlearn"], capture_output=True).returncode:
        return None
    command = [PEER_PYTHON, "-c", PEER_SCRIPT, str(start), str(data), str(UPDATES)]
    return float(subprocess.check_output(command, env=os.environ | {"OMP_NUM_THREADS": "1"}))


def compare(states: int, folder: Path) -> list[object]:
    hmm = BIN / "interlin-hmm"
    alphabet, source, start, data = (folder / name for name in ("abc", "source", "start", "data"))
    alphabet.write_text(" ".join(map(str, range(SYMBOLS))))
    for seed, model in enumerate((source, start)):
        run(
            [hmm, "train", alphabet, "--states", states, "--iterations", 0, "--seed", seed],
            stdout=model,
        )
    run([hmm, "sample", "-m", source, "--length", LENGTH, "--count", SEQUENCES], stdout=data)

    ours = fastest([hmm, "train", data, "-m", start, "--iterations", UPDATES, "--threads", 1])
    theirs = peer_seconds(start, data)
    return [states, ours.wall_seconds, theirs, theirs and theirs / ours.wall_seconds]


def main() -> None:
    sizes = [int(argument) for argument in sys.argv[1:]] or [4, 16, 64]
    with tempfile.TemporaryDirectory() as folder:
        print_table(
            f"Baum-Welch: {SEQUENCES} sequences of {LENGTH} symbols out of {SYMBOLS}, "
            f"{UPDATES} updates, one thread",
            ["States", "interlin-hmm (s)", "hmmlearn (s)", "Times as fast"],
            [compare(states, Path(folder)) for states in sizes],
        )


if __name__ == "__main__":
    main()

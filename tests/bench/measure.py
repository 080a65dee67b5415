"""What the benchmarks share: finding programs and data, timing a command, printing a table."""

import os
import resource
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("INTERLIN_BIN", ROOT / "build" / "bin")).resolve()
DATA = Path(os.environ.get("INTERLIN_SHARED", ROOT.parent / "shared")).resolve() / "data"


@dataclass(frozen=True)
class Cost:
    """What a command took, its child processes included."""

    cpu_seconds: float
    wall_seconds: float
    peak_megabytes: float


def run(command: Iterable[object], stdin: Path | None = None, stdout: Path | None = None) -> Cost:
    """Runs a command once. Its messages are shown only if it fails, which ends the benchmark."""
    words = [str(word) for word in command]
    with (
        open(stdin or os.devnull, "rb") as source,
        open(stdout or os.devnull, "wb") as sink,
        tempfile.NamedTemporaryFile("r") as report,
    ):
        # A child of Python would inherit Python's own peak memory; a child of GNU time does not.
        timed = ["time", "--format=%M", f"--output={report.name}", *words]
        before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
        result = subprocess.run(timed, stdin=source, stdout=sink, stderr=subprocess.PIPE)
        wall, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
        if result.returncode != 0:
            raise SystemExit(f"{' '.join(words)} failed:\n{result.stderr.decode(errors='replace')}")
        cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
        return Cost(cpu, wall, int(report.read()) / 1024)


def fastest(
    command: Sequence[object], stdin: Path | None = None, stdout: Path | None = None, runs: int = 3
) -> Cost:
    """The run that took the least wall time, which is the one least disturbed."""
    costs = [run(command, stdin, stdout) for _ in range(runs)]
    return min(costs, key=lambda cost: cost.wall_seconds)


def find_peer(name: str) -> Path | None:
    """Another tool's program on the PATH. Says so if it is missing."""
    found = shutil.which(name)
    if found is None:
        print(f"{name} is not on the PATH, so it is left out.")
    return Path(found) if found else None


def have_data() -> bool:
    """Whether the evaluation data is there. Says so if it is not."""
    if not DATA.is_dir():
        print(f"The evaluation data is not at {DATA}; set INTERLIN_SHARED.")
    return DATA.is_dir()


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints a Markdown table. Floats get two decimals, and None is a dash."""

    def text(cell: object) -> str:
        return "-" if cell is None else f"{cell:.2f}" if isinstance(cell, float) else str(cell)

    lines = [list(header), *([text(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    print(f"\n{title}\n")
    for first, *rest in lines:
        cells = [first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]
        print(f"| {' | '.join(cells)} |", flush=True)

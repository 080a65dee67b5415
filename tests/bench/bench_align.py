"""interlin-align's time, memory and accuracy, beside fast_align (-d -o -v) and eflomal.

Arguments name the corpora to run; the default is all. The peers take minutes on Hansard.
"""

import gzip
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import BIN, DATA, Cost, fastest, find_peer, have_data, print_table, run

ALIGNER = BIN / "interlin-align"
LARGE = ["hansard-en-fr", "bible-en-es"]
SMALL = [*(f"xlwa-en-{language}" for language in ("es", "nl", "hu", "ru", "bg")), "ja-en", "he-fi"]
METHODS = ["intersect", "grow-diag", "grow-diag-final-and"]

Row = list[object]


def error_rate(name: str, links: Path) -> float | None:
    gold = DATA / "align" / name / "gold.txt"
    if not gold.exists():
        return None
    figures = subprocess.check_output([ALIGNER, "evaluate", "-q", gold, links], text=True)
    return float(figures.split()[-1])


def cells(cost: Cost) -> Row:
    return [cost.cpu_seconds, cost.wall_seconds, round(cost.peak_megabytes)]


def run_fast_align(peer: Path, bitext: Path, forward: Path, reverse: Path) -> Cost:
    """Both directions, one after the other."""
    first = run([peer, "-i", bitext, "-d", "-o", "-v"], stdout=forward)
    second = run([peer, "-i", bitext, "-d", "-o", "-v", "-r"], stdout=reverse)
    return Cost(
        first.cpu_seconds + second.cpu_seconds,
        first.wall_seconds + second.wall_seconds,
        max(first.peak_megabytes, second.peak_megabytes),
    )


def run_eflomal(peer: Path, bitext: Path, forward: Path, reverse: Path) -> Cost:
    return run([peer, "-i", bitext, "-f", forward, "-r", reverse, "--overwrite"])


PEERS = {"fast_align": run_fast_align, "eflomal-align": run_eflomal}


def measure_peer(peer: Path, name: str, bitext: Path) -> tuple[Cost, float | None]:
    """Its cost, and the error rate of its best symmetrisation."""
    forward, reverse, merged = (bitext.with_name(part) for part in ("forward", "reverse", "merged"))
    cost = PEERS[peer.name](peer, bitext, forward, reverse)
    rates = []
    for method in METHODS:
        run([ALIGNER, "symmetrize", forward, reverse, "--method", method], stdout=merged)
        rates.append(error_rate(name, merged))
    return cost, min((rate for rate in rates if rate is not None), default=None)


def measure_corpus(name: str, peers: list[Path], folder: Path) -> list[Row]:
    bitext, result = folder / "bitext.txt", folder / "result"
    bitext.write_bytes(gzip.decompress((DATA / "align" / name / "bitext.txt.gz").read_bytes()))
    align = fastest([ALIGNER, "align", bitext, "--threads", 1], stdout=result)
    rows: list[Row] = [["align", *cells(align), 1.0, error_rate(name, result)]]

    def add(title: str, cost: Cost, rate: float | None = None) -> None:
        rows.append([title, *cells(cost), cost.cpu_seconds / align.cpu_seconds, rate])

    if name in LARGE:
        add("align, two threads", fastest([ALIGNER, "align", bitext, "--threads", 2]))
    for peer in peers:
        add(peer.name, *measure_peer(peer, name, bitext))
    return rows


def main() -> None:
    if not have_data():
        return
    os.environ["OMP_NUM_THREADS"] = "1"
    peers = [peer for peer in map(find_peer, PEERS) if peer]
    header = ["One thread", "CPU s", "Wall s", "Peak MB", "CPU / align", "AER"]
    for name in sys.argv[1:] or SMALL + LARGE:
        with tempfile.TemporaryDirectory() as folder:
            print_table(name, header, measure_corpus(name, peers, Path(folder)))


if __name__ == "__main__":
    main()

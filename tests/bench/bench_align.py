"""interlin-align's time, memory and accuracy, beside fast_align's two directions (-d -o -v).

Arguments name the corpora to run; the default is all. fast_align takes minutes on Hansard.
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


def measure_peer(peer: Path, name: str, bitext: Path) -> tuple[Cost, float | None]:
    """Both directions, one after the other, and the error rate of their best symmetrisation."""
    forward, reverse, merged = (bitext.with_name(part) for part in ("forward", "reverse", "merged"))
    first = run([peer, "-i", bitext, "-d", "-o", "-v"], stdout=forward)
    second = run([peer, "-i", bitext, "-d", "-o", "-v", "-r"], stdout=reverse)
    rates = []
    for method in METHODS:
        run([ALIGNER, "symmetrize", forward, reverse, "--method", method], stdout=merged)
        rates.append(error_rate(name, merged))
    cost = Cost(
        first.cpu_seconds + second.cpu_seconds,
        first.wall_seconds + second.wall_seconds,
        max(first.peak_megabytes, second.peak_megabytes),
    )
    return cost, min((rate for rate in rates if rate is not None), default=None)


def measure_corpus(name: str, peer: Path | None, folder: Path) -> list[Row]:
    bitext, result = folder / "bitext.txt", folder / "result"
    bitext.write_bytes(gzip.decompress((DATA / "align" / name / "bitext.txt.gz").read_bytes()))
    align = fastest([ALIGNER, "align", bitext, "--threads", 1], stdout=result)
    rows: list[Row] = [["align", *cells(align), 1.0, error_rate(name, result)]]

    def add(title: str, cost: Cost, rate: float | None = None) -> None:
        rows.append([title, *cells(cost), cost.cpu_seconds / align.cpu_seconds, rate])

    if name in LARGE:
        add("align, two threads", fastest([ALIGNER, "align", bitext, "--threads", 2]))
        dictionary = [ALIGNER, "dictionary", bitext, "--threads", 1]
        add("dictionary", fastest(dictionary))
        add("dictionary --terms", fastest([*dictionary, "--terms"]))
        add("terms", fastest([ALIGNER, "terms", bitext, "--threads", 1]))
    if peer is not None:
        add("fast_align", *measure_peer(peer, name, bitext))
    return rows


def main() -> None:
    if not have_data():
        return
    os.environ["OMP_NUM_THREADS"] = "1"
    peer = find_peer("fast_align")
    header = ["One thread", "CPU s", "Wall s", "Peak MB", "CPU / align", "AER"]
    for name in sys.argv[1:] or SMALL + LARGE:
        with tempfile.TemporaryDirectory() as folder:
            print_table(name, header, measure_corpus(name, peer, Path(folder)))


if __name__ == "__main__":
    main()

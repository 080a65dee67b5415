"""The aligner's error rate on every gold set and the harder cases, and its calibration."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import mean

from measure import BIN, ROOT, have_data, print_table

sys.path.append(str(ROOT / "tests" / "support"))
import gold_sets

BANDS = [(0.5, 0.6), (0.6, 0.7), (0.7, 0.8), (0.8, 0.9), (0.9, 1.01)]


def align(corpus, *options):
    """The lines for the pairs that have gold links."""
    with tempfile.NamedTemporaryFile("r", encoding="utf-8") as result:
        command = [BIN / "interlin-align", "align", "-q", "-", "-o", result.name, *options]
        subprocess.run(command, input=corpus.text().encode(), check=True)
        with open(result.name, encoding="utf-8") as lines:
            return [next(lines) for _ in corpus.gold]


def with_corrections(corpus, count):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "corrections"
        path.write_text(corpus.corrections(count), encoding="utf-8")
        return corpus.error_rate(align(corpus, "--corrections", path), first=100)


def main():
    if not have_data():
        return
    rates, judged = {}, []
    for name in [*gold_sets.SMALL, "he-fi", "hansard-en-fr"]:
        corpus = gold_sets.load(name)
        records = list(map(json.loads, align(corpus, "--format=jsonl")))
        judged.append(gold_sets.judged(corpus, records))
        lines = [" ".join(f"{k['source']}-{k['target']}" for k in r["links"]) for r in records]
        rates[name] = [corpus.error_rate(lines, first) for first in (0, 100)]
        rates[name] += [with_corrections(corpus, count) for count in (5, 100)]
    rates["XL-WA, mean"] = list(map(mean, zip(*map(rates.get, gold_sets.XL_WA), strict=True)))
    header = ["Set", "All gold", "After the first 100", "With 5 corrections", "With 100"]
    print_table("Error rate", header, [[name, *row] for name, row in rates.items()])

    harder = ((name, make()) for name, make in gold_sets.HARDER.items())
    rows = [[name, corpus.error_rate(align(corpus))] for name, corpus in harder]
    print_table("Harder cases", ["Corpus", "Error rate"], rows)

    rows = [[f"From {low}", *gold_sets.calibration(judged, low, high)] for low, high in BANDS]
    print_table("Calibration", ["Links", "Mean probability", "Share right"], rows)


if __name__ == "__main__":
    main()

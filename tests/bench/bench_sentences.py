"""`interlin-align sentences` on the gold sets, beside `hunalign -realign`, and on a long book."""

import gzip
import json
import os
import sys
import tempfile
from pathlib import Path
from typing import Any

from measure import BIN, DATA, ROOT, find_peer, have_data, print_table, run

sys.path.append(str(ROOT / "tests" / "support"))
import bead_sets

HANSARD = DATA / "align" / "hansard-en-fr" / "bitext.txt.gz"


def align(documents: dict[str, Any], *options: object) -> tuple[list[Any], list[object]]:
    """The beads, and the CPU seconds and megabytes that they took."""
    with tempfile.TemporaryDirectory() as folder:
        command = [BIN / "interlin-align", *bead_sets.write_set(documents, Path(folder))]
        result = Path(folder) / "beads"
        cost = run([*command, "--format=jsonl", "--threads=1", *options], stdout=result)
        beads = [json.loads(line) for line in result.read_text().splitlines()]
    return beads, [cost.cpu_seconds, round(cost.peak_megabytes)]


def peer_seconds(peer: Path, name: str) -> float:
    folder = DATA / "sentences" / name
    command = [peer, "-utf", "-realign", os.devnull]
    return sum(
        run([*command, source, folder / "target" / source.name]).cpu_seconds
        for source in (folder / "source").iterdir()
    )


def measure_set(name: str, peer: Path | None) -> list[object]:
    documents = bead_sets.read_set(name)
    beads, cost = align(documents)
    scores = [bead_sets.strict_f1(documents, beads), bead_sets.sure_precision(documents, beads)]
    cuts = [
        bead_sets.with_cut(documents, side, cut, lambda shorter: align(shorter)[0])
        for cut in bead_sets.CUTS
        for side in (0, 1)
    ]
    worst = map(min, zip(*cuts, strict=True))
    return [name, *scores, *worst, *cost, peer and peer_seconds(peer, name)]


def measure_book(count: int) -> list[object]:
    with gzip.open(HANSARD, "rt") as file:
        pairs = [line.strip().split(" ||| ") for line in file][:count]
    gold = [((line,), (line,)) for line in range(count)]
    book = {"book": bead_sets.Document(list(zip(*pairs, strict=True)), gold)}
    beads, cost = align(book, "--memory=128M")
    return [count, bead_sets.strict_f1(book, beads), *cost]


def measure_pieces(documents: list[bead_sets.Document], *bitext: object) -> list[object]:
    """F1 on pieces of 25 beads: alone, and with a model and a dictionary of the `bitext`."""
    parts = [piece for each in documents for piece in each.pieces(25)]
    pieces = {f"{number}.txt": piece for number, piece in enumerate(parts)}
    run([BIN / "interlin-align", "train", *bitext, "-o", "known.model"])
    run([BIN / "interlin-align", "dictionary", *bitext, "-o", "known.tsv"])
    return [
        bead_sets.strict_f1(
            pieces, [bead for name in pieces for bead in align({name: pieces[name]}, *options)[0]]
        )
        for options in ([], ["--model=known.model"], ["--seed-dictionary=known.tsv"])
    ]


def measure_short_documents() -> list[list[object]]:
    french = list(bead_sets.read_set("transread-en-fr").values())
    chinese = list(bead_sets.read_set("mac-dev").values())
    with open("known.jsonl", "w", encoding="utf-8") as pairs:
        for document in chinese[:3]:
            for bead in document.gold:
                sides = [" ".join(document.lines[s][line] for line in bead[s]) for s in (0, 1)]
                print(json.dumps(dict(zip(bead_sets.SIDES, sides, strict=True))), file=pairs)
    return [
        ["transread-en-fr", *measure_pieces(french, HANSARD)],
        ["mac-dev", *measure_pieces(chinese[3:], "known.jsonl")],
    ]


def main() -> None:
    if not have_data():
        return
    peer = find_peer("hunalign")
    header = ["Set", "F1", "Sure", "F1, cut", "Alone", "CPU s", "Peak MB", "hunalign s"]
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)  # hunalign leaves a file where it runs.
        print_table("Sentences", header, [measure_set(name, peer) for name in bead_sets.SETS])
        header = ["Set", "Alone", "With a model", "With a dictionary"]
        print_table("Short documents", header, measure_short_documents())
    rows = map(measure_book, [25_000, 50_000, 100_000])
    print_table("Hansard as one book", ["Sentences", "F1", "CPU s", "Peak MB"], rows)


if __name__ == "__main__":
    main()

"""interlin-tag's training and tagging of English-EWT on one thread, beside HunPos."""

import gzip
import tempfile
from collections.abc import Sequence
from pathlib import Path

from measure import BIN, DATA, fastest, find_peer, have_data, print_table

TAGGER = BIN / "interlin-tag"
TREEBANK = DATA / "tag" / "en_ewt"
REPEATS = 4  # Of the whole treebank, which makes a million tokens.


def vertical(name: str) -> list[str]:
    """A part of the treebank as token<TAB>tag lines, with a blank one after each sentence."""
    with gzip.open(TREEBANK / f"{name}.conllu.gz", "rt", encoding="utf-8") as lines:
        rows = [line.rstrip("\n").split("\t") for line in lines]
    return [f"{r[1]}\t{r[3]}" if r[0] else "" for r in rows if not r[0] or r[0].isdigit()]


def running_text() -> list[str]:
    """The treebank's own text, in paragraphs of five sentences."""
    sentences = []
    for name in "train", "dev", "test":
        with gzip.open(TREEBANK / f"{name}.conllu.gz", "rt", encoding="utf-8") as lines:
            sentences += [line[9:].strip() for line in lines if line.startswith("# text = ")]
    return [" ".join(sentences[at : at + 5]) + "\n" for at in range(0, len(sentences), 5)]


def write(path: Path, lines: Sequence[str]) -> Path:
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


def measure(folder: Path) -> None:
    train, test = vertical("train"), vertical("test")
    tokens = [line.partition("\t")[0] for line in train + vertical("dev") + test] * REPEATS
    source, tagged, model = write(folder / "in.vert", tokens), folder / "out", folder / "model"

    def row(
        name: str, trainer: Sequence[object], corpus: Path | None, tagger: Sequence[object]
    ) -> list[object]:
        training = fastest(trainer, corpus, runs=2)
        tagging = fastest(tagger, source, tagged)
        found = tagged.read_text(encoding="utf-8").splitlines()[-len(test) :]
        right = [a.split("\t") == b.split("\t")[:2] for a, b in zip(test, found, strict=True) if a]
        costs = [training.cpu_seconds, tagging.cpu_seconds, round(tagging.peak_megabytes)]
        return [name, 100 * sum(right) / len(right), *costs]

    ours = [TAGGER, "train", TREEBANK / "train.conllu.gz", "-o", model, "--threads", 1]
    tag = [TAGGER, "tag", "--model", model, "--input-format", "vertical", "--threads", 1]
    rows = [row("interlin-tag", ours, None, tag)]
    text = write(folder / "in.txt", running_text() * REPEATS)
    cost = fastest([TAGGER, "tag", "--model", model, "--threads", 1, text], stdout=tagged)
    rows.append(["from running text", None, None, cost.cpu_seconds, round(cost.peak_megabytes)])
    for options in ["--tagset=upos"], ["--tagset=upos", "--counted"]:
        rows.append(row(" ".join(options), [*ours, *options], None, tag))
    peer = find_peer("hunpos-tag")
    if peer:
        corpus = write(folder / "train.vert", train)
        rows.append(row("HunPos", [peer.with_name("hunpos-train"), model], corpus, [peer, model]))
    print_table(
        f"Training on English-EWT, then tagging {sum(map(bool, tokens)):,} tokens",
        ["Tagger", "UPOS on test", "Training, CPU s", "Tagging, CPU s", "Tagging, MB"],
        rows,
    )


if __name__ == "__main__" and have_data():
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch))

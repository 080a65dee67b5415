"""Every command through the shell and through Python, on a small and a large input.

The inputs are LibreOffice's help in English and Spanish, which nothing was tuned on: one chapter,
and all of it. Each step reads what earlier ones wrote.
"""

import json
import os
import shlex
import sys
import tempfile
from pathlib import Path

from measure import BIN, DATA, have_data, print_table, run

HELP = Path("/usr/share/libreoffice/help")
SIZES = {"small": "text/schart", "large": "text"}
PRELUDE = f"""import sys; sys.path.insert(0, {str(BIN.parent / "python")!r}); import interlin as i
A, T, one = i.Aligner.load, i.Tagger.load, dict(threads=1)
"""

# A name, the command, and the same in Python if it has one call for that.
STEPS = [
    (
        "sentences",
        "align sentences en es -o memory.tmx",
        "i.write_sentences('en', 'es', 'out.tmx', **one)",
    ),
    (
        "convert",
        "align convert memory.tmx -o pairs.jsonl",
        "i.convert('memory.tmx', 'out.jsonl', **one)",
    ),
    (
        "convert to XLSX",
        "align convert memory.tmx -o out.xlsx",
        "i.convert('memory.tmx', 'out.xlsx', **one)",
    ),
    (
        "train",
        "align train memory.tmx -o align.model",
        "i.Aligner.train('memory.tmx', **one).save('out.model')",
    ),
    (
        "align",
        "align align memory.tmx -o tokens.txt",
        "i.align('memory.tmx', **one).save('out.txt')",
    ),
    (
        "align --model",
        "align align memory.tmx -m align.model",
        "i.align('memory.tmx', model=A('align.model'), **one).save('out.txt')",
    ),
    (
        "align --forward-links",
        "align align memory.tmx -m align.model --forward-links f.txt --reverse-links r.txt",
        None,
    ),
    ("score", "align score memory.tmx --kept out.tmx", "i.score('memory.tmx', **one)"),
    ("dictionary", "align dictionary memory.tmx", "i.dictionary('memory.tmx', **one)"),
    (
        "terms",
        "align terms memory.tmx --top 500 --format glossary -o glossary.csv",
        "i.terms('memory.tmx', top=500, **one)",
    ),
    (
        "concordance --model",
        "align concordance memory.tmx 'data series' -m align.model",
        "i.concordance('memory.tmx', 'data series', model=A('align.model'), **one)",
    ),
    (
        "check --model",
        "align check memory.tmx --glossary glossary.csv -m align.model",
        "i.check('memory.tmx', 'glossary.csv', model=A('align.model'), **one)",
    ),
    ("view", "align view memory.tmx -o out.html", "i.view('memory.tmx', 'out.html', **one)"),
    (
        "transfer --model",
        "align transfer marked.jsonl -m align.model",
        "i.transfer('marked.jsonl', model=A('align.model'), **one)",
    ),
    (
        "gloss",
        "align gloss source.txt -m align.model",
        "A('align.model').gloss_file('source.txt', 'out.txt', **one)",
    ),
    ("symmetrize", "align symmetrize f.links r.links -o both.links", None),
    ("evaluate links", "align evaluate f.links both.links --gold-base 0", None),
    ("retokenize", "align retokenize bitext.txt both.links --to bitext.txt", None),
    (
        "tag documents",
        "tag tag en -m ../tag.model -o tagged.conllu",
        "T('../tag.model').tag_file('en', 'out.conllu', **one)",
    ),
    (
        "tag text",
        "tag tag source.txt -m ../tag.model",
        "T('../tag.model').tag(open('source.txt').read(), **one)",
    ),
    (
        "evaluate tags",
        "tag evaluate tagged.conllu -m ../tag.model",
        "T('../tag.model').evaluate('tagged.conllu', **one)",
    ),
    ("project", "tag project bitext.txt both.links -m ../tag.model -o projected.conllu", None),
    (
        "train a tagger",
        "tag train projected.conllu -o out.model",
        "i.Tagger.train('projected.conllu', **one)",
    ),
    ("hmm train", "hmm train tags.txt --states 8 --iterations 20 -o hmm.json", None),
    ("hmm decode", "hmm decode tags.txt -m hmm.json", None),
    ("hmm score", "hmm score tags.txt -m hmm.json", None),
]


def lines_of(name: str) -> list[str]:
    return Path(name).read_text(encoding="utf-8").split("\n")[:-1]


def write(name: str, lines: list[str]) -> None:
    Path(name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


def mark_sources() -> None:
    pairs = [json.loads(line) for line in lines_of("pairs.jsonl")]
    write("source.txt", [pair["source"] for pair in pairs])
    for pair in pairs:
        words = pair["source"].split()
        words[len(words) // 2] = f"<b>{words[len(words) // 2]}</b>"
        pair["source"] = " ".join(words)
    write("marked.jsonl", list(map(json.dumps, pairs)))


def split_links() -> None:
    for name in "fr":
        rows = [line.split(" |||")[-3:] for line in lines_of(f"{name}.txt")]
        write(f"{name}.links", [row[2] for row in rows])
    write("bitext.txt", [" |||".join(row[:2]) for row in rows])


def list_tags() -> None:
    sentences = Path("tagged.conllu").read_text(encoding="utf-8").split("\n\n")
    rows = ([line.split("\t") for line in each.split("\n")] for each in sentences)
    write("tags.txt", [" ".join(r[3] for r in words if r[0].isdigit()) for words in rows])


AFTER = {"convert": mark_sources, "align --forward-links": split_links, "tag documents": list_tags}


def measure(part: str) -> list[list[object]]:
    """For each step: its CPU seconds in the shell and in Python, and its megabytes in the shell."""
    for code, name in ("en", "en-US"), ("es", "es"):
        Path(code).symlink_to(HELP / name / part)
    rows: list[list[object]] = []
    for name, command, call in STEPS:
        program, *arguments = shlex.split(command)
        shell = run([BIN / f"interlin-{program}", *arguments, "--threads", 1])
        python = call and run([sys.executable, "-c", PRELUDE + call]).cpu_seconds
        rows.append([shell.cpu_seconds, python, round(shell.peak_megabytes)])
        AFTER.get(name, lambda: None)()
    return rows


def main() -> None:
    if not (HELP / "es").is_dir():
        print("LibreOffice's help is missing; see tests/bench/packages.txt.")
        return
    with tempfile.TemporaryDirectory() as scratch:
        treebank = DATA / "tag" / "en_ewt" / "train.conllu.gz"
        run([BIN / "interlin-tag", "train", treebank, "-o", Path(scratch, "tag.model")])
        results, counts = [], []
        for size, part in SIZES.items():
            Path(scratch, size).mkdir()
            os.chdir(Path(scratch, size))
            results.append(measure(part))
            counts.append(f"{len(lines_of('source.txt')):,}")
    print_table(
        f"CPU seconds on one thread, for {' and for '.join(counts)} sentence pairs",
        ["Command", "Small", "In Python", "MB", "Large", "In Python", "MB"],
        ([name, *small, *large] for (name, *_), small, large in zip(STEPS, *results, strict=True)),
    )


if __name__ == "__main__" and have_data():
    main()

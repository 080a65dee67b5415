"""What the aligner's tests share."""

import csv
import io
import json

from harness import CORPORA, ProgramTest

SAMPLE = CORPORA / "en-es.txt"
TEXT = SAMPLE.read_text(encoding="utf-8")
PAIRS = [tuple(line.split(" ||| ")) for line in TEXT.splitlines()]


def bitext(pairs, separator=" ||| "):
    return "".join(f"{source}{separator}{target}\n" for source, target in pairs)


def tmx(*units, header='srclang="en"', prolog="", each=""):
    """A unit gives the text of each language. `each` holds the attributes of every unit."""

    def variants(unit):
        pairs = dict(unit).items()
        return "".join(f'<tuv xml:lang="{tag}"><seg>{text}</seg></tuv>' for tag, text in pairs)

    body = "".join(f"<tu {each}>{variants(unit)}</tu>\n" for unit in units)
    return f"{prolog}<tmx><header {header}/><body>\n{body}</body></tmx>"


def lines_of(text):
    """Splits at line feeds only, as the tools that read links do."""
    return text.split("\n")[:-1]


def links_of(line):
    return {tuple(map(int, link.split("-"))) for link in line.split()}


class AlignerTest(ProgramTest):
    program = "interlin-align"

    def align(self, *arguments, **options):
        return lines_of(self.output("align", *arguments, **options))

    def json_lines(self, *arguments, **options):
        output = self.output(*arguments, "--format", "jsonl", **options)
        return [json.loads(line) for line in output.splitlines()]

    def entries(self, *arguments):
        output = self.output("dictionary", *arguments)
        return list(csv.DictReader(io.StringIO(output), delimiter="\t"))

    def first_translations(self, *arguments):
        return {entry["source"]: entry["target"] for entry in reversed(self.entries(*arguments))}

    def train_sample(self):
        self.call("train", SAMPLE, "-o", "sample.model")
        return "sample.model"

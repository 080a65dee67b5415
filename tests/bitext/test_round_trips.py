"""Seeded properties: text survives every format, and kept and rejected share the input out."""

import csv
import io
import itertools
import json
import random
import re
import subprocess
from collections import Counter
from xml.etree import ElementTree
from xml.sax.saxutils import escape

import openpyxl
from aligner_harness import PAIRS, AlignerTest, lines_of, tmx
from openpyxl.utils.escape import unescape
from translate.storage import po

FORMATS = "txt", "tsv", "csv", "xlsx", "jsonl", "tmx", "xlf", "po"
PIECES = [
    *"=+-@'\"_&~<>|;,\\%#{} \t\n\r",
    *("=SUM(A1)", "'=1", '""', " ||| ", "|||", "\r\n", "\\n", "&amp;", "]]>", "<b>", "<ph/>"),
    *("user_id", "salt&pepper", "_Open", "%1$s", "_x000D_", "sep=;", "007", "1e5", "1/2", "TRUE"),
    *("\u200f", "\u202e", "\u00a0", "\u2028", "\u0085", "\ufeff", "\x01", "\x1b", "e\u0301"),
    *("😀", "𠮷", "שלום", "source", "English"),
]
LANGUAGES = "--source-language=en", "--target-language=de"


def awkward_pairs(seed, count):
    dice = random.Random(seed)

    def text(word):
        """The words make it distinct, and neither blank nor an identifier."""
        return word.join("".join(dice.choices(PIECES, k=dice.randrange(4))) for _ in range(2))

    return [(text(f"my word {n}"), text(f"mein Wort {n}")) for n in range(count)]


class FormatsTest(AlignerTest):
    def rows(self, name):
        return [json.loads(line) for line in lines_of(self.read(name))]

    def pairs_in(self, name):
        """As a reader that is not ours sees them."""
        extension = name.rpartition(".")[2]
        if extension == "xlsx":
            sheet = openpyxl.load_workbook(self.folder / name).active
            rows = [row[:2] for row in sheet.iter_rows(min_row=2)]
            self.assertEqual({cell.data_type for row in rows for cell in row if cell.value}, {"s"})
            return [tuple(unescape(cell.value or "") for cell in row) for row in rows]
        text = self.read(name)
        if extension == "csv":
            rows = [row[:2] for row in csv.reader(io.StringIO(text, newline=""))][1:]
            self.assertFalse([cell for row in rows for cell in row if re.match("[=+@-]", cell)])
            guard = re.compile(r"^'(?='*[ \t\r\n]*[=+@-])")
            return [tuple(guard.sub("", cell) for cell in row) for row in rows]
        if extension == "jsonl":
            return [(row["source"], row["target"]) for row in self.rows(name)]
        if extension == "po":
            units = po.pofile(text.encode()).units
            return [(str(unit.source), str(unit.target)) for unit in units if not unit.isheader()]
        if extension in ("tmx", "xlf"):
            elements = ElementTree.fromstring(text).iter()
            sides = [e.text or "" for e in elements if re.search("(seg|source|target)$", e.tag)]
            return list(zip(sides[::2], sides[1::2], strict=True))
        separator = "\t" if extension == "tsv" else " ||| "
        return [tuple(line.split(separator)) for line in lines_of(text)]


class Conversions(FormatsTest):
    def convert(self, name, output, pairs):
        """Returns the pairs that the output holds, having checked that the rest are listed."""
        self.call("convert", name, "-o", output, "--rejected", "rest.jsonl", *LANGUAGES)
        rest = [(row["source"], row["target"]) for row in self.rows("rest.jsonl")]
        self.assertLessEqual(set(rest), set(pairs))
        if rest:
            self.assert_refused(["convert", name, "-o", f"x{output}"], "unchanged", "--rejected")
        return [pair for pair in pairs if pair not in rest]

    def start(self, pairs):
        lines = (json.dumps({"source": source, "target": target}) for source, target in pairs)
        return self.write("start.jsonl", "\n".join(lines))

    def test_awkward_text_comes_back_through_every_pair_of_formats(self):
        for seed, (first, second) in enumerate(itertools.product(FORMATS, repeat=2)):
            with self.subTest(first=first, second=second):
                pairs = awkward_pairs(seed, 60)
                names = self.start(pairs), f"a.{first}", f"b.{second}", f"c.{first}", "end.jsonl"
                for name, output in itertools.pairwise(names):
                    pairs = self.convert(name, output, pairs)
                self.assertEqual(self.pairs_in("end.jsonl"), pairs)
                self.assertGreater(len(pairs), 60 - 1 if first == second == "xlsx" else 15)

    def test_other_programs_read_the_same_text(self):
        for extension in FORMATS:
            with self.subTest(extension):
                # openpyxl takes the escape of an escape off twice.
                pairs = [pair for pair in awkward_pairs(1, 400) if "_x" not in "".join(pair)]
                kept = self.convert(self.start(pairs), f"a.{extension}", pairs)
                self.assertEqual(self.pairs_in(f"a.{extension}"), kept)
        subprocess.run(["msgcat", self.folder / "a.po"], check=True, capture_output=True)

    def test_two_files(self):
        pairs = [pair for pair in awkward_pairs(2, 200) if not re.search("[\r\n]", "".join(pair))]
        pairs = [pair for pair in pairs if not any(side.startswith("\ufeff") for side in pair)]
        self.call("convert", self.start(pairs), "-o", "a.en", "--output-target", "a.de")
        self.call("convert", "a.en", "a.de", "-o", "end.jsonl")
        self.assertEqual(self.pairs_in("end.jsonl"), pairs)

    def test_codes_ids_and_languages_come_back_from_a_table_and_from_xliff(self):
        marked = (
            'A <bpt i="1">&lt;b&gt;</bpt>new<ept i="1">&lt;/b&gt;</ept> <ph x="2"/> &lt;ph/&gt;'
        )
        self.write(
            "a.tmx",
            tmx(
                [("en-GB", marked), ("de", f"= {marked}")],
                header='srclang="en-GB"',
                each='tuid="=7"',
            ),
        )
        expected = self.output("convert", "a.tmx", "--format=xliff")
        for name in "b.csv", "b.xlsx", "b.xlf":
            self.call("convert", "a.tmx", "-o", name)
            self.call("convert", name, "-o", "c.tmx")
            self.assertIn(f'<tuv xml:lang="en-GB"><seg>{marked}</seg>', self.read("c.tmx"))
            self.assertIn('<tu tuid="=7">', self.read("c.tmx"))
            self.assertEqual(self.output("convert", "c.tmx", "--format=xliff"), expected)


class Partitions(FormatsTest):
    def mixed_pairs(self, seed):
        """Good pairs, unrelated ones, and those that are not judged."""
        dice = random.Random(seed)
        pairs = PAIRS + [(dice.choice(PAIRS)[0] + f" {n}", "Nada de eso 99") for n in range(9)]
        pairs += [("Not translated yet", ""), ("menu.open_file", "Abrir el archivo")]
        pairs += [("{n, plural, one {# cat} other {# cats}}", "{n, plural, other {# gatos}}")]
        pairs += [
            pair for pair in awkward_pairs(seed, 12) if not re.search("[\1\x1b]|_x", str(pair))
        ]
        pairs = [pair for pair in pairs if "\\x" not in repr(pair)]
        return dice.sample(pairs, len(pairs))

    def test_every_segment_is_kept_or_rejected_and_none_is_both(self):
        for seed, (first, second) in enumerate(itertools.product(FORMATS, repeat=2)):
            with self.subTest(first=first, second=second):
                rows = [{"source": a, "target": b} for a, b in self.mixed_pairs(seed)]
                self.write("start.jsonl", "\n".join(map(json.dumps, rows)))
                self.call("convert", "start.jsonl", "-o", f"a.{first}", "--rejected=rest.tsv")
                outputs = f"--kept=kept.{second}", "--rejected=rejected.jsonl", *LANGUAGES
                self.call("score", f"a.{first}", "--tokenize", *outputs)
                kept, rejected = self.pairs_in(f"kept.{second}"), self.pairs_in("rejected.jsonl")
                self.assertEqual(Counter(kept + rejected), Counter(self.pairs_in(f"a.{first}")))
                self.assertGreater(len(kept), 50)
                self.assertGreater(len(rejected), 5)

    def test_whole_units_go_to_two_memories(self):
        units = [[("en", escape(a)), ("es", escape(b))] for a, b in self.mixed_pairs(1)]
        units += [[("en", "Open it"), ("de", "Öffnen")], [*units[0], ("de", "Drittens")]]
        self.write("a.tmx", tmx(*units))
        self.call("score", "a.tmx", "--target=es", "--kept=kept.tmx", "--rejected=rest.tmx")

        def units_of(name):
            ElementTree.fromstring(self.read(name))
            return Counter(re.findall("<tu .*?</tu>", self.read(name), re.DOTALL))

        self.assertEqual(units_of("kept.tmx") + units_of("rest.tmx"), units_of("a.tmx"))
        self.assertIn("Öffnen", self.read("kept.tmx"))
        self.assertIn("Nada de eso", self.read("rest.tmx"))

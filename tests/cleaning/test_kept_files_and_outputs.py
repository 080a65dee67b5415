"""What is handed on: cleaned corpora, their formats, and what a page or a model reveals."""

import csv
import io
import os
import re
import unittest
from xml.etree import ElementTree

from aligner_harness import PAIRS, SAMPLE, TEXT, AlignerTest, bitext, lines_of
from translate.storage import tbx, tmx

NOISE = ("The house 3 is small .", "La casa 8 es pequeña .")
ROWS = [*PAIRS[:5], NOISE, *PAIRS[5:]]


class Cleaning(AlignerTest):
    def kept(self, name, content, output=None):
        output = output or f"kept-{name}"
        self.call("score", self.write(name, content), "--kept", output)
        return self.read(output)

    def test_reasons(self):
        reasons = {
            NOISE: "numbers differ",
            ("The house is %s .", "La casa es ."): "placeholders differ",
            ("The {size} house .", "La casa {talla} ."): "placeholders differ",
            (PAIRS[1][0], PAIRS[1][0]): "untranslated",
            ("The house is 1,500 , %1$s %2$d .", "La casa es ١٥٠٠ , %2$d %1$s ."): None,
            ("Adobe Acrobat Reader DC", "Adobe Acrobat Reader DC"): None,
            ("OK", "OK"): None,
        }
        self.call("score", "-", "--rejected", "out.csv", stdin=TEXT + bitext(reasons))
        rows = csv.DictReader(io.StringIO(self.read("out.csv").lstrip("\ufeff")))
        found = {(row["source"], row["target"]): row["reason"] for row in rows}
        self.assertEqual(found, {pair: reason for pair, reason in reasons.items() if reason})

    def test_markup_is_an_empty_side_only_beside_words(self):
        more = [("<none>", "<ninguna>"), ("<none>", "La casa es blanca .")]
        self.call("score", "-", "--tokenize", "--rejected", "out.csv", stdin=TEXT + bitext(more))
        rows = csv.DictReader(io.StringIO(self.read("out.csv").lstrip("\ufeff")))
        self.assertEqual(
            [(row["target"], row["reason"]) for row in rows], [(more[1][1], "empty side")]
        )

    def test_a_record_comes_back_whole(self):
        languages = 'source-language="en" target-language="es"'
        header = 'msgid ""\nmsgstr "Language: es\\n"\n\n'
        for name, opening, form, closing in [
            ("a.csv", "\ufeffTitle\r\nen;es;notes\r\n", '{};"{}";"=x;\n""y"""\r\n', ""),
            ("a.po", header, '#: a.c:1\nmsgctxt "\\""\nmsgid "{}"\nmsgstr "{}"\n\n', ""),
            (
                "a.tmx",
                '<tmx version="1.4">\n<header srclang="en"><note>ñ</note></header>\n<body>',
                '\n <tu usagecount="2"><prop type="x">y</prop>'
                '<tuv xml:lang="en"><seg><bpt i="1">&lt;b&gt;</bpt>{}</seg></tuv>'
                '\n<tuv xml:lang="es"><seg>{}</seg></tuv></tu>',
                "\n</body>\n</tmx>\n",
            ),
            (
                "a.xlf",
                f'<xliff version="1.2"><file {languages}><body><group>',
                '<trans-unit id="1"><source>{}</source><target>{}<x id="2"/></target></trans-unit>',
                "</group></body></file></xliff>",
            ),
        ]:
            noisy, clean = (
                opening + "".join(form.format(*row) for row in rows) + closing
                for rows in (ROWS, PAIRS)
            )
            self.assertEqual(self.kept(name, noisy), clean)

    def test_a_singular_may_spell_its_count_out(self):
        forms = (
            'msgid "%d house"\nmsgid_plural "%d houses"\nmsgstr[0] "casa"\nmsgstr[1] "%d casas"\n'
        )
        self.assertIn(forms, self.kept("a.po", forms))

    def test_a_row_keeps_its_other_columns(self):
        noisy, clean = ("".join(f"x\t{s}\t{t}\t y\n" for s, t in rows) for rows in (ROWS, PAIRS))
        self.call("score", self.write("a.tsv", noisy), "--source=2", "--target=3", "--kept=b.tsv")
        self.assertEqual(self.read("b.tsv"), clean)

    def test_translate_toolkit_reads_what_is_written(self):
        pairs = [*PAIRS, ("<a> & b", "<a> & b")]
        languages = "--source-language=en", "--target-language=es_mx"
        self.call("score", self.write("a.txt", bitext(pairs)), "--kept=a.tmx", *languages)
        units = tmx.tmxfile.parsefile(str(self.folder / "a.tmx")).units
        self.assertEqual([(unit.source, unit.target) for unit in units], pairs)
        self.assertEqual(
            ElementTree.parse(self.folder / "a.tmx").find("header").get("srclang"), "en"
        )

        self.call("dictionary", "a.tmx", "-o", "a.tbx")
        units = tbx.tbxfile.parsefile(str(self.folder / "a.tbx")).units
        entries = [(entry["source"], entry["target"]) for entry in self.entries("a.tmx")]
        self.assertEqual([(unit.source, unit.target) for unit in units], entries)
        self.assertIn('<langSet xml:lang="es-MX">', self.read("a.tbx"))


class Outputs(AlignerTest):
    def test_an_extension_is_honoured_or_refused(self):
        self.call("align", SAMPLE, "-o", "a.jsonl")
        self.assertTrue(self.read("a.jsonl").startswith('{"line":1,'))
        for arguments in [
            ["align", "-o", "a.TMX.gz"],
            ["align", "--format=words", "-o", "a.jsonl"],
            ["train", "-o", "a.json"],
            ["score", "--kept", "a.mo"],
            ["score", "--rejected", "a.tmx"],
            ["dictionary", "--format=tbx", "-o", "a.csv"],
            ["view", "-o", "a.pdf"],
        ]:
            self.assert_refused([*arguments, SAMPLE], "cannot be written as", status=2)

    def test_a_link_is_written_through_even_if_it_leads_to_no_file_yet(self):
        os.symlink("real", self.folder / "link")
        self.call("align", SAMPLE, "-o", "link")
        self.assertEqual(len(lines_of(self.read("real"))), len(PAIRS))

    @unittest.skipUnless(os.geteuid() == 0, "only root can give a file to another user")
    def test_a_file_that_is_replaced_keeps_its_owner(self):
        path = self.folder / self.write("links", "old")
        os.chown(path, 1234, 4321)
        path.chmod(0o640)
        self.call("align", SAMPLE, "-o", "links")
        status = path.stat()
        self.assertEqual(
            (status.st_uid, status.st_gid, status.st_mode & 0o777), (1234, 4321, 0o640)
        )

    def test_only_training_runs_on_several_ranks(self):
        ranks = {**os.environ, "OMPI_COMM_WORLD_SIZE": "2"}
        self.assert_refused(["align", SAMPLE], "without mpirun", status=2, env=ranks)

    def test_a_pair_too_long_for_the_bound_is_named(self):
        text = TEXT + bitext([("a " * 3000, "b " * 3000)])
        self.assert_refused(
            ["align", "-", "--memory=64M"], f"line {len(PAIRS) + 1}", "--memory", stdin=text
        )


class Privacy(AlignerTest):
    def test_a_page_holds_only_the_selected_pairs(self):
        def positions(*options):
            page = self.output("view", SAMPLE, "--first=3", "--pairs=2", *options)
            return {int(position) for position in re.findall(r'"position":(\d+)', page)}

        self.assertEqual(positions(), {2, 3})
        self.assertGreater(len(positions("--all-examples")), 10)

    def test_a_model_holds_no_addresses_or_account_numbers_but_links_them(self):
        secrets = "ann.lee@example.org", "de44500105175407", "https://example.org/x"
        text = TEXT + bitext(
            [("the house {} {} {}".format(*secrets), "{2} {1} {0} la casa".format(*secrets))]
        )
        found = self.align("-", "--tokenize", "--save-model", "m", stdin=text)
        self.assertTrue(found[-1].endswith("0-3 1-4 2-2 3-1 4-0"), found[-1])
        model = (self.folder / "m").read_bytes()
        self.assertIn(b"casa", model)
        self.assertNotRegex(model, b"example|ann.lee|50010517")

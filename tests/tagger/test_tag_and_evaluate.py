"""interlin-tag tag and evaluate: formats, pipes, limits and bad input."""

import gzip
import json
import select
import subprocess
import unicodedata

from harness import ROOT
from tagger_harness import FORM, NOTES, TEST, TRAIN, UPOS, TaggerTest, column, row, sentences

TAG = ["tag", "--model", "m.model"]


class WithModel(TaggerTest):
    def setUp(self):
        super().setUp()
        self.train(TRAIN, "--tagset=upos")


class RunningText(WithModel):
    def test_conllu(self):
        self.assertEqual(
            self.tag(stdin="She doesn't\nmind.\n"),
            "# newpar\n# sent_id = 1\n# text = She doesn't mind.\n"
            + row(1, "She", "PRON")
            + row("2-3", "doesn't")
            + row(2, "does", "AUX")
            + row(3, "n't", "PART")
            + row(4, "mind", "VERB").replace("_\n", "SpaceAfter=No\n")
            + row(5, ".", "PUNCT")
            + "\n",
        )

    def test_sentence_per_line(self):
        text = "the dog sleeps\nthe cat sleeps. We ran.\n"
        lengths = map(len, sentences(self.tag("--sentence-per-line", stdin=text)))
        self.assertEqual(list(lengths), [3, 7])

    def test_offsets_and_probabilities(self):
        text = 'Café 😀 is "open".\n\n  It\'s a\\b\ncold.'
        records = [json.loads(x) for x in self.tag("--format", "jsonl", stdin=text).splitlines()]
        self.assertEqual(len(records), 2)
        for record in records:
            self.assertEqual(text[record["start"] : record["end"]], record["text"])
            for token in record["tokens"]:
                self.assertEqual(text[token["start"] : token["end"]], token["form"])
                self.assertTrue(0 < token["probability"] <= 1)

    def test_ways_of_saving_change_nothing(self):
        text = NOTES.read_text() + "The café is open.\n"
        expected = self.tag(stdin=text)
        for name, content in {
            "crlf.txt": text.replace("\n", "\r\n").rstrip(),
            "utf16.txt": text.encode("utf-16"),
            "packed.txt.gz": gzip.compress(text.encode()),
            "nfd.txt": unicodedata.normalize("NFD", text),
        }.items():
            found = self.tag(self.write(name, content))
            self.assertEqual(unicodedata.normalize("NFC", found), expected, name)

    def test_several_files(self):
        found = self.tag(NOTES, self.write("more.txt", "We ran.")).splitlines()
        ids = [line for line in found if line.startswith("# sent_id")]
        self.assertEqual(ids, [f"# sent_id = {number}" for number in (1, 2, 3, 4)])
        self.assertIn("# newdoc id = more.txt", found)

    def test_a_huge_line_is_cut_into_sentences(self):
        self.write("huge.txt", "the old dog " * 100_000)
        found = self.tag("huge.txt", "--format", "word-tag", "--threads", 1)
        sizes = [len(line.split()) for line in found.splitlines()]
        self.assertEqual((max(sizes), sum(sizes)), (1000, 300_000))
        self.assertEqual(found, self.tag("huge.txt", "--format", "word-tag", "--threads", 3))

    def test_a_pipe_is_answered_as_it_comes(self):
        for options, question in [
            ([], b"We ran.\n\nThe next"),
            (["--sentence-per-line"], b"We ran.\n"),
            (["--input-format", "vertical"], b"We\nran\n.\n\nThe\n"),
        ]:
            command = self.command(*TAG, "-q", "--format", "word-tag", *options)
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
            with subprocess.Popen(command, cwd=self.folder, **pipes) as process:
                process.stdin.write(question)
                self.assertTrue(select.select([process.stdout], [], [], 30)[0], options)
                self.assertEqual(process.stdout.readline(), b"We/PRON ran/VERB ./PUNCT\n")
                process.communicate()

    def test_other_formats_are_refused(self):
        self.assert_refused(TAG, "line 4", "--input-format conllu", stdin=TEST.read_text())
        self.assert_refused(TAG, "--input-format", stdin='<?xml version="1.0"?>\n<a/>')
        self.assert_refused([*TAG, "-o", "out"], "line 2", "--encoding", stdin=b"a\ncaf\xe9\n")


class Tokens(WithModel):
    def test_conllu_keeps_all_but_the_tags(self):
        template = (
            "# a comment\n1-2\tIt's\t_\t_\t_\t_\t_\t_\t_\tA=b\n"
            "1\tIt\tit\t{}\tPRP\tCase=Nom\t3\tnsubj\t3:nsubj\t_\n"
            "2\t's\tbe\t{}\tVBZ\t_\t3\tcop\t_\t_\n"
            "2.1\tis\tbe\tX\t_\t_\t_\t_\t3:cop\t_\n"
            "3\tcold\tcold\t{}\tJJ\t_\t0\troot\t_\tSpaceAfter=No\n\n"
        )
        self.write("in.conllu", template.format("X", "_", "X"))
        self.assertEqual(self.tag("in.conllu"), template.format("PRON", "AUX", "ADJ"))

    def test_vertical_comes_back_line_for_line(self):
        self.write("in.vert", '\n<s n="1">\nWe\nran\told\n</s>\n\n\nThe\ndog')
        self.assertEqual(
            self.tag("in.vert"),
            '\n<s n="1">\nWe\tPRON\nran\tVERB\n</s>\n\n\nThe\tDET\ndog\tNOUN\n',
        )

    def test_vertical_without_blank_lines_gets_none(self):
        found = self.tag(self.write("in.vert", "the\ndog\n" * 1500))
        self.assertEqual(found, "the\tDET\ndog\tNOUN\n" * 1500)

    def test_the_output_extension_names_the_format(self):
        self.tag("--input-format", "tokens", "-o", "out.pos", stdin="We ran .\n")
        self.assertEqual(self.read("out.pos"), "We/PRON ran/VERB ./PUNCT\n")

    def test_a_lexicon_limits_its_words(self):
        self.write("user.lex", "dog\tVERB\nzzz\tINTJ\tSYM\n")
        tags = column(self.tag("--lexicon", "user.lex", stdin="the dog zzz"), UPOS)
        self.assertIn(tags, (["DET", "VERB", "INTJ"], ["DET", "VERB", "SYM"]))
        self.write("titled.lex", "Word\tLemma\tTag\tNote\ndog\tdog\tVERB\trare\n")
        tags = column(self.tag("--lexicon", "titled.lex", stdin="the dog"), UPOS)
        self.assertEqual(tags, ["DET", "VERB"])
        self.write("bad.lex", "dog\tNOUN\ncat\tNN\n")
        self.assert_refused([*TAG, "--lexicon", "bad.lex"], "bad.lex: line 2", "'NN'")

    def test_bad_rows(self):
        for rows, phrase in [
            (row(1, "a") + "2\tb\t_\n", "3 tab-separated columns"),
            (row(1, "a") + row(1, "b"), "the ID '1'"),
            (row(1, "a") + row("2-1", "b"), "range"),
            (row("1-2", "ab") + row(1, "a"), "inside a multiword"),
        ]:
            self.write("bad.conllu", rows)
            self.assert_refused([*TAG, "bad.conllu", "-o", "out"], "bad.conllu: line 2", phrase)

    def test_the_longest_sentence(self):
        rows = "".join(row(number, "the") for number in range(1, 100_001))
        self.assertEqual(len(column(self.tag(self.write("a.conllu", rows)), FORM)), 100_000)
        self.write("b.conllu", rows + row(100_001, "the"))
        self.assert_refused([*TAG, "b.conllu"], "line 100001", "limit")


class Evaluation(WithModel):
    def test_accuracy_is_that_of_tagging(self):
        pairs = list(zip(column(TEST.read_text(), UPOS), column(self.tag(TEST), UPOS), strict=True))
        expected = 100 * sum(gold == given for gold, given in pairs) / len(pairs)
        self.assertAlmostEqual(self.accuracy(TEST), expected, delta=0.005)
        self.assertGreater(expected, 85)

    def test_report(self):
        self.write("gold.pos", "We/PRON ran/NOUN 77/NUM ./_\n")
        report = " ".join(self.output("evaluate", "--model", "m.model", "gold.pos").split())
        self.assertIn("accuracy 66.67% (2 of 3 words) unknown words 100.00% (1 of 1", report)
        self.assertIn("NOUN 1 - 0.00%", report)
        self.assertTrue(report.endswith("gold tagged as words NOUN VERB 1"))


class ModelFiles(TaggerTest):
    def test_version_1_still_opens(self):
        model = ROOT / "tests" / "models" / "tagger-1.model.xz"
        records = self.output("tag", "--model", model, "--format", "jsonl", NOTES).splitlines()
        expected = model.with_name("tagger-1.jsonl").read_text().splitlines()
        for found, saved in zip(records, expected, strict=True):
            for new, old in zip(*(json.loads(x)["tokens"] for x in (found, saved)), strict=True):
                self.assertAlmostEqual(new.pop("probability"), old.pop("probability"), delta=1e-3)
                self.assertEqual(new, old)

    def test_an_aligners_model_is_refused(self):
        pairs = self.write("pairs.txt", "a ||| b\n")
        self.call("train", pairs, "-o", "m.model", program="interlin-align")
        self.assert_refused(TAG, "m.model", "interlin-align")

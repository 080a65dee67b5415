"""interlin-tag train and project, on the samples."""

import re
from collections import defaultdict

from tagger_harness import FORM, NOTES, TEST, TRAIN, UPOS, XPOS, TaggerTest, column, row, sentences

SAMPLE = sentences(TRAIN.read_text())


class Supervised(TaggerTest):
    def model_bytes(self, *arguments):
        self.train(*arguments)
        return (self.folder / "m.model").read_bytes()

    def test_the_three_formats_teach_the_same_tags(self):
        vertical = "\n".join("".join(f"{r[FORM]}\t{r[UPOS]}\n" for r in s) for s in SAMPLE)
        slashed = "\n".join(" ".join(f"{r[FORM]}/{r[UPOS]}" for r in s) for s in SAMPLE)
        self.train(TRAIN, "--tagset=upos")
        expected = self.tag(TEST, "--format", "jsonl")
        exported = re.sub(r"[^\t\n]+", lambda x: '"{}"'.format(x[0].replace('"', '""')), vertical)
        files = {"a.tsv": "Word\tTag\n" + exported, "b": vertical, "c": slashed}
        files["d.tsv"] = "Word\tLemma\tPOS\n" + vertical.replace("\t", "\tx\t")
        for name, text in files.items():
            self.train(self.write(name, text))
            self.assertEqual(self.tag(TEST, "--format", "jsonl"), expected, name)

    def test_threads_do_not_change_the_model(self):
        for arguments in [TRAIN], [TRAIN, "--raw", NOTES], ["--raw", TRAIN, "--states", 5]:
            one, three = (self.model_bytes(*arguments, "--threads", n) for n in (1, 3))
            self.assertEqual(one, three)

    def test_a_documents_format_goes_to_the_raw_text(self):
        text = "The **old** dog sleeps.\n"
        named = self.model_bytes(TRAIN, "--raw", self.write("notes.md", text))
        given = TRAIN, "--raw", self.write("notes", text), "--input-format", "markdown"
        self.assertEqual(self.model_bytes(*given), named)

    def test_counted(self):
        self.assertLess(len(self.model_bytes(TRAIN, "--counted")), len(self.model_bytes(TRAIN)))

    def test_xpos(self):
        self.train(self.write("one.conllu", row(1, "a", "DET", "DT")), "--tagset", "xpos")
        self.assertIn(row(1, "b", "_", "DT"), self.tag(stdin="b"))

    def test_a_lexicon_is_saved_in_the_model(self):
        self.train(TRAIN, "--lexicon", self.write("user.lex", "dog\tANIMAL\n"))
        self.assertEqual(column(self.tag(stdin="the dog"), UPOS), ["DET", "ANIMAL"])

    def test_the_most_tags(self):
        words = (str(n).translate(str.maketrans("0123456789", "abcdefghij")) for n in range(8000))
        lines = "".join(f"{word}\tT{n}\n" + "\n" * (n % 8 == 7) for n, word in enumerate(words))
        self.train(self.write("many.tsv", lines), "--counted")
        self.assertGreater(self.accuracy("many.tsv"), 99)
        self.write("more.tsv", lines + "w\tT\n")
        self.assert_refused(["train", "more.tsv", "-o", "x"], "more.tsv: line 9001", "8000")

    def test_bad_corpora(self):
        for name, text, *phrases in [
            ("a.conllu", row(1, "a"), "no tags", "--tagset"),
            ("a.tsv", "", "no tags"),
            ("b.tsv", "a\tX\nb\n", "line 2", "token<TAB>tag"),
            ("c.tsv", "a\tX\nb\tX\tY\n", "line 2", "3 tab-separated columns"),
            ("d.tsv", "a\tX Y\n", "line 1", "without spaces"),
            ("a.txt", "Plain text.\n", "line 1", "--raw"),
        ]:
            self.assert_refused(["train", self.write(name, text), "-o", "x"], name, *phrases)

    def test_tags_before_words(self):
        self.write("swapped.tsv", "".join(f"{r[UPOS]}\t{r[FORM]}\n" for s in SAMPLE for r in s))
        self.assert_refused(["train", "swapped.tsv", "-o", "x"], "word before its tag")
        self.train()
        self.write("short.tsv", "PRON\tWe\n")
        self.assert_refused(["evaluate", "--model", "m.model", "short.tsv"], "none of its tags")

    def test_wrong_command_lines(self):
        for arguments in (
            [],
            ["--raw", NOTES],
            [TRAIN, "--states", 3],
            ["--raw", NOTES, "--states", 501],
        ):
            self.assert_refused(["train", *arguments, "-o", "x"], status=2)


class BaumWelch(TaggerTest):
    def test_lexicon(self):
        tags = defaultdict(set)
        for word in (word for sentence in SAMPLE for word in sentence):
            tags[word[FORM]].add(word[UPOS])
        self.write("en.lex", "".join("\t".join([w, *t]) + "\n" for w, t in tags.items()))
        messages = self.train("--raw", TRAIN, "--lexicon", "en.lex", "--gold", TEST)
        passes = re.findall(r"pass \d+: log-likelihood (\S+), accuracy (\S+)%", messages)
        self.assertEqual(len(passes), 10)
        self.assertGreater(float(passes[-1][0]), float(passes[0][0]))
        self.assertEqual(float(passes[-1][1]), self.accuracy(TEST))
        self.assertGreater(self.accuracy(TRAIN), 97)

    def test_induced_classes_go_to_xpos(self):
        self.train("--raw", TRAIN, "--states", 12)
        found = self.tag(TRAIN)
        self.assertEqual(column(found, UPOS), column(TRAIN.read_text(), UPOS))
        self.assertLessEqual(set(column(found, XPOS)), {f"C{n}" for n in range(1, 13)})
        self.assertGreater(self.accuracy(TRAIN), 50)

    def test_more_states_than_words(self):
        self.train("--raw", NOTES, "--states", 500)
        self.assertRegex(self.tag("--format", "word-tag", stdin="new"), r"new/C\d+\n")

    def test_gaps_are_filled(self):
        self.train(self.write("gaps.pos", "the/D cat/N sits/V\n" * 9 + "the/D emu/_ sits/V\n" * 9))
        self.assertEqual(column(self.tag(stdin="emu"), UPOS), ["N"])


class Projection(TaggerTest):
    def setUp(self):
        super().setUp()
        self.train()

    def test_tags_cross_the_links(self):
        self.write("b.txt", "the old dog ||| ka mu zo ti 7 !\n\n" + "the dog ||| ka mu\n" * 4)
        self.write("b.links", "0-0 1-1 1-2\n\n" + "0-0 1-1\n" * 4)
        found = self.output("project", "--model", "m.model", "b.txt", "b.links")
        # The first "mu" is outvoted, and "ti" has no link.
        self.assertEqual(
            column(found, UPOS)[:8], ["DET", "_", "ADJ", "_", "NUM", "PUNCT", "DET", "NOUN"]
        )
        self.assertEqual(re.findall(r"sent_id = (\d)", found), ["1", "3", "4", "5", "6"])

    def test_links_must_fit(self):
        self.write("b.txt", "a ||| b\nc ||| d\n")
        project = ["project", "--model", "m.model", "b.txt", "b.links", "-o", "out"]
        for links, phrase in [
            ("0-0\n0-1\n", "b.links: line 2"),
            ("0-0\n", "b.links"),
            ("0-0\n0-0\n0-0\n", "b.txt"),
        ]:
            self.write("b.links", links)
            self.assert_refused(project, phrase)

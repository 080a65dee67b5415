"""A text's format changes neither its tags, nor its lines, nor what can be scored."""

import json

from tagger_harness import NOTES, TRAIN, UPOS, TaggerTest, column, row


class Formats(TaggerTest):
    def setUp(self):
        super().setUp()
        self.train()

    def test_blank_lines_keep_their_places(self):
        for name, text in ("tokens", "She reads\n\nWe ran\n"), ("word-tag", "She/_\n\nWe/_\n"):
            tagged = self.tag("--input-format", name, "--format=word-tag", stdin=text)
            self.assertEqual(list(map(bool, tagged.splitlines())), [True, False, True])

    def test_conllu_with_marks_of_spacing_is_cut_into_words_for_any_output(self):
        words = row(1, "She") + row(2, "doesn't")[:-2] + "SpaceAfter=No\n" + row(3, ".") + "\n"
        self.write("a.conllu", words)
        tokens = json.loads(self.tag("a.conllu", "--format=jsonl"))["tokens"]
        self.assertEqual(column(self.tag("a.conllu"), UPOS), [token["tag"] for token in tokens])

    def test_what_the_gold_lacks_is_not_scored(self):
        self.write("gold.pos", "She/PRON reads/VERB ./PUNCT\n")
        self.assertIn("lemmas", self.output("evaluate", "-m", "m.model", "--from-text", TRAIN))
        report = self.output("evaluate", "-m", "m.model", "--from-text", "gold.pos")
        self.assertNotRegex(report, "lemmas|features")

    def test_a_file_in_a_folder_of_raw_text_is_not_overwritten(self):
        (self.folder / "raw").mkdir()
        self.write("raw/a.txt", NOTES.read_text())
        self.assert_refused(["train", TRAIN, "--raw=raw", "-o", "raw/a.txt"], "overwrite")
        self.assertEqual(self.read("raw/a.txt"), NOTES.read_text())

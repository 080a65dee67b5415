"""Lemmas and features: learning them, writing them and scoring them."""

import json

from harness import ROOT
from inflected import treebank
from tagger_harness import TRAIN, UPOS, XPOS, TaggerTest, column

LEMMA, FEATS = 2, 5


class Morphology(TaggerTest):
    def setUp(self):
        super().setUp()
        self.train(self.write("train.conllu", treebank(200, seed=1)))
        self.write("gold.conllu", treebank(30, seed=2))
        self.write("blank.conllu", treebank(30, seed=2, blank=True))

    def test_new_words_get_their_lemmas_and_the_case_that_their_context_gives(self):
        self.assertEqual(self.tag("blank.conllu"), self.read("gold.conllu"))

    def test_the_model_is_the_same_for_any_number_of_threads(self):
        self.train("train.conllu", "--threads=1", model="one.model")
        self.assertEqual(*((self.folder / name).read_bytes() for name in ("m.model", "one.model")))

    def test_every_format_that_has_room_holds_them(self):
        text = "Bluga fuit con stukori."
        self.assertEqual(
            column(self.tag(stdin=text), LEMMA), ["bluga", "esse", "con", "stukor", "."]
        )
        last = json.loads(self.tag("--format=jsonl", stdin=text))["tokens"][3]
        self.assertEqual((last["lemma"], last["features"]), ("stukor", "Case=Dat"))
        vertical = self.tag("--format=vertical", stdin=text)
        self.assertIn("\ncon\tADP\tcon\t_\nstukori\tNOUN\tstukor\tCase=Dat\n", vertical)
        tokens = "".join(line.partition("\t")[0] + "\n" for line in vertical.splitlines())
        self.assertEqual(self.tag("--input-format=vertical", stdin=tokens), vertical)

    def test_a_sentence_that_has_a_value_keeps_that_column(self):
        own = treebank(2, seed=2, blank=True).replace("fuit\t_", "fuit\tmine", 1)
        tagged = self.tag(self.write("own.conllu", own))
        gold = treebank(2, seed=2)
        self.assertEqual(
            column(tagged, LEMMA), ["_", "mine", "_", "_", "_", *column(gold, LEMMA)[5:]]
        )
        self.assertEqual(column(tagged, FEATS), column(gold, FEATS))

    def test_xpos_is_filled_where_it_is_empty(self):
        self.train(self.write("both.conllu", treebank(200, seed=1, xpos=True)))
        gold = treebank(30, seed=2, xpos=True)
        self.assertEqual(self.tag("blank.conllu"), gold)
        own = gold.replace("\tverb\t", "\tmine\t")
        self.assertEqual(self.tag(self.write("own.conllu", own)), own)
        report = self.output("evaluate", "--model", "m.model", "own.conllu")
        self.assertRegex(report, r"XPOS +80.00%")
        tokens = json.loads(self.tag("--format=jsonl", stdin="Bluga fuit"))["tokens"]
        self.assertEqual([token["xpos"] for token in tokens], ["NaNom", "verb"])
        self.train("both.conllu", "--tagset=upos")
        self.assertEqual({*column(self.tag("blank.conllu"), XPOS)}, {"_"})

    def test_kept_tags_decide_lemmas_and_features(self):
        self.write("a.vert", "Bluga\t_\nfuit\tVERB\ncon\tADP\nstukori\tADP\noh\tINTJ\n\n")
        tagged, messages = self.call(
            "tag", "-m", "m.model", "--keep-tags", "a.vert", "--format=conllu"
        )
        self.assertEqual(column(tagged, UPOS), ["NOUN", "VERB", "ADP", "ADP", "INTJ"])
        self.assertEqual(column(tagged, FEATS)[:4], ["Case=Nom", "Tense=Past", "_", "_"])
        self.assertIn("'INTJ'", messages)
        self.assertEqual(self.tag("--keep-tags", "gold.conllu"), self.read("gold.conllu"))
        self.assert_refused(
            ["tag", "-m", "m.model", "--keep-tags"], "tagged text", status=2, stdin="a"
        )

    def test_a_tagset_is_learned_alone(self):
        self.train("train.conllu", "--tagset=upos")
        tagged = self.tag("blank.conllu")
        self.assertEqual({*column(tagged, LEMMA), *column(tagged, FEATS)}, {"_"})

    def test_a_file_without_features_does_not_teach_that_words_have_none(self):
        bare = "\n".join(
            "\t".join([*row[:2], "_", *row[3:5], "_", *row[6:]]) if len(row) > 1 else row[0]
            for row in (line.split("\t") for line in treebank(600, seed=2).split("\n"))
        )
        self.train("train.conllu", self.write("bare.conllu", bare), TRAIN)
        self.assertEqual(
            column(self.tag("blank.conllu"), FEATS), column(self.read("gold.conllu"), FEATS)
        )

    def test_evaluate_counts_features_lemmas_and_the_cutting(self):
        gold = treebank(4, seed=2).replace("esse", "ire", 1).replace("Tense=Past", "Tense=Fut", 2)
        arguments = ["evaluate", "--model=m.model", self.write("four.conllu", gold)]
        report = self.output(*arguments)
        self.assertRegex(report, r"features +90.00% +\(18 of 20")
        self.assertRegex(report, r"lemmas +95.00% +\(19 of 20")
        self.write("four.conllu", gold.replace("\tfuit\t", "\tfu it\t", 1))
        report = self.output(*arguments, "--from-text")
        self.assertRegex(report, r"sentences +100.00%")
        self.assertRegex(report, r"words +92.68% +90.48% +95.00%")

    def test_a_new_lemma_is_not_made_up_around_one_letter(self):
        row = "1\t{}\t{}\tVERB\t_\tTense=Past\t_\t_\t_\t_\n\n"
        stems = ["p", "m", "prom", "ém", "rep", "dem"]
        self.train(
            self.write("v.conllu", "".join(row.format(f"{s}u", f"{s}ouvoir") for s in stems))
        )
        tagged = self.tag("--sentence-per-line", stdin="lu\nremu\n")
        self.assertEqual(column(tagged, LEMMA), ["lu", "remouvoir"])

    def test_a_saved_model_of_format_3(self):
        model = ROOT / "tests" / "models" / "tagger-3.model.xz"
        tagged = self.output("tag", "--model", model, "blank.conllu")
        self.assertEqual(tagged, treebank(30, seed=2, xpos=True))

    def test_a_saved_model_of_format_2(self):
        model = ROOT / "tests" / "models" / "tagger-2.model.xz"
        self.assertEqual(
            self.output("tag", "--model", model, "blank.conllu"), self.read("gold.conllu")
        )

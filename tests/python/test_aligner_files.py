"""Each command of interlin-align has a call in Python that writes the same bytes."""

import json
import os
import re

import interlin
from harness import CORPORA, ProgramTest

CORPUS = CORPORA / "en-es.txt"
MEMORY = CORPORA / "memory" / "en-fr.tmx"


class Commands(ProgramTest):
    program = "interlin-align"

    def setUp(self):
        super().setUp()
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.folder)

    def assert_same(self, name, *arguments):
        self.assertGreater(len(self.read(name)), 0)
        self.assertEqual(self.read(name), self.output(*arguments))

    def test_a_line_feed_does_not_split_a_pair(self):
        source = ["In 1999 Anna\nsaw Paris.", "Otto left Oslo in 2004."]
        target = ["1999 sah Anna Paris.", "Otto verließ Oslo 2004."]
        interlin.write_sentences(source, target, "pairs.txt")
        self.assertEqual(
            [line.count(" ||| ") for line in self.read("pairs.txt").splitlines()], [1, 1]
        )

    def test_convert(self):
        pairs = [("=1 \n", " user_id"), ("a\tb", "c")]
        interlin.convert(pairs, "a.xlsx")
        interlin.convert(interlin.Bitext("a.xlsx", header=1), "a.jsonl")
        self.assert_same("a.jsonl", "convert", "a.xlsx", "--format=jsonl")
        self.assertEqual(
            [tuple(json.loads(line).values()) for line in self.read("a.jsonl").splitlines()], pairs
        )
        self.assertRaisesRegex(interlin.Error, "rejected", interlin.convert, pairs, "a.tsv")

    def test_no_writer_replaces_a_loaded_model(self):
        interlin.Aligner.train(CORPUS).save("m")
        model, before = interlin.Aligner.load("m"), (self.folder / "m").read_bytes()
        for write in (
            lambda: interlin.write_sentences(["A cat."], ["Un gato."], "m", model=model),
            lambda: interlin.write_links(CORPUS, "m", model=model),
            lambda: interlin.write_scores(CORPUS, "s", kept="m", model=model),
            lambda: interlin.write_dictionary(CORPUS, "m", model=model),
            lambda: interlin.write_transfer(CORPUS, "m", model=model),
            lambda: interlin.view(CORPUS, "m", model=model),
            lambda: model.align(CORPUS).save("m"),
            lambda: model.gloss_file(CORPUS, "m"),
        ):
            self.assertRaisesRegex(interlin.Error, "input", write)
            self.assertEqual((self.folder / "m").read_bytes(), before)

    def test_a_glossary_entry_needs_both_sides(self):
        for glossary in {"garden": ""}, {" ": "jardín"}:
            self.assertRaisesRegex(interlin.Error, "empty", interlin.check, CORPUS, glossary)

    def test_subwords(self):
        pieces = self.write(
            "pieces.txt", re.sub(r"(\w{3})(\w{2,})", r"\1@@ \2", CORPUS.read_text())
        )
        bitext = interlin.Bitext(pieces, subwords="bpe")
        for over in "pieces", "words":
            command = ["align", pieces, "--subwords=bpe", "--links-over", over]
            interlin.write_links(bitext, "written", links_over=over)
            self.assert_same("written", *command)
            found = interlin.align(bitext, links_over=over)
            self.assertEqual(list(map(str, found)), self.read("written").splitlines())
            found.save("saved", format="jsonl")
            self.assert_same("saved", *command, "--format=jsonl")

    def test_training_further_from_seeds_within_a_bound(self):
        seeds, more = self.write("seeds.tsv", "hen\tgallina\n"), self.write("more", "a hen ||| x y")
        first = interlin.Aligner.train(CORPUS, save_model="first")
        self.call("train", more, "--continue=first", "--seed-dictionary", seeds, "-o", "program")
        for earlier, given in (first, seeds), ("first", [("hen", "gallina")]):
            options = {"continue_from": earlier, "seeds": given, "checkpoint": "state"}
            interlin.Aligner.train(more, memory="64M", **options).save("python")
            self.assertEqual(*((self.folder / name).read_bytes() for name in ("python", "program")))
            self.assertFalse((self.folder / "state").exists())

    def test_corrections_and_a_model_turned_round(self):
        source, target = "The house is small .", "La casa es pequeña ."
        path = self.write("fixed", f"{source} ||| {target} ||| 0-1 3?3")
        for given in path, [(source.split(), target, [(0, 1)], [(3, 3)])]:
            interlin.write_links(CORPUS, "links", corrections=given)
            self.assert_same("links", "align", CORPUS, "--corrections", path)
        with self.assertRaisesRegex(interlin.Error, "correction 1 has a link outside"):
            interlin.align(CORPUS, corrections=[(source, target, [(0, 9)])])

        turned = interlin.Aligner.train(CORPUS, corrections=path).swapped()
        self.assertEqual(turned.align_pair(target, source).links, [(1, 0)])
        with self.assertRaisesRegex(interlin.Error, r"with swapped\(\)$"):
            turned.align(CORPUS)

    def test_a_checkpoint_outlives_a_failed_run(self):
        with self.assertRaisesRegex(interlin.Error, "No space"):
            interlin.write_links(CORPUS, "/dev/full", checkpoint="state")
        with self.assertLogs("interlin") as notes:
            interlin.write_links(CORPUS, "links", checkpoint="state")
        self.assertIn("resuming", notes.output[0])
        self.assert_same("links", "align", CORPUS)

    def test_dictionaries_scores_and_pages(self):
        interlin.write_dictionary(MEMORY, "terms.tbx", terms=True)
        self.assert_same("terms.tbx", "dictionary", MEMORY, "--terms", "--format=tbx")
        interlin.write_dictionary(CORPUS, "table", format="moses")
        self.assert_same("table", "dictionary", CORPUS, "--format=moses")
        interlin.write_scores(CORPUS, rejected="rejected", threshold=0.999)
        self.assert_same(
            "rejected", "score", CORPUS, "--threshold=0.999", "--rejected=-", "-o", "s"
        )
        gold = self.write("gold", "0-0 1?2\n")
        interlin.view(CORPUS, "page", pairs=3, gold=gold)
        self.assert_same("page", "view", CORPUS, "--pairs=3", "--gold", gold)

    def test_glosses(self):
        aligner = interlin.Aligner.train(CORPUS, save_model="m")
        self.assertEqual(
            aligner.gloss("house zebra"), [("house", "casa", False), ("zebra", "zebra", True)]
        )
        aligner.gloss_file(self.write("text", "La casa.\n"), "out", reverse=True, interlinear=True)
        self.assert_same("out", "gloss", "-m", "m", "text", "--reverse", "--interlinear")

    def test_files_of_links(self):
        found = interlin.align(CORPUS, links="forward")
        found.save("forward")
        interlin.write_links(CORPUS, "reverse", links="reverse")
        interlin.symmetrize("forward", "reverse", "merged", method="union")
        self.assert_same("merged", "align", CORPUS, "--links=union")
        read = interlin.read_links(CORPUS, "forward")
        self.assertEqual([each.words for each in read], [each.words for each in found])

        gold = self.write("gold", "0-0 1-1 2?2 3-4\n")
        for links in found, "forward":
            self.assertEqual(interlin.evaluate(gold, links)[:2], (3 / 5, 2 / 3))

        interlin.retokenize([("ab c", "x")], self.write("old", "0-0\n"), [("a b c", "x")], "new")
        self.assertEqual(self.read("new"), "0-0 1-0\n")

    def test_mistakes_are_named_by_their_keywords(self):
        aligner = interlin.Aligner.train(CORPUS)
        for options, phrase in [
            ({"memory": "1M"}, "memory= must be"),
            ({"memory": "lots"}, "memory= takes a size"),
            ({"links_over": "words"}, "links_over= needs subwords="),
            ({"continue_from": aligner, "variant": "ibm1"}, "variant= cannot .* continue_from="),
            ({"model": aligner, "keep_case": True}, "keep_case= cannot"),
        ]:
            self.assertRaisesRegex(interlin.UsageError, phrase, interlin.align, CORPUS, **options)
        self.assertRaisesRegex(TypeError, "memroy", interlin.align, CORPUS, memroy="1G")
        self.assertRaisesRegex(
            interlin.Error, "gold_base=1", interlin.evaluate, self.write("gold", "1-1\n"), "gold"
        )

    def test_an_input_is_never_overwritten(self):
        pairs = self.write("pairs.txt", "a ||| b\n")
        for call in interlin.write_links, interlin.write_scores, interlin.view:
            self.assertRaisesRegex(interlin.Error, "overwrite", call, pairs, pairs)
        self.assertRaisesRegex(interlin.Error, "overwrite", interlin.align, pairs, save_model=pairs)
        aligner = interlin.Aligner.train(pairs)
        for result in aligner, aligner.swapped(), interlin.align(pairs):
            self.assertRaisesRegex(interlin.Error, "overwrite", result.save, pairs)
        self.assertEqual(self.read(pairs), "a ||| b\n")

    def test_only_a_model_replaces_its_own_file(self):
        pairs = [("a", "b")]
        interlin.Aligner.train(pairs).save("m")
        aligner = interlin.Aligner.load("m")
        with self.assertRaisesRegex(interlin.Error, "overwrite"):
            interlin.write_links(pairs, "m", model=aligner)
        with self.assertRaisesRegex(interlin.Error, "overwrite"):
            interlin.align(pairs, model=aligner).save("m")
        aligner.swapped().save("m")
        self.assertEqual((self.folder / "m").read_bytes(), aligner.swapped()._model.to_bytes())

    def test_a_glossary_in_each_form(self):
        expected = interlin.check(CORPUS, [("garden", "huerto"), ("garden", "parque")])
        self.assertEqual(len(expected), 4)
        rows = ({"source": "garden", "target": target} for target in ("huerto", "parque"))
        for glossary in {"garden": ["huerto", "parque"]}, rows:
            self.assertEqual(interlin.check(CORPUS, glossary), expected)
        with self.assertRaisesRegex(interlin.Error, "'garden' where"):
            interlin.check(CORPUS, ("garden", "huerto"))
        self.assertRaisesRegex(interlin.UsageError, "empty", interlin.terms, CORPUS, words=[])
        self.assertRaisesRegex(interlin.UsageError, "load", interlin.align, CORPUS, model="m")

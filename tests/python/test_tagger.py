"""The tagger in Python gives what interlin-tag gives."""

import pickle
import re
from types import SimpleNamespace

import interlin
from harness import ProgramTest

TAGGED = "The/DET dog/NOUN barks/VERB ./PUNCT\nA/DET café/NOUN opens/VERB ./PUNCT\n" * 3
SENTENCES = [[tuple(item.split("/")) for item in line.split()] for line in TAGGED.splitlines()]
TOKENS = [[word for word, _ in sentence] for sentence in SENTENCES]
TEXT = "A café barks.  The 😀 opens.\n"


def linked(source, target, links):
    source, target = (SimpleNamespace(tokens=side.split()) for side in (source, target))
    return SimpleNamespace(source=source, target=target, links=links)


class Tagger(ProgramTest):
    program = "interlin-tag"

    def setUp(self):
        super().setUp()
        self.call("train", self.write("corpus.pos", TAGGED), "-o", "program.model")
        self.tagger = interlin.Tagger.load(self.folder / "program.model")

    def assert_same_model(self, tagger, name):
        tagger.save(self.folder / "python.model")
        self.assertEqual(*((self.folder / each).read_bytes() for each in (name, "python.model")))

    def test_training_on_files_and_on_sentences(self):
        for corpus in (self.folder / "corpus.pos", iter(SENTENCES)):
            self.assert_same_model(interlin.Tagger.train(corpus), "program.model")
        self.assert_same_model(pickle.loads(pickle.dumps(self.tagger)), "program.model")

    def test_training_without_labels(self):
        raw = self.write("raw.txt", "\n".join(map(" ".join, TOKENS)))
        lexicon = self.write("lexicon.tsv", "The\tDET\ndog\tNOUN\tVERB\n")
        self.call("train", "--raw", raw, "--input-format=tokens", "--lexicon", lexicon, "-o", "m")
        for given in (self.folder / lexicon, {"The": "DET", "dog": ["NOUN", "VERB"]}):
            self.assert_same_model(interlin.Tagger.train(raw=TOKENS, lexicon=given), "m")
        self.assertEqual(len(interlin.Tagger.train(raw=self.folder / raw, states=3).tags), 3)

    def test_text_tokens_and_files(self):
        expected = self.output("tag", "-m", "program.model", "--format=word-tag", stdin=TEXT)
        sentences = self.tagger.tag(TEXT)
        found = [" ".join(f"{word.text}/{word.tag}" for word in words) for words in sentences]
        self.assertEqual(found, expected.splitlines())
        for word in sentences[1]:
            self.assertEqual(TEXT[word.start : word.end], word.text)
            self.assertTrue(0 < word.probability <= 1)

        many = self.tagger.tag_sentences(TOKENS * 100 + [[]], threads=3)
        self.assertEqual([[word[:2] for word in words] for words in many], SENTENCES * 100 + [[]])
        self.assertEqual(self.tagger.tag_tokens(TOKENS[1]), many[1])

        self.tagger.tag_file(self.folder / self.write("in.txt", TEXT), self.folder / "out.conllu")
        self.assertEqual(
            self.read("out.conllu"), self.output("tag", "-m", "program.model", "in.txt")
        )

    def test_training_with_gold_and_a_sentence_per_line(self):
        raw, gold = self.folder / self.write("raw", TEXT * 3), self.folder / "corpus.pos"
        options = "--states=3", "--iterations=2", "--sentence-per-line", "--gold", gold
        messages = self.call("train", "--raw", raw, *options, "-o", "m")[1]
        for given in gold, SENTENCES:
            with self.assertLogs("interlin") as logs:
                tagger = interlin.Tagger.train(
                    raw=raw, states=3, iterations=2, sentence_per_line=True, gold=given
                )
            self.assert_same_model(tagger, "m")
            logged = re.findall(r"accuracy \S+%", "\n".join(logs.output))
            self.assertEqual(logged, re.findall(r"accuracy \S+%", messages))
            self.assertEqual(len(logged), 3)
        self.assertTrue(tagger.evaluate(gold).many_to_one)

    def test_several_files_and_a_lexicon(self):
        files = [self.folder / self.write(name, TEXT) for name in ("a.txt", "b.txt")]
        lexicon = self.folder / self.write("lexicon.tsv", "café\tVERB\n".encode("latin-1"))
        self.write("utf8.tsv", "café\tVERB\n")
        expected = self.output("tag", "-m", "program.model", "--lexicon=utf8.tsv", *files)
        for given in lexicon, {"café": "VERB"}:
            limited = self.tagger.with_lexicon(given, encoding="latin1")
            limited.tag_file(iter(files), self.folder / "out")
            self.assertEqual(self.read("out"), expected)
        self.assertEqual(limited.tag_tokens(TOKENS[1])[1].tag, "VERB")
        self.assertEqual(self.tagger.tag_tokens(TOKENS[1])[1].tag, "NOUN")

    def test_evaluation(self):
        gold = [("The", "DET"), ("emu", "NOUN"), ("barks", "NOUN"), (".", None)]
        scores = self.tagger.evaluate([gold])
        self.assertEqual((scores.overall, scores.unknown_words), ((2, 3), (1, 1)))
        self.assertAlmostEqual(scores.overall.percent, 200 / 3)
        self.assertEqual(list(scores.tags), ["NOUN", "DET", "VERB"])
        self.assertEqual(scores.tags["NOUN"].precision, (1, 1))
        self.assertEqual(scores.tags["NOUN"].recall, (1, 2))
        self.assertEqual(scores.confusions, {("NOUN", "VERB"): 1})
        path = self.folder / self.write("gold.pos", "The/DET emu/NOUN barks/NOUN ./_\n")
        self.assertEqual(self.tagger.evaluate(path), scores)

    def test_a_sentence_may_be_an_iterator_but_a_word_no_dict(self):
        gold = [zip(["The", "dog"], ["DET", "NOUN"], strict=True)]
        self.assertEqual(self.tagger.evaluate(gold).overall, (2, 2))
        with self.assertRaisesRegex(interlin.Error, r"\(word, tag\)"):
            interlin.Tagger.train([[{"form": "dog", "upos": "NOUN"}]])

    def test_projection(self):
        pairs = [("The dog barks .", "mu ka zo !"), ("A café opens", "ti ka")] * 100
        bitext = self.write("bitext", "".join(f"{a} ||| {b}\n" for a, b in pairs))
        alignments = interlin.align(self.folder / bitext)
        alignments.save(self.folder / "links")
        expected = self.output("project", "-m", "program.model", bitext, "links")
        plain = (linked(*pair, each.links) for pair, each in zip(pairs, alignments, strict=True))
        for given in alignments, plain:
            self.tagger.project(given, self.folder / "out")
            self.assertEqual(self.read("out"), expected)
        for link in (0, 1), (-1, 0):
            bad = [linked("A", "ka", []), linked("A", "ka", [link])]
            with self.assertRaisesRegex(interlin.Error, "pair 2"):
                self.tagger.project(bad, self.folder / "bad")
        self.assertFalse((self.folder / "bad").exists())
        files = self.folder / bitext, self.folder / "links"
        for path in files:
            with self.assertRaisesRegex(interlin.Error, "overwrite"):
                self.tagger.project(interlin.read_links(*files), path)

    def test_errors_name_keywords(self):
        corpus = self.folder / "corpus.pos"
        for options in {"states": 3}, {"states": 501}, {"states": -1}:
            with self.assertRaisesRegex(interlin.UsageError, "^states="):
                interlin.Tagger.train(corpus, **options)
        self.assertRaisesRegex(interlin.UsageError, "lexicon=", interlin.Tagger.train, raw=TOKENS)
        self.assertRaisesRegex(interlin.Error, "tagset=", self.tagger.evaluate, [[("A", "DT")]])
        self.assertRaisesRegex(interlin.Error, "no word", self.tagger.evaluate, [])

    def test_mistakes(self):
        corpus = self.folder / "corpus.pos"
        self.assertRaisesRegex(interlin.Error, "not a list", self.tagger.tag_tokens, "a text")
        self.assertRaisesRegex(interlin.Error, "empty", self.tagger.tag_tokens, ["a", ""])
        self.assertRaisesRegex(
            interlin.Error, "list of sentences", interlin.Tagger.train, SENTENCES[0]
        )
        self.assertRaisesRegex(interlin.Error, "corpus.pos", interlin.Tagger.load, corpus)
        self.assertRaises(interlin.Error, self.tagger.tag_file, corpus, corpus)
        self.assertRaises(interlin.Error, interlin.Tagger.train(corpus).save, corpus)
        self.assertEqual(self.read("corpus.pos"), TAGGED)

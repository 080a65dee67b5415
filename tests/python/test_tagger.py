"""The tagger in Python gives what interlin-tag gives."""

import pickle

import interlin
from harness import ProgramTest

TAGGED = "The/DET dog/NOUN barks/VERB ./PUNCT\nA/DET café/NOUN opens/VERB ./PUNCT\n" * 3
SENTENCES = [[tuple(item.split("/")) for item in line.split()] for line in TAGGED.splitlines()]
TOKENS = [[word for word, _ in sentence] for sentence in SENTENCES]
TEXT = "A café barks.  The 😀 opens.\n"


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

    def test_mistakes(self):
        corpus = self.folder / "corpus.pos"
        self.assertRaisesRegex(interlin.Error, "not a list", self.tagger.tag_tokens, "a text")
        self.assertRaisesRegex(interlin.Error, "empty", self.tagger.tag_tokens, ["a", ""])
        self.assertRaisesRegex(
            interlin.Error, "list of sentences", interlin.Tagger.train, SENTENCES[0]
        )
        self.assertRaisesRegex(interlin.Error, "corpus.pos", interlin.Tagger.load, corpus)
        self.assertRaises(interlin.Error, self.tagger.tag_file, corpus, corpus)
        self.assertEqual(self.read("corpus.pos"), TAGGED)

"""An encoder as evidence for tags and features, with a small one of the test's own."""

import pickle
import random

import interlin
from harness import ProgramTest
from interlin import Tagger

READINGS = [("NOUN", "Number=Sing"), ("NOUN", "Number=Plur"), ("VERB", "Tense=Past"), ("ADJ", "")]


def reading_of(form):
    """Nothing in a word's spelling or its context tells this."""
    return random.Random(form).randrange(len(READINGS))


def row_of(form):
    tag, features = READINGS[reading_of(form)]
    return form, tag, form, features


def sentences(count, seed):
    dice = random.Random(seed)
    forms = [["".join(dice.choices("abcdefgh", k=9)) for _ in range(5)] for _ in range(count)]
    return [list(map(row_of, each)) for each in forms]


def analyses(found):
    return [[(word.tag, word.features, word.lemma) for word in each] for each in found]


class Knowing:
    def __init__(self, seed=0, knows=True):
        self.seed, self.knows, self.seen = seed, knows, []

    def vector(self, form):
        if form.startswith("?"):
            return [0] * 12
        own = random.Random(reading_of(form) if self.knows else form)
        noise = random.Random(f"{self.seed}{form}")
        return [3 + own.gauss(0, 1) + noise.gauss(0, 0.3) for _ in range(12)]

    def encode(self, sentences):
        self.seen += sentences
        return [list(map(self.vector, tokens)) if len(tokens) < 50 else [] for tokens in sentences]


class TaggerEncoder(ProgramTest):
    @classmethod
    def setUpClass(cls):
        cls.corpus, cls.gold = sentences(200, 1), sentences(300, 2)
        cls.plain, cls.tagger = (
            Tagger.train(cls.corpus),
            Tagger.train(cls.corpus, encoder=Knowing()),
        )

    def test_it_finds_what_the_corpus_cannot_tell(self):
        self.assertLess(self.plain.evaluate(self.gold).overall.percent, 60)
        scores = self.tagger.evaluate(self.gold)
        self.assertGreater(min(scores.overall.percent, scores.features.percent), 99)

    def test_every_way_in_gives_the_same(self):
        lists = [[word[0] for word in each] for each in self.gold]
        found = analyses(self.tagger.tag_sentences(lists, threads=3))
        self.assertEqual(analyses(map(self.tagger.tag_tokens, lists)), found)
        text = "\n".join(map(" ".join, lists))
        self.assertEqual(analyses(self.tagger.tag(text, sentence_per_line=True)), found)
        path = self.folder / self.write("in.txt", text)
        self.tagger.tag_file(path, self.folder / "o.vert", sentence_per_line=True)
        tags = [line.split()[1] for line in self.read("o.vert").splitlines() if line]
        self.assertEqual(tags, [word[0] for each in found for word in each])

    def test_a_model_needs_the_encoder_that_it_was_trained_with(self):
        path = self.folder / "m.model"
        self.tagger.save(path)
        for again in Tagger.load(path, encoder=Knowing()), pickle.loads(pickle.dumps(self.tagger)):
            self.assertEqual(again.evaluate(self.gold), self.tagger.evaluate(self.gold))
        self.assertRaisesRegex(interlin.UsageError, "has no name", Tagger.load, path)
        self.assertRaisesRegex(
            interlin.Error, "another encoder", Tagger.load, path, encoder=Knowing(knows=False)
        )
        self.plain.save(path)
        self.assertRaisesRegex(interlin.Error, "without an", Tagger.load, path, encoder=Knowing())

    def test_without_a_vector_the_corpus_decides(self):
        long = [word[0] for each in self.gold[:10] for word in each]
        for tokens in long, ["?one", "?two"]:
            self.assertEqual(self.tagger.tag_tokens(tokens), self.plain.tag_tokens(tokens))

    def test_a_lexicon_and_kept_tags_overrule_it(self):
        verb = next(word[0] for each in self.gold for word in each if word[1] == "VERB")
        self.assertEqual(self.tagger.tag_tokens([verb])[0].tag, "VERB")
        self.assertEqual(self.tagger.with_lexicon({verb: "ADJ"}).tag_tokens([verb])[0].tag, "ADJ")
        [[word]] = self.tagger.analyse([[(verb, "NOUN")]])
        self.assertEqual((word.tag, word.features[:6]), ("NOUN", "Number"))

    def test_an_encoder_that_knows_nothing_has_little_say(self):
        corpus, gold = (
            [[(word[0] + word[1], word[1]) for word in each] for each in part]
            for part in (self.corpus, self.gold)
        )
        with self.assertLogs("interlin", "WARNING"):
            tagger = Tagger.train(corpus, encoder=Knowing(knows=False))
        self.assertEqual(tagger.evaluate(gold).overall.percent, 100)

    def test_a_corpus_of_one_sentence_or_with_gaps(self):
        gaps = [
            [(word[0], word[1] if i else None) for i, word in enumerate(s)] for s in self.corpus
        ]
        self.assertGreater(
            Tagger.train(gaps, encoder=Knowing()).evaluate(self.gold).overall.percent, 95
        )
        one = Tagger.train(self.corpus[:1], encoder=Knowing())
        self.assertEqual(one.evaluate(self.corpus[:1]).overall.percent, 100)

    def test_mistakes(self):
        self.assertRaisesRegex(
            interlin.Error, "knows none", Tagger.train, [[("?a", "X")]], encoder=Knowing()
        )
        self.assertRaisesRegex(
            interlin.Error, "tagged corpus", Tagger.train, raw=[["a"]], states=2, encoder=Knowing()
        )
        arguments = ["train", self.write("a.pos", "a/X"), "-o", "m", "--encoder", "any"]
        self.assert_refused(arguments, "[encoder]", program="interlin-tag", status=2)

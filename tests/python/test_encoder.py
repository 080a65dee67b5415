"""An encoder as evidence for links, with a small one of the test's own."""

import os
import random
import subprocess
import sys

import interlin
from harness import CORPORA, ProgramTest

WORDS = 400


def corpus(count):
    """Words are too rare, and their order too free, for the corpus alone to tell their links."""
    dice, pairs, gold = random.Random(1), [], []
    names = ["".join(dice.choices(letters, k=8)) for letters in ["abcdefg", "nopqrst"] * WORDS]
    for _ in range(count):
        meanings = dice.sample(range(WORDS), 6)
        order = dice.sample(range(6), 6)
        pairs.append(
            ([names[2 * m] for m in meanings], [names[2 * meanings[i] + 1] for i in order])
        )
        gold.append({(i, j) for j, i in enumerate(order)})
    return pairs, gold, {name: index // 2 for index, name in enumerate(names)}


class Knowing:
    """Gives the words of one meaning one random vector, with an offset that all share."""

    def __init__(self, meanings):
        self.meanings, self.seen = meanings, []

    def vector(self, token):
        if token not in self.meanings:
            return [0] * 32
        dice = random.Random(self.meanings[token])
        return [2 + dice.gauss(0, 1) for _ in range(32)]

    def encode(self, sentences):
        self.seen += map(tuple, sentences)
        return [[self.vector(token) for token in tokens] for tokens in sentences]


class Answering:
    def __init__(self, answer):
        self.encode = lambda sentences: [answer(tokens) for tokens in sentences]


def right(alignments, gold):
    return sum(set(each.links) == links for each, links in zip(alignments, gold, strict=True))


def links_of(*arguments, **options):
    return [(each.links, each.probabilities) for each in interlin.align(*arguments, **options)]


class Encoder(ProgramTest):
    def setUp(self):
        super().setUp()
        self.pairs, self.gold, meanings = corpus(40)
        self.encoder = Knowing(meanings)

    def test_it_finds_what_the_corpus_cannot_tell(self):
        self.assertLess(right(interlin.align(self.pairs), self.gold), 10)
        self.assertGreater(right(interlin.align(self.pairs, encoder=self.encoder), self.gold), 37)

    def test_a_saved_model_keeps_what_it_has_learned(self):
        model = interlin.Aligner.train(self.pairs, encoder=self.encoder)
        model.save(self.folder / "m.model")
        found = links_of(self.pairs, model=interlin.Aligner.load(self.folder / "m.model"))
        self.assertEqual(links_of(self.pairs, model=model), found)
        self.assertGreater(right(model.align(self.pairs), self.gold), 35)

    def test_it_serves_a_model_that_is_there(self):
        model = interlin.Aligner.train(corpus(200)[0][40:])
        found = model.align(self.pairs, encoder=self.encoder)
        self.assertEqual(right(found, self.gold), 40)
        self.assertLess(right(model.align(self.pairs), self.gold), 35)

    def test_each_sentence_is_encoded_once_up_to_the_limit(self):
        pairs = self.pairs * 2 + [(self.pairs[0][0], self.pairs[1][1]), ([], ["alone"])]
        interlin.align(pairs, encoder=self.encoder)
        self.assertCountEqual(
            self.encoder.seen, [tuple(side) for pair in self.pairs for side in pair]
        )
        self.encoder.seen.clear()
        with self.assertLogs("interlin", "INFO") as notes:
            interlin.align(self.pairs, encoder=self.encoder, encoded_pairs=7)
        self.assertEqual(len(self.encoder.seen), 14)
        self.assertIn("raise encoded_pairs", str(notes.output))

    def test_the_result_is_the_same_for_any_threads(self):
        found = [links_of(self.pairs, encoder=self.encoder, threads=count) for count in (1, 3)]
        self.assertEqual(*found)

    def test_without_evidence_the_corpus_decides(self):
        pairs = CORPORA / "en-es.txt"
        for answer in (
            lambda tokens: [],
            lambda tokens: [[0, 0]] * len(tokens),
            lambda tokens: [[float("nan"), 1]] * len(tokens),
        ):
            self.assertEqual(links_of(pairs, encoder=Answering(answer)), links_of(pairs))

    def test_an_encoder_that_knows_nothing_has_no_say(self):
        dice = random.Random(1)
        noise = Answering(lambda tokens: [[dice.gauss(0, 1) for _ in range(400)] for _ in tokens])
        with self.assertLogs("interlin", "WARNING"):
            found = links_of(CORPORA / "en-es.txt", encoder=noise)
        self.assertEqual(found, links_of(CORPORA / "en-es.txt"))

    def test_all_that_is_built_on_links_takes_it(self):
        pairs = [tuple(map(" ".join, pair)) for pair in self.pairs]
        marked = [(f"<b>{source[:8]}</b>{source[8:]}", target) for source, target in pairs]
        carried = interlin.transfer(marked, encoder=self.encoder)
        expected = [
            f"<b>{t[dict(links)[0]]}</b>"
            for (_, t), links in zip(self.pairs, self.gold, strict=True)
        ]
        self.assertGreater(
            sum(tag in each.text for tag, each in zip(expected, carried, strict=True)), 35
        )
        for job in interlin.score, interlin.terms, interlin.dictionary:
            self.encoder.seen.clear()
            job(pairs, encoder=self.encoder)
            self.assertEqual(len(self.encoder.seen), 80)

    def test_mistakes(self):
        for encoder, phrase in [
            (Answering(lambda tokens: [[1, 2]]), "1 vectors of 2 numbers for 6 tokens"),
            (3, "takes a name"),
        ]:
            self.assertRaisesRegex(
                interlin.Error, phrase, interlin.align, self.pairs, encoder=encoder
            )
        self.assertRaises(
            ZeroDivisionError, interlin.align, self.pairs, encoder=Answering(lambda _: 1 / 0)
        )

    def test_the_commands_name_what_is_missing(self):
        arguments = ["align", CORPORA / "en-es.txt", "--encoder", "any"]
        self.write("torch.py", "raise ImportError('none')")
        hiding = os.environ | {"PYTHONPATH": os.pathsep.join([str(self.folder), *sys.path])}
        self.assert_refused(
            arguments,
            "[encoder]",
            program="interlin-align",
            status=2,
            env=hiding | {"PYTHONDONTWRITEBYTECODE": "1"},
        )
        start = "import sys, _interlin_programs; sys.exit(_interlin_programs.align())"
        result = subprocess.run(
            [sys.executable, "-Bc", start, *arguments], capture_output=True, text=True, env=hiding
        )
        self.assertEqual(result.returncode, 2)
        self.assertIn("PyTorch", result.stderr)

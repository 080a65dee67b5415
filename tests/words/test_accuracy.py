"""The aligner's accuracy on real corpora, scored here without the program's help."""

import gzip
import random
from statistics import mean

import gold_sets
from aligner_harness import AlignerTest, bitext, lines_of, links_of
from gold_sets import XL_WA
from harness import DATA, needs_data

SETS = DATA / "align"


@needs_data
class AccuracyTest(AlignerTest):
    def error_rate(self, corpus, *options, first=0):
        corpus = gold_sets.load(corpus) if isinstance(corpus, str) else corpus
        return corpus.error_rate(self.align("-", *options, stdin=corpus.text()), first)

    def first_translations_right(self, name):
        entries = self.first_translations(SETS / name / "bitext.txt.gz", "--min-count", "1")
        gold = (SETS / name / "dictionary.tsv").read_text(encoding="utf-8")
        rows = [line.split("\t") for line in lines_of(gold)]
        return 100 * mean(entries.get(word) in accepted.split() for word, _, accepted in rows)

    def test_small_corpora(self):
        self.assertLessEqual(mean(map(self.error_rate, XL_WA)), 15.0)
        self.assertLessEqual(self.error_rate("ja-en"), 45.9)

    def test_large_corpora(self):
        self.assertLessEqual(self.error_rate("he-fi"), 13.6)
        rate = self.error_rate("hansard-en-fr", "--save-model", "m")
        self.assertLessEqual(rate, 4.25)
        pairs, gold = gold_sets.load("hansard-en-fr")
        self.call("align", "-", "-m", "m", "-o", "links", stdin=bitext(pairs[: len(gold)]))
        figures = self.output("evaluate", SETS / "hansard-en-fr" / "gold.txt", "links")
        self.assertIn(f"AER {rate:.2f}", figures)

    def test_more_data_does_no_harm(self):
        bounds = zip(gold_sets.HARDER.items(), (13.4, 13.1, 12.9, 12.9, 5.8), strict=True)
        for (name, make), bound in bounds:
            self.assertLessEqual(self.error_rate(make()), bound, name)

    def test_corrections(self):
        gains = {5: [], 100: []}
        for corpus in map(gold_sets.load, gold_sets.SMALL):
            without = self.error_rate(corpus, first=100)
            for count, found in gains.items():
                given = self.write("corrections", corpus.corrections(count))
                found.append(without - self.error_rate(corpus, "--corrections", given, first=100))
        self.assertGreaterEqual(mean(gains[100]), 1.2)
        self.assertGreaterEqual(min(gains[100] + gains[5]), -0.2)

    def test_probabilities_mean_what_they_say(self):
        judged = [
            gold_sets.judged(corpus, self.json_lines("align", "-", stdin=corpus.text()))
            for corpus in map(gold_sets.load, gold_sets.SMALL)
        ]
        self.assertAlmostEqual(*gold_sets.calibration(judged, 0.5, 0.8), delta=6)

    def test_an_extra_sentence_stays_unlinked(self):
        pairs = gold_sets.load("xlwa-en-es").pairs
        longer = [(s, f"{t} {pairs[-1 - n][1]}") for n, (s, t) in enumerate(pairs[:200])]
        lines = self.align("-", stdin=bitext(longer + pairs[200:]))
        stray = [
            j
            for (_, t), line in zip(pairs, lines[:200], strict=False)
            for _, j in links_of(line)
            if j >= len(t.split())
        ]
        self.assertLess(len(stray), 30)

    def test_the_textbook_model(self):
        options = ["--variant", "vogel", "--links", "forward"]
        self.assertLessEqual(mean(self.error_rate(name, *options) for name in XL_WA), 37)

    def test_dictionaries(self):
        self.assertGreaterEqual(self.first_translations_right("hansard-en-fr"), 74.5)
        self.assertGreaterEqual(self.first_translations_right("bible-en-es"), 64.5)

    def test_scores_tell_noise_from_translations(self):
        text = gzip.decompress((SETS / "bible-en-es" / "bitext.txt.gz").read_bytes()).decode()
        clean = [line.split(" ||| ") for line in lines_of(text)]
        draw = random.Random(1)
        noises = {
            "random": lambda n: draw.choice(clean)[1],
            "previous": lambda n: clean[n - 1][1],
            "half": lambda n: " ".join((words := clean[n][1].split())[: len(words) // 2]),
            "copy": lambda n: clean[n][0],
        }
        tested = range(len(clean) - 8000, len(clean))
        kinds = {n: draw.choice(list(noises)) for n in draw.sample(tested, 800)}
        pairs = [(s, noises[kinds[n]](n) if n in kinds else t) for n, (s, t) in enumerate(clean)]
        output = self.output("score", self.write("noisy.txt", bitext(pairs)))
        scores = list(map(float, output.split()))
        good = [scores[n] for n in tested if n not in kinds]
        for kind in noises:
            bad = [scores[n] for n in kinds if kinds[n] == kind]
            area = sum((b < g) + (b == g) / 2 for b in bad for g in good) / len(bad) / len(good)
            print(f"ROC area, {kind}: {area:.4f}")
            self.assertGreaterEqual(area, 0.99, kind)

    def test_one_cut_off_cleans_every_corpus(self):
        for name, least in [
            ("captions-cs-en", 90),
            ("xlwa-en-es", 90),
            ("xlwa-en-hu", 75),
            ("he-fi", 90),
        ]:
            pairs = gold_sets.load(name).pairs
            wrong = range(5, len(pairs), 10)
            targets = dict(zip(wrong, random.Random(1).sample(wrong, len(wrong)), strict=True))
            text = bitext((s, pairs[targets.get(n, n)][1]) for n, (s, _) in enumerate(pairs))
            kept = [float(score) >= 0.5 for score in self.output("score", "-", stdin=text).split()]
            self.assertGreater(
                100 * mean(k for n, k in enumerate(kept) if n not in targets), 97, name
            )
            self.assertGreater(100 * mean(not kept[n] for n in wrong), least, name)

    def test_terms_within_a_bound_on_memory(self):
        corpus = SETS / "hansard-en-fr" / "bitext.txt.gz"
        _, peak = self.measured("dictionary", corpus, "--terms", "--memory=128M", "-o", "terms")
        self.assertLess(peak, 128 << 20)
        self.assertIn("prime minister\tpremier ministre\t", self.read("terms"))

    def test_symmetrize_matches_atools(self):
        files = [SETS / "symmetrize" / f"{name}.txt" for name in ("forward", "reverse")]
        for method in "intersect", "union", "grow-diag", "grow-diag-final", "grow-diag-final-and":
            expected = (SETS / "symmetrize" / f"{method}.txt").read_text()
            self.assertEqual(self.output("symmetrize", *files, "--method", method), expected)

"""The aligner's accuracy on real corpora, scored here without the program's help."""

import gzip
import random
from statistics import mean

from aligner_harness import AlignerTest, bitext, lines_of
from harness import DATA, needs_data

SETS = DATA / "align"
XL_WA = [f"xlwa-en-{language}" for language in ("es", "nl", "hu", "ru", "bg")]


@needs_data
class AccuracyTest(AlignerTest):
    def error_rate(self, name, *options):
        self.call("align", SETS / name / "bitext.txt.gz", "-o", "links", *options)
        hits = total = 0
        gold = SETS / name / "gold.txt"
        for expected, line in zip(
            lines_of(gold.read_text()), lines_of(self.read("links")), strict=False
        ):
            links, sure = set(line.split()), {link for link in expected.split() if "-" in link}
            hits += len(links & sure) + len(links & set(expected.replace("?", "-").split()))
            total += len(links) + len(sure)
        rate = 100 * (1 - hits / total)
        self.assertIn(f"AER {rate:.2f}", self.output("evaluate", gold, "links"))
        return rate

    def first_translations_right(self, name):
        entries = self.first_translations(SETS / name / "bitext.txt.gz", "--min-count", "1")
        gold = (SETS / name / "dictionary.tsv").read_text(encoding="utf-8")
        rows = [line.split("\t") for line in lines_of(gold)]
        return 100 * mean(entries.get(word) in accepted.split() for word, _, accepted in rows)

    def test_small_corpora(self):
        self.assertLessEqual(mean(map(self.error_rate, XL_WA)), 16.8)
        self.assertLessEqual(self.error_rate("ja-en"), 50.5)

    def test_hansard(self):
        self.assertLessEqual(self.error_rate("hansard-en-fr"), 5.0)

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

    def test_symmetrize_matches_atools(self):
        files = [SETS / "symmetrize" / f"{name}.txt" for name in ("forward", "reverse")]
        for method in "intersect", "union", "grow-diag", "grow-diag-final", "grow-diag-final-and":
            expected = (SETS / "symmetrize" / f"{method}.txt").read_text()
            self.assertEqual(self.output("symmetrize", *files, "--method", method), expected)

"""symmetrize, evaluate, subwords, retokenize and score."""

import random

from aligner_harness import PAIRS, SAMPLE, TEXT, AlignerTest, bitext, lines_of, links_of


class SymmetrizeTest(AlignerTest):
    def test_matches_atools(self):
        files = self.write("f", "0-0 1-1 1-2 4-3 0-5\n\n"), self.write("r", "0-0 1-1 2-2 4-4\n\n")
        for method, expected in {
            "intersect": "0-0 1-1",
            "union": "0-0 0-5 1-1 1-2 2-2 4-3 4-4",
            "grow-diag": "0-0 1-1 1-2 2-2",
            "grow-diag-final": "0-0 0-5 1-1 1-2 2-2 4-3 4-4",
            "grow-diag-final-and": "0-0 1-1 1-2 2-2 4-3",
        }.items():
            self.assertEqual(
                self.output("symmetrize", *files, "--method", method), expected + "\n\n"
            )

    def test_bad_links_are_named(self):
        good = self.write("good", "0-0\n7999-1\n")
        for text, phrase in ("0-0\n", "ends after"), ("\n1-x\n", "'1-x'"), ("\n8000-0\n", "limit"):
            arguments = ["symmetrize", good, self.write("bad", text), "-o", "out"]
            self.assert_refused(arguments, "line 2", phrase)


class EvaluateTest(AlignerTest):
    # Of four links, two are sure and one is possible; the gold has three sure ones.
    LINKS = "0-0 1-1 2-0\n\n0-1\n5-5\n"
    FIGURES = "precision 75.00\nrecall 66.67\nF1 70.59\nAER 28.57\n"

    def test_every_gold_format_gives_the_same_figures(self):
        links = self.write("links", self.LINKS)
        for gold, *options in [
            ["0-0 1?1 2-2\n\n0-1\n"],
            ["0-0 1?1 2-2\r\n\r\n0-1\r\n\r\n \r\n"],
            ["1-1 2p2 3-3\n\n1-2\n", "--gold-base", "1"],
            ["a\t0-0 1p1 2-2\nb\t\nc\t0-1\n"],
            ["x y z\tp q r\t0-0 1?1 2-2\nx\ty\t\nx\ty z\t0-1\n"],
            ["0001 1 1 S\n0001 2 2 P 0.9\n1 3 3\n3 1 2 1.0\n", "--gold-base", "1"],
            ["1 1 1 S\n1 2 2 P\n1 3 3 S\n2 0 1 S\n3 1 2 S\n"],
        ]:
            with self.subTest(gold):
                figures = self.output("evaluate", self.write("gold", gold), links, *options)
                self.assertEqual(figures, self.FIGURES)

    def test_never_prints_a_doubtful_score(self):
        links = self.write("links", self.LINKS)
        for gold, options, phrase in [
            ("1-1 2-2\n", [], "--gold-base"),
            ("1-1\n0-2\n", ["--gold-base", "1"], "line 2"),
            ("0-0\n" * 5, [], "ends after line 4"),
            ("0-0\n1:1\n", [], "line 2"),
            ("", [], "no links"),
        ]:
            self.assert_refused(["evaluate", self.write("gold", gold), links, *options], phrase)


def cut(sentence, style, chance):
    """A sentence as pieces, and the word that each piece is in."""
    pieces, words = [], []
    for index, word in enumerate(sentence.split()):
        at = chance.randrange(len(word) + 1)
        if style == "sentencepiece":
            parts = ["▁" + word[:at], word[at:]] if word[at:] else ["▁" + word]
        else:
            parts = [word[:at] + "@@", word[at:]] if 0 < at < len(word) else [word]
        pieces += parts
        words += [index] * len(parts)
    return " ".join(pieces), words


class SubwordsTest(AlignerTest):
    def test_pieces_get_the_links_of_their_words(self):
        word_links = self.align(SAMPLE)
        self.write("words.links", "\n".join(word_links) + "\n")
        for style in "sentencepiece", "bpe":
            chance = random.Random(1)
            pairs = [[cut(side, style, chance) for side in pair] for pair in PAIRS]
            pieces = self.write("pieces", bitext((a[0], b[0]) for a, b in pairs))
            expected = [
                {(i, j) for i, x in enumerate(a[1]) for j, y in enumerate(b[1]) if (x, y) in links}
                for (a, b), links in zip(pairs, map(links_of, word_links), strict=True)
            ]
            self.call("align", pieces, "--subwords", style, "-o", "pieces.links")
            self.assertEqual(list(map(links_of, lines_of(self.read("pieces.links")))), expected)
            self.assertEqual(
                self.align(pieces, "--subwords", style, "--links-over", "words"), word_links
            )

            carried = self.output("retokenize", SAMPLE, "words.links", "--to", pieces)
            self.assertEqual(carried, self.read("pieces.links"))
            back = self.output("retokenize", pieces, "pieces.links", "--to", SAMPLE)
            self.assertEqual(lines_of(back), word_links)

    def test_retokenize_sees_through_case_escapes_and_bytes(self):
        old = self.write("old", "It &apos;s 5 € ||| ﬁn\n"), self.write("links", "1-0 3-0\n")
        new = self.write("new", "▁it's ▁5 ▁ <0xE2> <0x82> <0xAC> ||| ▁f in\n")
        links = links_of(self.output("retokenize", *old, "--to", new))
        self.assertEqual(links, {(i, j) for i in (0, 2, 3, 4, 5) for j in (0, 1)})

    def test_retokenize_allows_a_cut_inside_an_escape(self):
        old = self.write("old", "a @ &apos;s ||| x\n"), self.write("links", "2-0\n")
        new = self.write("new", "a@@ @ &ap@@ os;s ||| x\n")
        self.assertEqual(self.output("retokenize", *old, "--to", new), "2-0 3-0\n")

    def test_retokenize_refuses_other_text_and_other_links(self):
        old, new = self.write("old", "a ||| b\nc ||| d\n"), self.write("new", "a ||| b\nc ||| e\n")
        links = self.write("links", "0-0\n0-0\n")
        self.assert_refused(["retokenize", old, links, "--to", new, "-o", "out"], "new: line 2")
        self.assertEqual(
            self.output("retokenize", old, links, "--to", new, "--skip-bad-lines"), "0-0\n\n"
        )
        self.assert_refused(
            ["retokenize", old, self.write("far", "0-1\n\n"), "--to", old], "far: line 1"
        )


class ScoreTest(AlignerTest):
    NOISE = [(PAIRS[2][0], PAIRS[17][1]), (PAIRS[4][0], PAIRS[4][0]), ("alone", "")]

    def test_noise_scores_below_every_translation(self):
        output = self.output(
            "score", "-", "-m", self.train_sample(), stdin=bitext(self.NOISE + PAIRS)
        )
        scores = [float(line) for line in lines_of(output)]
        self.assertTrue(all(0 <= score <= 1 for score in scores))
        self.assertLess(max(scores[:3]), min(scores[3:]))

    def test_every_pair_is_kept_or_rejected_with_its_reason(self):
        corpus = self.write("corpus", bitext(self.NOISE) + "no separator\n" + TEXT)
        command = ["score", corpus, "-m", self.train_sample(), "--skip-bad-lines"]
        self.call(*command, "--kept", "kept.tsv", "--rejected", "rejected")
        self.assertEqual(self.read("kept.tsv"), bitext(PAIRS, "\t"))
        rows = [line.split("\t") for line in lines_of(self.read("rejected"))]
        self.assertEqual([row[0] for row in rows], ["1", "2", "3", "4"])
        self.assertEqual([row[2] for row in rows[1:]], ["untranslated", "empty side", "bad line"])
        self.assertEqual([tuple(row[3:]) for row in rows[:3]], self.NOISE)

        self.call(*command, "--kept", "a", "--kept-target", "b")
        self.assertEqual(list(zip(*map(lines_of, map(self.read, "ab")), strict=True)), PAIRS)

    def test_a_kept_line_never_gets_a_second_separator(self):
        corpus = self.write("corpus.tsv", bitext([*PAIRS, ("a ||| cat", "un gato")], "\t"))
        self.call("score", corpus, "--threshold", "0", "--kept", "kept", "--rejected", "rejected")
        self.assertEqual(self.read("kept"), TEXT)
        self.assertIn("holds the separator", self.read("rejected"))

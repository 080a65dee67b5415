"""The aligner in Python gives what interlin-align gives."""

import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import interlin
from harness import CORPORA, DATA, ProgramTest, needs_data

CORPUS = CORPORA / "en-es.txt"
PAIRS = [tuple(line.split(" ||| ")) for line in CORPUS.read_text().splitlines()]


def lines(alignments):
    return "".join(f"{alignment}\n" for alignment in alignments)


class Aligner(ProgramTest):
    program = "interlin-align"

    @classmethod
    def setUpClass(cls):
        cls.aligner = interlin.Aligner.train(CORPUS)

    def test_every_kind_of_input(self):
        expected = self.output("align", CORPUS)
        sides = zip(*PAIRS, strict=True)
        files = [
            self.folder / self.write(f"{n}.txt", "\n".join(side)) for n, side in enumerate(sides)
        ]
        tokens = [(source.split(), target.split()) for source, target in PAIRS]
        for bitext in (str(CORPUS), interlin.Bitext(*files), iter(PAIRS), tokens):
            self.assertEqual(lines(interlin.align(bitext)), expected)

    @needs_data
    def test_a_real_corpus(self):
        corpus = DATA / "align" / "xlwa-en-hu" / "bitext.txt.gz"
        self.assertEqual(lines(interlin.align(corpus, threads=3)), self.output("align", corpus))

    def test_results_of_many_batches(self):
        found = self.aligner.align(PAIRS * 500, threads=3)
        found.save(self.folder / "links.txt")
        self.assertTrue(
            self.read("links.txt") == lines(found) == lines(self.aligner.align(PAIRS)) * 500
        )
        self.assertEqual(found[-1].target.text, PAIRS[-1][1])

    def test_options(self):
        for options in ({"variant": "vogel", "links": "grow-diag"}, {"threshold": 0.99}):
            flags = [f"--{name}={value}" for name, value in options.items()]
            self.assertEqual(
                lines(interlin.align(CORPUS, **options)), self.output("align", CORPUS, *flags)
            )

    def test_raw_records_have_ids_tokens_and_offsets(self):
        memory = CORPORA / "memory" / "en-fr.tmx"
        written = self.output("align", memory, "--format", "jsonl").splitlines()
        for found, line in zip(interlin.align(memory), map(json.loads, written), strict=True):
            self.assertEqual((found.id, found.target.tokens), (line["id"], line["target_tokens"]))
            text, tokens, offsets = found.target
            self.assertEqual([text[start:end] for start, end in offsets], tokens)
            self.assertEqual(len(found.probabilities), len(line["links"]))

    def test_models_are_interchangeable(self):
        self.call("train", CORPUS, "-o", "program.model")
        self.aligner.save(self.folder / "python.model")
        self.assertEqual(
            *((self.folder / f"{by}.model").read_bytes() for by in ("program", "python"))
        )
        expected = self.output("align", CORPUS, "--model", "python.model")
        loaded = interlin.Aligner.load(self.folder / "program.model")
        for aligner in (self.aligner, loaded, pickle.loads(pickle.dumps(loaded))):
            self.assertEqual(lines(aligner.align(PAIRS)), expected)
        with ThreadPoolExecutor(3) as pool:
            self.assertEqual(
                lines(pool.map(lambda pair: loaded.align_pair(*pair), PAIRS)), expected
            )

    def test_scores_and_dictionary(self):
        self.aligner.save(self.folder / "m")
        scores = map(float, self.output("score", CORPUS, "-m", "m").split())
        for found, expected in zip(self.aligner.score(PAIRS), scores, strict=True):
            self.assertAlmostEqual(found, expected, delta=1e-6)
        rows = [
            row.split("\t")
            for row in self.output("dictionary", CORPUS, "-m", "m", "--terms").splitlines()
        ]
        entries = self.aligner.dictionary(PAIRS, terms=True)
        self.assertGreater(len(entries), 20)
        self.assertEqual(
            [(entry.source, entry.target, entry.link_count) for entry in entries],
            [(row[0], row[1], int(row[3])) for row in rows[1:]],
        )

    def test_a_picture_keeps_text_as_text(self):
        picture = self.aligner.align_pair("<script> house", "casa")._repr_html_()
        self.assertIn("<script>", "".join(ElementTree.fromstring(picture).itertext()))

    def test_errors_name_keyword_arguments(self):
        bad = self.folder / self.write("bad.txt", "a ||| b\nno separator\n")
        with self.assertRaises(interlin.Error) as raised:
            interlin.align(bad)
        problem, remedy = str(raised.exception).split("; ")
        self.assert_refused(["align", bad], problem, "--input-format (--skip-bad-lines gives")
        self.assertIn("with format= (skip_bad_lines=True gives", remedy)
        self.assertEqual(len(interlin.align(interlin.Bitext(bad, skip_bad_lines=True))), 2)

    def test_wrong_pairs_and_options(self):
        for pairs, phrase in [
            (("a.txt", "b.txt"), "two files"),
            ([("a", "b"), ("a", 3)], "pair 2"),
            ([(["New York"], ["x"])], "holds a space"),
            ([("a", "b"), ("a " * 20_000, "b")], "pair 2"),
            ([], "empty"),
        ]:
            self.assertRaisesRegex(interlin.Error, phrase, interlin.align, pairs)
        for options in ({"variant": "ibm9"}, {"threads": 0}, {"threshold": 2}):
            self.assertRaises(interlin.UsageError, interlin.align, PAIRS, **options)

    def test_a_dict_is_read_by_its_values(self):
        expected = lines(self.aligner.align(PAIRS))
        named = [{"id": "7", "target": target, "source": source} for source, target in PAIRS]
        languages = [{"es": target, "en": source} for source, target in PAIRS]
        in_order = [dict(reversed(languages[0].items())), *languages[1:]]
        for bitext in named, in_order, interlin.Bitext(languages, source="en", target="es"):
            self.assertEqual(lines(self.aligner.align(bitext)), expected)
        for pairs in [{"a": "x", "b": "y", "c": "z"}], [{"a": "x", "b": "y"}, {"c": "x", "b": "y"}]:
            self.assertRaisesRegex(interlin.Error, "source=, target=", interlin.align, pairs)
        self.assertRaisesRegex(interlin.Error, "pair 1", interlin.align, [{"a", "b"}])

    def test_alignments_pickle(self):
        def contents(each):
            return each.id, each.source, each.target, each.links, each.probabilities

        found = interlin.align(CORPORA / "memory" / "en-fr.tmx")
        expected = list(map(contents, found))
        self.assertEqual(list(map(contents, pickle.loads(pickle.dumps(found)))), expected)
        self.assertEqual(contents(pickle.loads(pickle.dumps(found[3]))), expected[3])
        self.assertLess(len(pickle.dumps(found[3])), len(pickle.dumps(found)) / 5)

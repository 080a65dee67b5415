"""dictionary and gloss."""

import csv
import io
import itertools
from collections import Counter
from xml.etree import ElementTree

from aligner_harness import PAIRS, SAMPLE, TEXT, AlignerTest, bitext, lines_of, links_of
from harness import CORPORA

INVENTED = CORPORA / "invented"
COLUMNS = ["source", "target", "probability", "count", "reverse_probability", "confidence"]


def conllu(sentences, tags):
    return "".join(
        "".join(
            f"{n}\t{word}\t_\t{tags.get(word, 'X')}\t_\t_\t_\t_\t_\t_\n"
            for n, word in enumerate(sentence.replace("ventana", "gran_ventana").split(), 1)
        ).replace("gran_", "gran ")
        + "\n"
        for sentence in sentences
    )


class EntriesTest(AlignerTest):
    def test_words_have_their_usual_spelling_and_best_translation_first(self):
        extra = "Yesterday Ana saw 12 cats. ||| Ayer Ana vio 12 gatos.\n" * 2
        entries = self.entries(self.write("corpus", TEXT + extra))
        self.assertEqual(list(entries[0])[:6], COLUMNS)
        first = {entry["source"]: entry["target"] for entry in reversed(entries)}
        self.assertEqual([first[word] for word in ("the", "house", "Ana")], ["el", "casa", "Ana"])
        self.assertFalse({".", "?", "12", "The"} & first.keys())
        for _, group in itertools.groupby(entries, lambda entry: entry["source"]):
            shares = [float(entry["probability"]) for entry in group]
            self.assertEqual(shares, sorted(shares, reverse=True))
            self.assertLess(sum(shares), 1.001)
        for entry in entries:
            self.assertIn(entry["target"].lower(), entry["target_example"].lower())

    def test_filters(self):
        everything = self.entries(SAMPLE)
        for option, column, least in (
            ("--min-count", "count", 4),
            ("--min-confidence", "confidence", 0.7),
        ):
            values = [float(entry[column]) for entry in self.entries(SAMPLE, option, least)]
            self.assertTrue(0 < len(values) < len(everything) and min(values) >= least)
        sources = Counter(
            entry["source"] for entry in self.entries(SAMPLE, "--max-translations", 1)
        )
        self.assertEqual(set(sources.values()), {1})
        words = self.write("words", "CASA\n\n perro \nunheard\n")
        found = self.first_translations(SAMPLE, "--reverse", "--words", words)
        self.assertEqual(found, {"casa": "house", "perro": "dog"})

    def test_terms_are_whole_units(self):
        frames = [
            ("The {0} is here.", "La {0} est ici."),
            ("We eat a {0} today.", "Nous mangeons une {0} aujourd'hui."),
            ("The colour of the {0} is good.", "La couleur de la {0} est bonne."),
            ("She sees the {0} in the garden.", "Elle voit la {0} dans le jardin."),
            ("The {1} wants a {0}.", "Le {1} veut une {0}."),
            ("The house of the {1} is big.", "La maison du {1} est grande."),
        ]
        things = {
            "potato": "pomme de terre",
            "apple": "pomme",
            "earth": "terre",
            "ice cream": "glace",
        }
        people = {"prime minister": "premier ministre", "farmer": "fermier", "cook": "cuisinier"}
        pairs = [
            [frame[side].format(thing[side], person[side]) for side in (0, 1)]
            for frame, thing, person in itertools.product(frames, things.items(), people.items())
        ]
        first = self.first_translations(self.write("corpus", bitext(pairs)), "--terms")
        self.assertEqual({source: first[source] for source in things | people}, things | people)
        for words in map(str.split, first):
            self.assertFalse(len(words) > 1 and {words[0], words[-1]} & {"of", "the", "in"}, words)

    def test_tagged_text_gives_parts_of_speech(self):
        tags = dict.fromkeys(["house", "casa", "window", "gran_ventana"], "NOUN")
        files = [
            self.write(f"{n}.conllu", conllu((pair[n] for pair in PAIRS), tags)) for n in (0, 1)
        ]
        rows = [
            (row["source"], row["target"], row["target_pos"])
            for row in self.entries(*files, "--pos", "noun")
        ]
        self.assertEqual(rows, [("house", "casa", "NOUN"), ("window", "gran ventana", "NOUN")])
        self.write(files[1], conllu((pair[1] for pair in PAIRS[1:]), tags))
        self.assert_refused(["dictionary", *files], "0.conllu: line", "no partner")

    def test_the_limit_on_a_tagged_sentence(self):
        files = [
            self.write(name, conllu(["a" * ((1 << 19) - 3) + " " + "b" * (1 << 19)], {}))
            for name in ("0.conllu", "1.conllu")
        ]
        self.assertIn("limit", self.call("align", *files, status=1)[1])
        for name in files:
            self.write(name, self.read(name).replace("aa", "a", 1))
        self.assertEqual(len(self.align(*files)), 1)

    def test_a_seed_dictionary_settles_what_the_text_cannot(self):
        corpus = self.write("corpus", "ka lo ||| pim tur\nmi ne ||| sab dex\n")
        for seeds in "source\ttarget\tcount\nKa\ttur\t3\nlo\tpim\t1\n", "ka tur\nlo pim\n":
            options = ["--min-count", "1", "--seed-dictionary", self.write("seeds", seeds)]
            self.assertEqual(self.first_translations(corpus, *options)["ka"], "tur")


class ExportTest(AlignerTest):
    AWKWARD = [('=cmd|"x" <b>&\x01', "@SUM(a) +b,c;d")] * 2

    def setUp(self):
        super().setUp()
        self.corpus = [self.write("corpus", bitext(PAIRS + self.AWKWARD)), "--keep-tokens"]
        self.expected = [
            (row["source"].strip(), row["target"].strip()) for row in self.entries(*self.corpus)
        ]

    def test_csv_opens_in_a_spreadsheet_and_runs_nothing(self):
        self.call("dictionary", *self.corpus, "-o", "out.csv")
        self.assertTrue(self.read("out.csv").startswith("\ufeffsource,target"))
        rows = list(csv.reader(io.StringIO(self.read("out.csv"))))[1:]
        self.assertEqual(len(rows), len(self.expected))
        self.assertIn("'@SUM(a)", [row[1] for row in rows])
        self.assertFalse([cell for row in rows for cell in row if cell[0] in "=+-@"])

    def test_json_lines_and_tbx_hold_the_same_entries(self):
        rows = self.json_lines("dictionary", *self.corpus)
        self.assertEqual(
            [(row["source"].strip("\x01"), row["target"]) for row in rows], self.expected
        )
        root = ElementTree.fromstring(self.output("dictionary", *self.corpus, "--format", "tbx"))
        terms = [
            tuple(term.text.strip("\N{REPLACEMENT CHARACTER}") for term in entry.iter("term"))
            for entry in root.iter("termEntry")
        ]
        self.assertEqual(terms, self.expected)

    def test_tbx_names_the_languages(self):
        self.call("dictionary", CORPORA / "memory" / "en-fr.po", "--reverse", "-o", "out.tbx")
        self.assertIn('<langSet xml:lang="fr"><tig><term>fichier</term>', self.read("out.tbx"))

    def test_a_glossary_has_each_source_once_and_no_header(self):
        rows = [
            line.split("\t")
            for line in lines_of(self.output("dictionary", SAMPLE, "--format", "glossary"))
        ]
        self.assertEqual(rows[0], ["the", "el"])
        self.assertEqual(len(dict(rows)), len(rows))
        self.call("dictionary", SAMPLE, "--format", "glossary", "-o", "out.csv")
        self.assertEqual([line.split(",") for line in lines_of(self.read("out.csv"))], rows)

    def test_no_file_is_named_for_a_format_that_it_does_not_hold(self):
        self.assert_refused(["dictionary", SAMPLE, "-o", "out.ods"], ".csv", status=2)

    def test_lexical_tables_are_the_links_relative_frequencies(self):
        counts = Counter()
        for pair, links in zip(PAIRS, map(links_of, self.align(SAMPLE)), strict=True):
            source, target = (side.split() for side in pair)
            counts.update((source[i], target[j]) for i, j in links)
            counts.update((word, "NULL") for i, word in enumerate(source) if i not in dict(links))
            counts.update(
                ("NULL", word) for j, word in enumerate(target) if all(j != b for _, b in links)
            )
        linked = {pair: count for pair, count in counts.items() if "NULL" not in pair}
        for style, table in ("moses", counts), ("marian", linked):
            totals = Counter()
            for (source, _), count in table.items():
                totals[source] += count
            expected = {f"{b} {a} {count / totals[a]:.7f}" for (a, b), count in table.items()}
            self.assertEqual(
                set(lines_of(self.output("dictionary", SAMPLE, "--format", style))), expected
            )


class InventedLanguagesTest(AlignerTest):
    def test_the_whole_dictionary_is_inferred(self):
        answer = [line.split("\t")[:2] for line in lines_of((INVENTED / "answer.tsv").read_text())]
        self.assertEqual(self.first_translations(INVENTED / "pairs.txt"), dict(answer[1:]))

    def test_unseen_sentences_are_glossed(self):
        self.call("train", INVENTED / "pairs.txt", "-o", "m")
        self.assertEqual(
            self.output("gloss", "-m", "m", INVENTED / "unseen.txt"),
            "zut tekk skeft korg garrod\ndask fexx brunzt\nbrunzt prand *pelu\n",
        )
        self.assertEqual(
            self.output("gloss", "-m", "m", "--reverse", stdin="Dask, 3!\n\n"), "Nuwe , 3 !\n\n"
        )
        self.assertEqual(
            self.output("gloss", "-m", "m", "--interlinear", stdin="oli ipi\n"),
            "oli     ipi\nbrunzt  zut\n\n",
        )
        self.assert_refused(["gloss", "-m", "m", CORPORA / "memory" / "en-fr.tmx"], "line 1", "XML")

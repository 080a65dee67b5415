"""terms, concordance and check."""

import csv
import gzip
import io
import itertools
import random
import re
from statistics import mean
from xml.etree import ElementTree

from aligner_harness import AlignerTest, bitext, lines_of, tmx
from harness import DATA, needs_data, release_only

FRAMES = [
    ("The {0} is here.", "Der {0} ist hier."),
    ("We open the {0} today.", "Wir öffnen heute den {0}."),
    ("{0}: the {1} is missing.", "{0}: Der {1} fehlt."),
    ("She sees the {0} and the {1}.", "Sie sieht den {0} und den {1}."),
    ("The {1} needs the {0}.", "Der {1} braucht den {0}."),
]
THINGS = {
    "document title": "Dokumenttitel",
    "printer": "Drucker",
    "key": "Schlüssel",
    "remaining space": "restliche Platz",
    "I/O": "E/A",
    "report": "Bericht",
    "reports": "Berichte",
}
PAIRS = [
    [frame[side].format(first[side], second[side]) for side in (0, 1)]
    for frame, (first, second) in itertools.product(
        FRAMES, itertools.permutations(THINGS.items(), 2)
    )
]
DEPARTING = [
    ("The printer is here.", "Der Apparat ist hier."),
    ("We open the printer today.", "Wir öffnen heute den printer."),
]


class TermsTest(AlignerTest):
    def setUp(self):
        super().setUp()
        self.corpus = self.write("memory.csv", "en,de\n" + bitext(PAIRS + DEPARTING, ","))

    def terms(self, *arguments):
        output = self.output("terms", *arguments)
        self.assertTrue(output.startswith("source\ttarget\t"))
        return list(csv.DictReader(io.StringIO(output), delimiter="\t"))

    def first_terms(self, *arguments):
        return {row["source"]: row["target"] for row in reversed(self.terms(*arguments))}


class Glossaries(TermsTest):
    def test_terms_are_whole_and_function_words_are_none(self):
        first = self.first_terms(self.corpus)
        expected = {source: target for source, target in THINGS.items() if source != "reports"}
        self.assertEqual({source: first.get(source) for source in expected}, expected)
        self.assertFalse({"the", "is", "and", "I", "O"} & first.keys())

    def test_inflections_are_one_entry_and_one_concept(self):
        rows = [row for row in self.terms(self.corpus) if row["source"] in ("report", "reports")]
        self.assertEqual([row["source"] for row in rows], ["report"])
        times = sum(len(re.findall(r"\breports\b", source)) for source, _ in PAIRS)
        self.assertIn(f"reports ({times})", rows[0]["source_variants"])
        self.assertIn("Berichte (", rows[0]["target_variants"])
        tree = ElementTree.fromstring(self.output("terms", self.corpus, "--format", "tbx"))
        self.assertEqual(
            [t.text for t in tree.iter("term") if t.text in ("report", "reports")], ["report"]
        )

    def test_a_loan_is_not_given_in_its_rarer_inflection(self):
        more = [
            (source.format("kernel", "key"), target.format(form, "Schlüssel"))
            for form, frames in [("Kernel", FRAMES), ("Kernels", FRAMES[:4])]
            for source, target in frames
        ]
        corpus = self.write("more.csv", "en,de\n" + bitext(PAIRS + more, ","))
        self.assertEqual(self.first_terms(corpus)["kernel"], "Kernel")

    def test_a_listed_word_that_is_not_found_is_reported(self):
        words = self.write("words", "Document Title\nscanner\n")
        output, messages = self.call("terms", self.corpus, "--words", words)
        self.assertEqual([line.split("\t")[1] for line in lines_of(output)[1:]], ["Dokumenttitel"])
        self.assertIn("not found: scanner", messages)

    def test_a_tagger_keeps_verbs_out(self):
        def tagged(word):
            tag = "VERB" if word in ("sees", "needs", "open", "missing") else "NOUN"
            return f"{word}/{'DET' if word.lower() == 'the' else tag}"

        words = (re.findall(r"\w+", source) for source, _ in PAIRS)
        self.write("en.pos", "".join(" ".join(map(tagged, each)) + "\n" for each in words))
        self.call("train", "en.pos", "-o", "en.model", program="interlin-tag")
        rows = self.terms(self.corpus, "--source-tagger", "en.model", "--pos", "NOUN")
        tags = {row["source"]: row["source_pos"] for row in rows}
        self.assertEqual(tags["printer"], "NOUN")
        self.assertNotIn("needs", tags)


class Usage(TermsTest):
    def test_a_concordance_counts_and_marks_every_place(self):
        rows = self.json_lines("concordance", self.corpus, "PRINTER")
        expected = sum(source.count("printer") for source, _ in PAIRS)
        self.assertEqual(len(rows), expected + 2)
        self.assertEqual((rows[0]["translation"], rows[0]["count"]), ("Drucker", expected))
        for row in rows:
            self.assertEqual(row["source"][slice(*row["source_span"])], "printer")
            self.assertEqual(row["target"][slice(*row["target_span"])], row["translation"])
        text = self.output(
            "concordance", self.corpus, "Dokumenttitel", "--reverse", "--examples", 1
        )
        self.assertIn("The [[document title]] is here.\n    Der [[Dokumenttitel]] ist hier.", text)

    def test_a_saved_model_finds_every_place_far_into_a_corpus(self):
        """Most of those pairs are never cut into words."""
        self.call("train", self.corpus, "-o", "m")
        spellings = {
            "report": ["REPORTS", "annual-report", "(Report)"],
            "white house": ["White\xa0house", "white  houses"],
            "Işık": ["ışık", "IŞIK"],
            "café": ["cafe\u0301", "CAFÉ"],
            "l'eau": ["l’eau"],
            "白い家": ["白い 家", "白い家"],
        }
        pairs = [pair for pair in PAIRS if "report" not in pair[0]] * 20 + PAIRS[:1] * 2000
        lines = {}
        for phrase, forms in spellings.items():
            for form in forms:
                pairs += [(f"The {form} is here.", "Der Bericht ist hier.")]
                lines.setdefault(phrase, set()).add(str(len(pairs)))
        self.write("long.csv", "tr,de\n" + bitext(pairs, ","))
        self.write("long.txt", bitext(pairs))
        for phrase, numbers in lines.items():
            name = "long.csv" if phrase == "Işık" else "long.txt"
            found = self.json_lines("concordance", name, phrase, "--model=m")
            whole = self.json_lines("concordance", name, phrase)
            self.assertEqual({each["id"] for each in found}, {each["id"] for each in whole})
            self.assertEqual(len(found), len(numbers), phrase)

    def test_check_lists_departures_but_no_inflections(self):
        self.call("terms", self.corpus, "--words", self.write("w", "printer\n"), "-o", "g.tbx")
        glossaries = [
            "g.tbx",
            self.write("g.csv", "Source;Target\r\nprinter;Drucker\r\nreports;Bericht\r\n"),
            self.write("g.tsv", "printer\tDrucker\nremaining space\trestlicher Platz\n"),
        ]
        for glossary in glossaries:
            rows = self.json_lines("check", self.corpus, "--glossary", glossary)
            self.assertEqual(
                [(row["found"], row["problem"]) for row in rows],
                [("Apparat", "different"), ("printer", "untranslated")],
            )

    def test_a_glossary_has_the_bitexts_encoding_and_no_departure_leaves_a_header(self):
        corpus = self.write("old.txt", "key ||| Schlüssel\n".encode("cp1252"))
        glossary = self.write("old.tsv", "key\tSchlüssel\n".encode("cp1252"))
        arguments = "--glossary", glossary, "--encoding", "cp1252", "--format", "tsv"
        self.assertEqual(
            self.output("check", corpus, *arguments).split(),
            ["term", "expected", "found", "problem", "id", "source", "target"],
        )

    def test_a_term_that_is_guarded_against_spreadsheets_is_checked(self):
        corpus = self.write("options.txt", "use --force ||| usa --otro\n")
        glossary = self.write("options.csv", "source,target\n'--force,'--fuerza\n")
        rows = self.json_lines("check", corpus, "--glossary", glossary)
        self.assertEqual([row["term"] for row in rows], ["--force"])

    def test_a_glossarys_columns_follow_the_bitexts_languages(self):
        memory = self.write("a.tmx", tmx({"en-GB": "the file", "fr": "le fichier"}))
        for name, text in {
            "turned.csv": "French,English\ndossier,file\n",
            "codes.tsv": "fr\ten\ndossier\tfile\n",
            "three.tsv": "English\tGerman\tFrench\nfile\tDatei\tdossier\n",
            "terms.csv": "Term (FR),Term (EN)\ndossier,file\n",
            "ids.tsv": "ID\tSource\tTarget\n7\tfile\tdossier\n",
            "names.csv": "file,dossier\nFrench,français\nkey,clef\n",
            "both.csv": "en,Status,fr,Term status\nfile,,fichier,notRecommended\nfile,,dossier\n",
            "status.csv": "en;fr;Status\nfile;fichier;Forbidden\nfile;dossier;preferred\n",
            "status.txt": "source\ttarget\tstatus\nfile\tfichier\tdeprecated\nfile\tdossier\n",
        }.items():
            rows = self.json_lines("check", memory, "--glossary", self.write(name, text))
            self.assertEqual([row["expected"] for row in rows], ["dossier"], name)
        plain = self.write("plain", "a ||| b")
        bokmal = self.write("b.tmx", tmx({"en": "the file", "nb-NO": "arkivet"}))
        glossary = self.write("g.csv", "English,Norwegian\nfile,fil\n")
        self.assertEqual(len(self.json_lines("check", bokmal, "--glossary", glossary)), 1)
        for corpus, text, phrase in (
            (memory, "English,German\nfile,Datei\n", "target language, fr"),
            (memory, "dossier,file\n", "swap the glossary's columns"),
            (plain, "English,German,French\nkey,Taste,clef\n", "'source' and 'target'"),
        ):
            self.assert_refused(["check", corpus, "--glossary", self.write("g.csv", text)], phrase)

    def test_so_do_those_of_seeds(self):
        pairs = self.write("pairs.csv", "English,Spanish\nred dog,perro rojo\n")
        for name, text in {
            "a.csv": "Spanish,English\nperro,dog\nrojo,red\n",
            "b.tsv": "English\tPOS\tSpanish\ndog\tnoun\tperro\nred\tadjective\trojo\n",
        }.items():
            seeds = "--seed-dictionary", self.write(name, text), "--min-count=1"
            found = self.first_translations(pairs, *seeds)
            self.assertEqual(found, {"red": "rojo", "dog": "perro"})

    def test_only_a_strict_check_fails(self):
        arguments = "check", self.corpus, "--strict", "--glossary"
        output, _ = self.call(*arguments, self.write("g.tsv", "printer\tDrucker\n"), status=1)
        self.assertIn("[[Apparat]]", output)
        self.call(*arguments, self.write("h.tsv", "key\tSchlüssel\n"))
        self.assert_refused([*arguments, self.write("empty.tsv", "\n")], "holds no term")


@needs_data
@release_only
class Catalogues(AlignerTest):
    @staticmethod
    def percent_right(gold, glossary):
        """Of the one-word terms and of the others, among the first 6,000 headwords."""
        first, right = {}, {False: [], True: []}
        for line in lines_of(glossary.lower())[1:]:
            if len(first) < 6000:
                first.setdefault(*line.split("\t")[:2])
        for term, _, *accepted in gold:
            found, *answers = (
                re.sub("[ -]", "", text) for text in (first.get(term, ""), *accepted)
            )
            right[" " in term].append(found in answers)
        return [100 * mean(hits) for hits in right.values()]

    def test_first_translations(self):
        least = {"de": (67, 77, 65, 75), "ru": (67, 69, 66, 66), "ja": (72, 64, 71, 62)}
        for language, floors in least.items():
            folder = DATA / "terms" / f"en-{language}"
            gold = [line.split("\t") for line in lines_of((folder / "terms.tsv").read_text())]
            words = self.write("words", "".join(f"{row[0]}\n" for row in gold))
            figures = [
                figure
                for options in (["--words", words], [])
                for figure in self.percent_right(
                    gold, self.output("terms", folder / "bitext.tsv.gz", *options)
                )
            ]
            print(language, [round(figure, 1) for figure in figures])
            for figure, floor in zip(figures, floors, strict=True):
                self.assertGreaterEqual(figure, floor, language)

    def test_planted_terms_are_found(self):
        glossary = {
            "directory": "Verzeichnis",
            "table": "Tabelle",
            "column": "Spalte",
            "package": "Paket",
            "printer": "Drucker",
        }
        wrong = dict(
            zip(glossary, ["Ordner", "Tafel", "Säule", "Päckchen", "Ausgabegerät"], strict=True)
        )
        text = gzip.decompress((DATA / "terms" / "en-de" / "bitext.tsv.gz").read_bytes()).decode()
        pairs = [line.split("\t") for line in lines_of(text)]
        self.write("glossary.tsv", bitext(glossary.items(), "\t"))

        def departures():
            corpus = self.write("corpus.tsv", bitext(pairs, "\t"))
            rows = self.json_lines("check", corpus, "--glossary", "glossary.tsv")
            return {(int(row["id"]) - 1, row["term"]) for row in rows}

        before, planted, chance = departures(), set(), random.Random(1)
        for term, right in glossary.items():
            holders = [
                n for n, (a, b) in enumerate(pairs) if term in a.split() and right in b.split()
            ]
            for number in chance.sample(holders, 10):
                pairs[number][1] = re.sub(rf"\b{right}\b", wrong[term], pairs[number][1], count=1)
                planted.add((number, term))
        after = departures()
        self.assertGreaterEqual(len(after & planted), 45)
        self.assertEqual(after - planted - before, set())

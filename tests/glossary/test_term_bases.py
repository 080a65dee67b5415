"""What `check` makes of a client's term base, and what `terms` leaves out for it."""

import gzip
import os
import random
import re
from statistics import mean

from aligner_harness import AlignerTest, bitext, lines_of, tmx
from harness import DATA, needs, needs_data, release_only
from memories import memory

FRAME = "The baker sells the red {} today.", "Der Bäcker verkauft das rote {} heute."


def tbx(*sections):
    """A section is a language and its terms, each perhaps with a `|` and more elements."""

    def term(text):
        return "<tig><term>{}</term>{}</tig>".format(*f"{text}|".split("|")[:2])

    parts = (
        f'<langSet xml:lang="{tag}">{"".join(map(term, terms))}</langSet>'
        for tag, *terms in sections
    )
    entry = f"<termEntry>{''.join(parts)}</termEntry>"
    return f'<martif xmlns:m="m"><text><body>{entry}</body></text></martif>'


class Check(AlignerTest):
    def problems(self, fillings, name, glossary):
        pairs = [map(str.format, FRAME, each) for each in fillings] + memory(200)
        units = (zip(("en", "de-AT"), pair, strict=True) for pair in pairs)
        rows = self.json_lines(
            "check", self.write("a.tmx", tmx(*units)), "--glossary", self.write(name, glossary)
        )
        return [(row["found"], row["problem"]) for row in rows]

    @needs("INTERLIN_NO_STEMMER" not in os.environ, "the build has no libstemmer")
    def test_inflected_terms_are_checked_and_other_words_are_not(self):
        fillings = [
            ("valves", "Klappen"),
            ("valves", "Ventile"),
            ("batteries", "Zellen"),
            ("boater", "Hut"),
        ]
        glossary = "en,de\nvalve,Ventil\nbattery,Akku\nboat,Boot\n"
        self.assertEqual(
            self.problems(fillings, "g.csv", glossary),
            [("Klappen", "different"), ("Zellen", "different")],
        )
        rows = self.json_lines("concordance", "a.tmx", "valve")
        self.assertEqual(sum("valves" in row["source"] for row in rows), 2)

    def test_a_translation_counts_in_a_compound_but_not_in_another_word(self):
        right = [("wheel", "Vorderrad"), ("wheel", "Rades"), ("valve", "Sicherheitsventils")]
        wrong = [("wheel", "Grad"), ("valve", "Unventil"), ("valve", "Ventura")]
        found = self.problems(right + wrong, "g.tsv", "wheel\tRad\nvalve\tVentil\n")
        self.assertEqual(found, [(target, "different") for _, target in wrong])

    def test_a_look_alike_that_means_something_else_does_not_count(self):
        fillings = [("door", "Pforte"), ("harbour", "Pforter")] * 12 + [("door", "Pforter")]
        fillings += [("columns", "Stolbcy"), ("column", "Stolbec")] * 4
        found = self.problems(fillings, "g.tsv", "door\tPforte\ncolumn\tStolbec\n")
        self.assertEqual(found, [("Pforter", "different")])

    def test_a_translation_that_belongs_to_another_word_does_not_count(self):
        pair = (
            "The baker sells the cable and the red pipe.",
            "Der Bäcker verkauft das Kabel und das rote Rohr.",
        )
        corpus = self.write("a.txt", bitext([pair, *memory(200)]))
        rows = self.json_lines("check", corpus, "--glossary", self.write("g.tsv", "pipe\tKabel\n"))
        self.assertEqual((rows[0]["id"], rows[0]["found"]), ("1", "Rohr"))

    def test_an_acronym_is_no_word(self):
        fillings = [("WHO", "Amt"), ("who", "wer")]
        self.assertEqual(self.problems(fillings, "g.tsv", "WHO\tWHO\n"), [("Amt", "different")])
        self.assertEqual(self.problems(fillings, "g.tsv", "who\twelche\n"), [("wer", "different")])

    def test_every_way_to_forbid_a_term(self):
        notes = [
            '<termNote type="administrativeStatus">notRecommended</termNote>',
            '<termNote type="forbidden">true</termNote>',
            '<termNote type="termType">deprecated</termNote>',
            "<m:administrativeStatus>deprecatedTerm-admn-sts</m:administrativeStatus>",
            '<descrip type="Status">Do not use</descrip>',
        ]
        glossaries = [
            ("g.tbx", tbx(("en", "boat"), ("de", "Boot", f"Kahn|{note}"))) for note in notes
        ]
        glossaries += [
            ("g.csv", "en,de,Status\nboat,Boot,Approved\nboat,Kahn,Don\u2019t use\n"),
            ("g.csv", "source,target,Forbidden\nboat,Boot,no\nboat,Kahn,yes\n"),
            ("g.csv", "source,target,Do not use\nboat,Boot,Kahn; Floß\n"),
            ("g.csv", "en,de,Notes\nboat,Boot,Avoid Kahn\nboat,Kahn,do not use\n"),
            ("g.csv", "en,de,Approved\nboat,Boot,yes\nboat,Kahn,no\n"),
            ("g.csv", "en,de,Status\nboat,Kahn,forbidden\n"),
            ("g.tsv", "boat\tBoot\tok\nboat\tKahn\tbanned\n"),
        ]
        for name, glossary in glossaries:
            found = self.problems(
                [("boat", "Kahn"), ("boat", "Boot oder den Kahn")], name, glossary
            )
            self.assertEqual(found, [("Kahn", "forbidden")] * 2, glossary)
        self.assertIn(
            '"boat" is "Kahn", which is forbidden; the glossary has "Boot"',
            self.output("check", "a.tmx", "--glossary=g.tsv"),
        )

    def test_terms_of_another_region_count_only_if_the_file_has_no_others(self):
        for other, found in (("de-AT", [("Kahn", "different")]), ("de-CH", [])):
            glossary = tbx(("en", "boat"), (other, "Boot"), ("de-DE", "Kahn"))
            self.assertEqual(self.problems([("boat", "Kahn")], "g.tbx", glossary), found)

    def test_it_says_what_it_could_not_check(self):
        corpus = self.write("a.txt", bitext(memory(50)))
        glossary = self.write("g.csv", "en,de,Status\nboat,Boot,Meh\nship,Schiff,\n")
        self.assertIn("occur: 1 of 2", self.call("check", corpus, "--glossary", glossary)[1])
        self.assertRegex(
            self.call("check", "-q", corpus, "--glossary", glossary)[1], "unknown status.*Meh"
        )
        self.write(glossary, "en,de\nship,Schiff\n")
        self.assertIn(
            "nothing was checked", self.call("check", "-q", corpus, "--glossary", glossary)[1]
        )


class Lists(AlignerTest):
    def headwords(self, *options, command="terms"):
        pairs = memory(300) + [
            (s.replace("boat", "boats"), t.replace("Boot", "Boote")) for s, t in memory(300, 2)
        ]
        lines = lines_of(self.output(command, self.write("a.txt", bitext(pairs)), *options))
        return list(dict.fromkeys(line.split("\t")[0] for line in lines[1:]))

    def test_top_and_except(self):
        for command in "terms", "dictionary":
            every = self.headwords(command=command)
            self.assertEqual(self.headwords("--top=5", command=command), every[:5])
            rest = [word for word in every if word not in ("boat", "boats", "valve")]
            self.assertLess(len(rest), len(every) - 1)
            for name, known in (
                ("a.tsv", "Boat\n\nvalve\n"),
                ("a.csv", "source,target\nboat,Kahn\nvalve,\n"),
            ):
                options = "--except", self.write(name, known)
                self.assertEqual(self.headwords(*options, command=command), rest)
            self.assertEqual(self.headwords(*options, "--top=5", command=command), rest[:5])
        self.assertNotIn(
            "boat",
            self.headwords("--except", self.write("a.tbx", tbx(("en", "boat"), ("de", "Kahn")))),
        )

    def test_everyday_words_come_after_terms(self):
        words = [word for word in self.headwords() if " " not in word]
        self.assertLess(words.index("valve"), words.index("today"))
        self.assertNotIn("again", words)

    def test_a_word_that_the_dictionary_of_its_script_lacks_comes_whole(self):
        things = {
            "authentication": "オーセンティケーション",
            "map": "地図",
            "April": "4 月",
            "June": "6 月",
        }
        verbs = {"Choose": "を選ぶ", "Use": "を使う", "See": "を見る", "Ask": "を聞く"}
        pairs = [(f"{v} {t}.", f"{things[t]}{verbs[v]}。") for t in things for v in verbs]
        lines = lines_of(
            self.output(
                "terms",
                self.write("a.txt", bitext(pairs)),
                "--words",
                self.write("w", "\n".join(things)),
            )
        )
        first = dict(line.split("\t")[:2] for line in reversed(lines[1:]))
        self.assertEqual(
            {k: v.replace(" ", "").removesuffix("を") for k, v in first.items()},
            {k: v.replace(" ", "") for k, v in things.items()},
        )


@needs_data
@release_only
class Prose(AlignerTest):
    BOOK = DATA / "memories" / "handbook-en-de"

    def test_dictionary_forms(self):
        gold = [line.split("\t") for line in lines_of((self.BOOK / "terms.tsv").read_text())]
        words = self.write("words", "".join(f"{row[0]}\n" for row in gold))
        lines = lines_of(
            self.output("terms", self.BOOK / "bitext.tsv.gz", "--words", words).lower()
        )
        first = dict(line.split("\t")[:2] for line in reversed(lines))
        self.assertGreaterEqual(
            mean(first.get(word) in accepted for word, _, *accepted in gold), 0.87
        )

    def test_planted_terms_are_found(self):
        terms = {
            "directory": ("Verzeichnis", "Ordner"),
            "package": ("Paket", "Bündel"),
            "file": ("Datei", "Akte"),
            "network": ("Netzwerk", "Verbund"),
            "key": ("Schlüssel", "Taste"),
        }
        text = gzip.decompress((self.BOOK / "bitext.tsv.gz").read_bytes()).decode()
        pairs = [line.split("\t") for line in lines_of(text)]
        self.write("g.tsv", bitext(((term, right) for term, (right, _) in terms.items()), "\t"))

        def departures():
            rows = self.json_lines(
                "check", self.write("a.tsv", bitext(pairs, "\t")), "--glossary=g.tsv"
            )
            return {(int(row["id"]) - 1, row["term"]) for row in rows}

        before, planted, dice = departures(), set(), random.Random(1)
        for term, (right, wrong) in terms.items():
            forms = rf"\b({term}s?|{term[:-1]}ies)\b", rf"\b{right}(e|en|s|se|sen)?\b"
            holders = [n for n, pair in enumerate(pairs) if all(map(re.search, forms, pair))]
            for number in dice.sample(holders, 10):
                pairs[number][1] = re.sub(forms[1], wrong, pairs[number][1], count=1)
                planted.add((number, term))
        after = departures()
        print(len(after & planted), "found;", len(after - planted - before), "false alarms")
        self.assertGreaterEqual(len(after & planted), 45)
        self.assertLessEqual(len(after - planted - before), 2)

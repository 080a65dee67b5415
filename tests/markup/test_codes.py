"""transfer within words, around placeholders, and under the rules of TMX and XLIFF."""

import gzip
import random
import re
from collections import Counter
from xml.etree import ElementTree

from aligner_harness import AlignerTest, bitext, lines_of, tmx
from harness import DATA, needs_data, release_only
from memories import memory

TAG = re.compile(r"<[^<>]*>")


def xliff(*units):
    """A unit is a list of pairs."""

    def unit(number, pairs):
        segments = (
            f"<segment><source>{s}</source><target>{t}</target></segment>" for s, t in pairs
        )
        return f'<unit id="u{number}">{"".join(segments)}</unit>'

    body = "".join(unit(*each) for each in enumerate(units))
    return f'<xliff version="2.0" srcLang="en" trgLang="de"><file id="f">{body}</file></xliff>'


def around(sentence, dice, pairs_of_codes):
    """Puts each pair of codes around another word."""
    words = sentence.split()
    places = dice.sample(range(len(words)), len(pairs_of_codes))
    for place, (start, end) in zip(places, pairs_of_codes, strict=True):
        words[place] = start + words[place] + end
    return " ".join(words)


class Codes(AlignerTest):
    def setUp(self):
        super().setUp()
        self.call("train", "-", "--tokenize", "-o", "m.model", stdin=bitext(memory(400)))

    def carried(self, name, content):
        return self.output("transfer", self.write(name, content), "--model=m.model")

    def test_placeholders_entities_and_parts_of_words(self):
        cases = {
            "The baker sells <b>{name}</b> today.": "Der Bäcker verkauft heute <b>{name}</b>.",
            "<b>%s</b> sells <i>%s</i> today.": "<i>%2$s</i> verkauft heute <b>%1$s</b>",
            "The baker sells <b>{n} red</b> pipe.": "Der Bäcker verkauft <b>{n} rote</b> Rohr.",
            "<b>%s</b> sells <i>%d</i> today.": "<i>%d</i> verkauft heute <b>%s</b>",
            "The baker sells <b>{n}</b> today.": "Der Bäcker verkauft heute <b>{count}</b>.",
            "The baker sells H<sub>2</sub>O today.": "Der Bäcker verkauft H<sub>2</sub>O heute.",
            "The baker sells the <b>Acme</b> valve.": "Der Bäcker verkauft das <b>Acme</b>-Ventil.",
            "The <b>gardener</b> sells the boat.": "Der <b>G&auml;rtner</b> verkauft das Boot.",
            "<h1>valve</h1><dd>cable</dd>": "<h1>Ventil</h1> <dd>Kabel</dd>",
        }
        pairs = ((source, TAG.sub("", target)) for source, target in cases.items())
        self.assertEqual(lines_of(self.carried("a.tsv", bitext(pairs, "\t"))), [*cases.values()])
        escaped = tmx({"en": "The <hi>baker</hi> sells.", "de": "Der B&amp;auml;cker verkauft."})
        self.assertIn("<hi>B&amp;auml;cker</hi>", self.carried("a.tmx", escaped))

    def test_tmx_stays_valid(self):
        """In a segment, each `bpt` has its own `i`, and one `ept` after it."""
        dice = random.Random(1)

        def codes(numbers):
            return [
                (f'<bpt i="{i}" x="{x}">[</bpt>', f'<ept i="{i}">]</ept>')
                for i, x in enumerate(numbers, 1)
            ]

        units = [
            {
                "en": around(s, dice, codes([1, 2, 3])),
                "de": around(t, dice, codes(dice.sample(range(1, 6), 2))),
            }
            for s, t in memory(60, seed=2)
        ]
        for segment in ElementTree.fromstring(self.carried("a.tmx", tmx(*units))).iter("seg"):
            halves = [(code.tag, code.get("i")) for code in segment]
            self.assertEqual(len(set(halves)), len(halves))
            for number in {i for _, i in halves}:
                self.assertLess(halves.index(("bpt", number)), halves.index(("ept", number)))
            numbers = Counter(code.get("x") for code in segment.iter("bpt"))
            self.assertEqual([numbers[x] for x in "123"], [1, 1, 1])

    def test_xliff_2_stays_valid(self):
        """The targets of a unit have each id once, and each end after its start."""
        dice = random.Random(1)
        spellings = [('<pc id="{}">', "</pc>"), ('<sc id="{}"/>', '<ec startRef="{}"/>')]

        def marked(sentence, ids):
            kinds = (
                ('<sm id="{}"/>', '<em startRef="{}"/>') if n == 0 else dice.choice(spellings)
                for n in ids
            )
            return around(
                sentence,
                dice,
                [(a.format(n), b.format(n)) for n, (a, b) in zip(ids, kinds, strict=True)],
            )

        units = []
        for seed in range(40):
            (first, its), (second, others) = memory(2, seed)
            held = dice.sample(range(4), 2)
            units.append(
                [
                    (marked(first, [0, 1]), marked(its, held[:1])),
                    (marked(second, [2, 3]), marked(others, held[1:])),
                ]
            )
        for unit in ElementTree.fromstring(self.carried("a.xlf", xliff(*units))).iter("unit"):
            codes = [code for target in unit.iter("target") for code in target.iter()][1:]
            self.assertEqual(
                sorted(code.get("id") for code in codes if code.get("id")), list("0123")
            )
            for end in (code for code in codes if code.tag in ("ec", "em")):
                starts = [
                    c.tag for c in codes[: codes.index(end)] if c.get("id") == end.get("startRef")
                ]
                self.assertEqual(starts, ["s" + end.tag[1]])

    def test_codes_that_cannot_be_reordered_are_not(self):
        source = 'The <pc id="1" canReorder="firstNo">baker</pc> sells the '
        source += '<pc id="2" canReorder="no">boat</pc>.'
        output = self.carried("a.xlf", xliff([(source, "Das Boot verkauft der Bäcker.")]))
        self.assertEqual(re.findall(r'pc id="(\d)"', output), list("1212"))


@needs_data
@release_only
class EurLex(AlignerTest):
    @staticmethod
    def elements(line):
        """But for those around the whole line, or around no word."""
        root = ElementTree.fromstring(f"<line>{line}</line>")
        texts = ((g.get("id"), "".join(g.itertext()).strip()) for g in root.iter("g"))
        return Counter(
            e for e in texts if re.search(r"\w", e[1]) and e[1] != "".join(root.itertext()).strip()
        )

    def test_codes_that_people_placed(self):
        folder = DATA / "markup" / "eurlex"
        for language, least in ("de", 0.92), ("fr", 0.895):
            gold = lines_of(gzip.decompress((folder / f"{language}.txt.gz").read_bytes()).decode())
            plain = self.write("plain.txt", "".join(TAG.sub("", line) + "\n" for line in gold))
            output, messages = self.call("transfer", folder / "en.txt.gz", plain)
            missed = [
                self.elements(a) - self.elements(b)
                for a, b in zip(gold, lines_of(output), strict=True)
            ]
            total = sum(self.elements(line).total() for line in gold)
            self.assertGreaterEqual(1 - sum(each.total() for each in missed) / total, least)
            wrong = {number for number, each in enumerate(missed, 1) if each}
            reported = set(map(int, re.findall(r"line (\d+): no sure place", messages)))
            self.assertGreaterEqual(len(wrong & reported), len(wrong) / 2)
            self.assertLess(len(reported), len(gold) / 20)

"""transfer."""

import gzip
import json
import random
import re
import subprocess
from statistics import mean
from xml.etree import ElementTree

from aligner_harness import PAIRS, AlignerTest, bitext, lines_of, tmx
from harness import DATA, needs_data, release_only

TAG = re.compile(r"<[^<>]*>")
TARGET = "La casa blanca es vieja ."


class Transfer(AlignerTest):
    def setUp(self):
        super().setUp()
        self.model = "--model", self.train_sample()

    def carried(self, *pairs):
        return lines_of(self.output("transfer", "-", *self.model, stdin=bitext(pairs)))

    def test_each_kind_of_tag(self):
        cases = {
            "The <b>white</b> <b>house</b> is old .": "La <b>casa</b> <b>blanca</b> es vieja .",
            "The <a href='x>y'><I>white</i> house</a> is old .": (
                "La <a href='x>y'>casa <I>blanca</i></a> es vieja ."
            ),
            "<p>The white house<br> is old .</p><hr/>": "<p>La casa blanca<br> es vieja .</p><hr/>",
            "The white house is <!-- x -->old .": "La casa blanca es <!-- x -->vieja .",
            "The white house is old . a<b and c>d": TARGET,
        }
        self.assertEqual(self.carried(*((source, TARGET) for source in cases)), [*cases.values()])

    def test_the_targets_own_tags_are_not_doubled(self):
        whole = [
            ('The <a href="/en">dog</a> sleeps .', 'El <A href="/es">perro</A> duerme .'),
            ('The <img alt="dog"> dog<br> sleeps .', 'El <img alt="perro"/> perro<br/> duerme .'),
        ]
        self.assertEqual(self.carried(*whole), [target for _, target in whole])
        source = "The <b>white</b> house is <b>old</b> ."
        halves = "La casa blanca es <b>vieja</b> .", "La casa <b>blanca</b> es vieja ."
        self.assertEqual(
            self.carried(*((source, half) for half in halves)),
            ["La casa <b>blanca</b> es <b>vieja</b> ."] * 2,
        )
        note = 'La casa {}blanca{} es vieja <a href="#note">1</a> .'
        self.assertEqual(
            self.carried(('The <a href="/w">white</a> house is old .', note.format("", ""))),
            [note.format('<a href="/w">', "</a>")],
        )
        code = 'x="1">&lt;b></bpt>{}<ept i="{}">&lt;/b></ept>'
        for source, target in (
            ('<bpt i="1" ' + code.format("dog", 1), '<bpt i="2" ' + code.format("perro", 2)),
            ('<g id="1" ctype="b">dog</g><x id="2"/>', '<g id="1">perro</g><x id="2" />'),
        ):
            memory = self.write("a.tmx", tmx({"en": "The " + source, "es": "El " + target}))
            self.assertEqual(self.output("transfer", memory, *self.model), self.read(memory))

    def test_a_tag_without_a_place_is_kept_and_reported(self):
        pairs = bitext(
            [("The house <u>xyzzy</u> is old .", "La casa es vieja ."), ("<b>a</b>", "")]
        )
        output, messages = self.call("transfer", "-", *self.model, stdin=pairs)
        self.assertEqual(
            [TAG.findall(line) for line in lines_of(output)], [["<u>", "</u>"], ["<b>", "</b>"]]
        )
        self.assertIn("line 1: no sure place for <u>", messages)

    def test_any_markup_comes_back_well_formed_around_the_same_text(self):
        dice = random.Random(1)

        def marked(text, name):
            if dice.random() < 0.2 or len(name) > 4:
                return text
            first, last = sorted(dice.choices(range(len(text) + 1), k=2))
            inside, rest = marked(text[first:last], name + "a"), marked(text[last:], name + "b")
            return f'{text[:first]}<{name} n="1">{inside}</{name}><{name}x/>{rest}'

        def parents(line):
            tree = ElementTree.fromstring(f"<r>{line}</r>")
            return sorted((child.tag, parent.tag) for parent in tree.iter() for child in parent)

        pairs = [(marked(a, "t"), dice.choice([b, b, f"<q>{b}</q> ¡x!  y"])) for a, b in PAIRS * 8]
        for (source, target), line in zip(pairs, self.carried(*pairs), strict=True):
            self.assertEqual(re.sub("</?t[^<>]*>", "", line), target)
            parents(line)
            self.assertEqual(parents(re.sub("</?q>", "", line)), parents(source))

    def test_a_pipe_is_answered_line_by_line(self):
        command = self.command("transfer", "-", "-q", *self.model)
        with subprocess.Popen(
            command, cwd=self.folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        ) as child:
            for _ in range(2):
                print("the <b>house</b> ||| la casa", file=child.stdin, flush=True)
                self.assertEqual(child.stdout.readline(), "la <b>casa</b>\n")
            child.stdin.close()

    def test_codes_go_back_into_their_file(self):
        bold = '<bpt i="1">&lt;b></bpt>', '<ept i="1">&lt;/b></ept>'
        files = {
            "a.tmx": (
                '<tmx><header srclang="en"/><body>\n<tu><tuv xml:lang="es"><seg>{}</seg></tuv>'
                '<tuv xml:lang="en"><seg>{}</seg></tuv></tu><!-- x -->\n<tu/></body></tmx>',
                bold,
            ),
            "b.xlf": (
                '<xliff><file source-language="en" target-language="es"><trans-unit id="1">'
                '<target state="needs-review-translation">{}</target><source>{}</source>'
                '</trans-unit><trans-unit id="2"><source>New</source><target/></trans-unit>'
                "</file></xliff>",
                ('<g id="1">', "</g>"),
            ),
            "c.xlf": (
                '<xliff version="2.0" srcLang="en" trgLang="es"><file><unit id="1"><segment>'
                "<target>{}</target><source>{}</source></segment></unit></file></xliff>",
                ('<sc id="1"/>', '<ec startRef="1"/>'),
            ),
        }
        for name, (frame, (start, end)) in files.items():
            source = f"The {start}white{end} house &amp; the dog"
            self.write(name, frame.format("La casa bl&#97;nca &amp; el perro", source))
            expected = frame.format(f"La casa {start}bl&#97;nca{end} &amp; el perro", source)
            self.assertEqual(self.output("transfer", name, *self.model), expected)
            self.assertEqual(
                self.output("transfer", self.write(name, expected), *self.model), expected
            )
        self.assert_refused(
            ["transfer", "a.tmx", *self.model, "-o", "x.xlf"], "extension", status=2
        )

    def test_labelled_spans(self):
        spans = [{"start": 4, "end": 15, "label": "THING", "text": "white house"}, [4, 9, "COLOUR"]]
        line = {"id": 7, "source": "The white house is old.", "target": "¡La casa blanca es vieja!"}
        name = self.write("a.jsonl", json.dumps(line | {"spans": spans}))
        carried = json.loads(self.output("transfer", name, *self.model))
        thing = {"start": 4, "end": 15, "label": "THING", "text": "casa blanca", "sure": True}
        self.assertEqual(
            carried, line | {"spans": spans, "target_spans": [thing, [9, 15, "COLOUR"]]}
        )
        self.write(name, json.dumps(line | {"spans": [[0, 99, "X"]]}))
        self.assert_refused(["transfer", name, *self.model], "line 1", "23 characters")
        self.write(name, json.dumps(line | {"id": 2**70 + 1}))
        self.assert_refused(["transfer", name, *self.model], "line 1", "quotation marks")


@needs_data
@release_only
class Accuracy(AlignerTest):
    def percent_exact(self, folder):
        """A phrase of up to four words in each pair, whose gold links stay within one stretch."""

        def bold(words, first, last):
            return " ".join(
                [*words[:first], f"<b>{' '.join(words[first : last + 1])}</b>", *words[last + 1 :]]
            )

        text = gzip.decompress((folder / "bitext.txt.gz").read_bytes()).decode()
        dice, pairs, expected = random.Random(1), [], []
        for line, gold in zip(
            lines_of(text), lines_of((folder / "gold.txt").read_text()), strict=False
        ):
            source, target = (side.split(" ") for side in line.split(" ||| "))
            links = [(int(i), int(j)) for i, j in re.findall(r"(\d+)-(\d+)", gold)]
            ends = sorted({i for i, _ in links if len(source[i]) > 3 and source[i].isalpha()})
            choices = []
            for first, last in ((a, b) for a in ends for b in ends if 0 <= b - a < 4):
                reached = [j for i, j in links if first <= i <= last]
                if all(first <= i <= last for i, j in links if min(reached) <= j <= max(reached)):
                    choices.append((first, last, min(reached), max(reached)))
            if choices and not re.search("[<>&]", line):
                first, last, low, high = dice.choice(choices)
                pairs.append((bold(source, first, last), " ".join(target)))
                expected.append(bold(target, low, high))
        self.call("train", folder / "bitext.txt.gz", "-o", "m.model")
        found = lines_of(self.output("transfer", "-", "-m", "m.model", stdin=bitext(pairs)))
        return 100 * mean(a == b for a, b in zip(found, expected, strict=True))

    def test_spans_of_xl_wa(self):
        figures = [self.percent_exact(folder) for folder in sorted(DATA.glob("align/xlwa-*"))]
        print([round(figure, 1) for figure in figures])
        self.assertGreaterEqual(mean(figures), 87.2)

"""`sentences`: pairing files, the beads, and their formats."""

import csv
import io
import random
import shutil
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import bead_sets
from aligner_harness import AlignerTest, bitext, lines_of
from harness import CORPORA, needs_data, release_only

FOLDERS = [CORPORA / "documents" / language for language in ("en", "es")]


def invented(count, seed=1):
    """Sentences and their translations, in two scripts that share no letter."""
    chance = random.Random(seed)
    words = [
        ["".join(chance.choices(letters, k=chance.randint(2, 8))) for _ in range(600)]
        for letters in ("abcdefghiklmnop", "абвгдежзиклмноп")
    ]
    weights = [1 / rank for rank in range(2, 602)]
    texts = [chance.choices(range(600), weights, k=chance.randint(3, 25)) for _ in range(count)]
    return [
        [" ".join(side[word] for word in text).capitalize() + "." for text in texts]
        for side in words
    ]


class Sentences(AlignerTest):
    def beads(self, source, target, *options):
        files = self.write("a", "\n".join(source)), self.write("b", "\n".join(target))
        return self.json_lines("sentences", *files, "--sentence-per-line", *options)

    def test_beads_are_found_past_a_missing_chapter_with_any_number_of_threads(self):
        source, target = invented(1500)
        target[20:22] = [" ".join(target[20:22])]
        del target[599:1099]
        beads = self.beads(source, target, "--threads=1")
        expected = {((n,), (n,)) for n in range(20)} | {((20, 21), (20,))}
        expected |= {((n,), (n - 1,)) for n in range(22, 600)}
        expected |= {((n,), ()) for n in range(600, 1100)}
        expected |= {((n,), (n - 501,)) for n in range(1100, 1500)}
        self.assertEqual({bead_sets.key_of(bead)[1:] for bead in beads}, expected)
        self.assertEqual(self.beads(source, target, "--threads=3"), beads)

    def test_every_line_is_in_one_bead(self):
        chance = random.Random(2)
        for _ in range(20):
            sides = [
                [
                    chance.choice([line] * 6 + ["", "?", line * 30])
                    for line in side
                    if chance.random() < 0.8
                ]
                + ["."]
                for side in invented(chance.choice([0, 1, 3, 40]))
            ]
            beads = self.beads(*sides)
            for name, lines in zip(bead_sets.SIDES, sides, strict=True):
                found = [line for bead in beads for line in bead[f"{name}_sentences"]]
                self.assertEqual(sorted(found), list(range(len(lines))))
                for bead in beads:
                    own = [lines[line] for line in bead[f"{name}_sentences"]]
                    self.assertEqual(bead[name], " ".join(own))

    def test_unrelated_documents_give_no_pairs(self):
        source, target = invented(400)
        files = self.write("a", " ".join(source[:200])), self.write("b", " ".join(target[200:]))
        self.assert_refused(
            ["sentences", *files, "-o", self.write("memory.tsv", "a\tb\n")],
            "found no pair",
            "left out, in unrelated documents: 200 source, 200 target",
        )
        self.assertEqual(self.read("memory.tsv"), "a\tb\n")

    @release_only
    def test_long_texts_are_given_up_unless_they_share_a_part(self):
        source, target = invented(2600)
        others = target[1300:]
        self.assertFalse(
            any(b["source"] and b["target"] for b in self.beads(source[:1300], others))
        )
        others[600:750] = target[600:750]
        keys = {bead_sets.key_of(bead)[1:] for bead in self.beads(source[:1300], others)}
        self.assertLessEqual({((n,), (n,)) for n in range(605, 745)}, keys)

    def test_thai_sentences_in_one_bead_keep_their_space(self):
        source, target = invented(40)
        letters = str.maketrans("абвгдежзиклмноп", "กขคงจชดตทนบปพมย", ".")
        target = [sentence.lower().translate(letters) for sentence in target]
        source[20:22] = [" ".join(source[20:22])]
        self.assertEqual(self.beads(source, target)[20]["target"], " ".join(target[20:22]))

    def test_short_texts_that_are_shuffled_or_unrelated_give_no_sure_pair(self):
        def sure(*sides):
            beads = self.beads(*sides)
            return [b for b in beads if b["source"] and b["target"] and b["probability"] > 0.9]

        for seed in range(8):
            source, target = invented(40, seed)
            self.assertGreater(len(sure(source, target)), 35)
            self.assertEqual(sure(source[:8], target[-8:]), [])
            self.assertEqual(sure(source, random.Random(seed).sample(target, 40)), [])

    def test_a_bitext_holds_only_distinct_translations(self):
        source, target = invented(30)
        useless = {
            "repeats": (source[0].replace(" ", "\xa0", 1), target[0]),
            "untranslated copies": ("ISO 9001: Quality", "ISO 9001 : Quality"),
            "without letters": ("1.5", "1,5"),
            "in lines of contents": ("Safety . . . . . . . 2", "Защита . . . . . . . 3"),
        }
        pairs = list(zip(source, target, strict=True))
        for place, pair in zip((25, 20, 15, 10), useless.values(), strict=True):
            pairs.insert(place, pair)
        beads = self.beads(*zip(*pairs, strict=True))
        reasons = {b["reason"]: (b["source"], b["target"]) for b in beads if "reason" in b}
        self.assertEqual(reasons, useless)
        output, messages = self.call("sentences", "a", "b")
        self.assertEqual(output, bitext(zip(source, target, strict=True)))
        for reason in useless:
            self.assertIn(f"left out, {reason}: 1 source, 1 target", messages)
        self.assertEqual(self.output("sentences", "a", "b", "--keep-all"), bitext(pairs))

    def test_no_pair_is_too_long_for_the_other_commands(self):
        source, target = invented(30)
        source[9], target[9] = "a, " * 4001, "б, " * 4001
        self.beads(source, target)
        _, messages = self.call("sentences", "a", "b", "--sentence-per-line", "-o", "a.csv")
        self.assertIn("too long for a bitext: 1 source", messages)
        self.assertEqual(len(self.json_lines("align", "a.csv")), 29)

    def test_in_a_folder_every_file_is_read_or_named(self):
        for folder, name in zip(FOLDERS, ("a", "b"), strict=True):
            (self.folder / name).mkdir()
            (self.folder / name / "linked").symlink_to(folder)
            (self.folder / name / "circle").symlink_to(self.folder)
            for file in "bad.docx", "page.rst", "picture.jpg":
                self.write(f"{name}/{file}", "x")
        output, messages = self.call("sentences", "a", "b")
        self.assertEqual(output, self.output("sentences", *FOLDERS))
        for name in "a/bad.docx", "a/page.rst", "b/picture.jpg":
            self.assertRegex(messages, f"{name}: .*passed over")

    def test_a_code_in_one_name_alone_is_no_language(self):
        files = self.write("guide.txt", "One."), self.write("guide_MT.txt", "Uno.")
        command = ["sentences", *files, "--source-language=en", "--format=tmx"]
        self.assert_refused(command, "--target-language", status=2)

    def test_what_is_known_settles_a_short_document(self):
        source, target = ["Aaa bbb.", "Ccc ddd.", "Eee fff."], ["Ттт ууу.", "Ффф ххх."]
        for first, words in [(0, "aaa bbb ccc ddd"), (1, "ccc ddd eee fff")]:
            pairs = list(zip(words.split(), ["ттт", "ууу", "ффф", "ххх"], strict=True))
            seeds = self.write("seeds.tsv", "".join(f"{a}\t{b}\n" for a, b in pairs))
            self.call("train", seeds, "-o", "known.model")
            for option in (["--seed-dictionary", seeds], ["--model", "known.model"]):
                beads = self.beads(source, target, *option)
                paired = {n: bead["target"] for bead in beads for n in bead["source_sentences"]}
                self.assertEqual([paired[first], paired[first + 1]], target)

    def test_paragraphs_and_times_decide_where_words_cannot(self):
        chance = random.Random(3)

        def sentence(letters, length=40):
            return "".join(chance.choices(letters, k=length)).capitalize() + "."

        shapes = chance.choices([(1, 1), (1, 1), (2, 1), (1, 2)], k=24)
        sides = [
            [
                " ".join(
                    sentence(letters, 20 * (1 + n % 5) // shape[side]) for _ in range(shape[side])
                )
                for n, shape in enumerate(shapes)
            ]
            for side, letters in enumerate(["abcdefgh", "абвгдежз"])
        ]
        files = self.write("a", "\n\n".join(sides[0])), self.write("b", "\n\n".join(sides[1]))
        self.assertEqual(self.output("sentences", *files), bitext(zip(*sides, strict=True)))

        def subtitles(letters, seconds):
            return "".join(
                f"00:00:{n:02},000 --> 00:00:{n + 2:02},000\n{sentence(letters)}\n\n"
                for n in seconds
            )

        self.write("a.srt", subtitles("abcdefgh", range(0, 57, 3)))
        self.write("b.srt", subtitles("абвгдежз", [n for n in range(0, 57, 3) if n != 15]))
        beads = self.json_lines("sentences", "a.srt", "b.srt")
        last = {bead["source_sentences"][-1]: bead["target_sentences"] for bead in beads}
        self.assertEqual([last[n] for n in range(19) if n != 5], [[n] for n in range(18)])

    def test_every_bitext_format_holds_the_same_pairs_and_reads_back(self):
        beads = [bead for bead in self.json_lines("sentences", *FOLDERS) if all(bead.values())]
        pairs = [[bead["source"], bead["target"]] for bead in beads]
        for name in ("a.tmx", "a.csv", "a.tsv", "a.txt"):
            _, messages = self.call("sentences", *FOLDERS, "-o", name)
            self.assertIn("left out, without a translation: 1 source, 0 target", messages)
            read = self.json_lines("align", name, "--tokenize")
            self.assertEqual(len(read), len(pairs))
            self.assertEqual(self.first_translations(name)["water"], "agua")
        self.assertEqual([line.split("\t") for line in lines_of(self.read("a.tsv"))], pairs)
        rows = [
            [*pair, bead["document"], f"{bead['probability']:.4f}"]
            for pair, bead in zip(pairs, beads, strict=True)
        ]
        self.assertEqual(list(csv.reader(io.StringIO(self.read("a.csv"))))[1:], rows)
        units = ElementTree.parse(self.folder / "a.tmx").iter("tu")
        self.assertEqual(
            [[e.text for e in (*unit.iter("seg"), *unit.iter("prop"))] for unit in units], rows
        )

    def test_files_pair_by_their_paths(self):
        for source, target in [
            ("a/how-to.en.md", "b/how-to.pt_BR.md"),
            ("a/sub/letter_en.txt", "b/sub/letter_pt-BR.text"),
            ("a/alone.en.txt", "b/other.pt_BR.txt"),
        ]:
            for name, folder in zip((source, target), FOLDERS, strict=True):
                (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(
                    folder / ("garden.md" if "md" in name else "letter.txt"), self.folder / name
                )
        self.write("a/old.doc", "x")
        self.write("a/~$how-to.en.docx", "locked")
        memory, messages = self.call("sentences", "a", "b", "--format=tmx")
        names = {
            prop.text for prop in ElementTree.fromstring(memory).findall(".//*[@type='x-document']")
        }
        self.assertEqual(names, {"how-to.en.md", "sub/letter_en.txt"})
        self.assertIn('xml:lang="pt-BR"', memory)
        for phrase in (
            "a/alone.en.txt: passed over",
            "b/other.pt_BR.txt: passed over",
            "save it as DOCX",
        ):
            self.assertIn(phrase, messages)

        self.shell("cp -r b/* a")
        languages = ["--source-language=en", "--target-language=pt-BR"]
        self.assertEqual(self.output("sentences", "a", "a", *languages, "--format=tmx"), memory)

    def test_wrong_requests(self):
        source, target = self.write("a.txt", "One."), self.write("b.txt", "Uno.")
        both = ["sentences", source, target]
        self.assert_refused([*both, "-o", "a.tmx"], "--source-language", status=2)
        self.assert_refused([*both, "-o", "a.docx"], ".tmx", status=2)
        self.assert_refused(["sentences", source, FOLDERS[0]], "two documents or two folders")
        shutil.copytree(FOLDERS[0], self.folder / "en")
        self.assert_refused(["sentences", "en", FOLDERS[1], "-o", "en/letter.txt"], "overwrite")
        model = ["--model", self.train_sample()]
        self.assert_refused(["sentences", *FOLDERS[::-1], *model], "--swapped")
        self.call("sentences", *FOLDERS[::-1], *model, "--swapped")

    def test_a_languages_name_is_written_as_its_code(self):
        names = "--source-language=English", "--target-language=Español"
        self.call("sentences", *FOLDERS, *names, "-o", "named.tmx")
        self.call("sentences", *FOLDERS, "-o", "coded.tmx")
        self.assertEqual(self.read("named.tmx"), self.read("coded.tmx"))

    @release_only
    def test_a_long_book_stays_within_its_memory(self):
        source, target = invented(40_000)
        files = self.write("a", "\n".join(source)), self.write("b", "\n".join(target))
        output, peak = self.measured("sentences", *files, "--memory=128M")
        self.assertGreater(output.count("\n"), 39_900)
        self.assertLess(peak, 128 << 20)
        self.assert_refused(["sentences", *files, "--memory=64M"], "--memory 64M")


@needs_data
@release_only
class Accuracy(AlignerTest):
    def align(self, documents):
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        return self.json_lines(*bead_sets.write_set(documents, folder))

    def test_the_gold_sets(self):
        for name, least in zip(bead_sets.SETS, [92.8, 95, 93.4, 93.9, 92], strict=True):
            with self.subTest(name):
                documents = bead_sets.read_set(name)
                beads = self.align(documents)
                self.assertGreaterEqual(bead_sets.strict_f1(documents, beads), least)
                self.assertGreaterEqual(bead_sets.sure_precision(documents, beads), 94)

    def test_missing_parts(self):
        documents = bead_sets.read_set("mac-dev")
        for side, cut in [(0, "preface"), (1, "chapter"), (1, "last 40%")]:
            f1, alone = bead_sets.with_cut(documents, side, cut, self.align)
            self.assertGreaterEqual(f1, 91)
            self.assertGreaterEqual(alone, 95)

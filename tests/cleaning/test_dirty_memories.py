"""Copies, templates, shifted lines and changed numbers."""

import gzip
import random
import re
import shlex
from statistics import mean

import gold_sets
from aligner_harness import AlignerTest, bitext, lines_of
from generated import generated_lines
from harness import DATA, needs_data, release_only
from memories import memory, shifted


class Cleaning(AlignerTest):
    def reasons(self, pairs):
        """For each pair, why it is rejected, or None."""
        self.call(
            "score", self.write("a.tsv", bitext(pairs, "\t")), "--tokenize", "--rejected=out.tsv"
        )
        rows = (line.split("\t") for line in lines_of(self.read("out.tsv")))
        found = {int(row[0]): row[2] for row in rows}
        return [found.get(number) for number in range(1, len(pairs) + 1)]


class Noise(Cleaning):
    def test_copies_are_rejected_and_change_nothing_else(self):
        clean = memory(300)
        copies = [(source, source) for source, _ in memory(500, seed=2)]
        self.assertEqual(self.reasons(copies + clean), ["untranslated"] * 500 + [None] * 300)
        self.assertEqual(
            self.align("-", "--tokenize", "--format=tokens", stdin=bitext(clean + copies))[:300],
            self.align("-", "--tokenize", "--format=tokens", stdin=bitext(clean)),
        )

    def test_a_text_is_still_aligned_with_itself(self):
        pairs = [(source, source) for source, _ in memory(30)]
        for (source, _), line in zip(pairs, self.align("-", stdin=bitext(pairs)), strict=True):
            self.assertEqual(line.split(), [f"{n}-{n}" for n in range(len(source.split()))])

    def test_only_translations_make_entries(self):
        pairs = [
            (s.replace("today", "Debian"), t.replace("heute", "Debian")) for s, t in memory(400)
        ]
        pairs += [(source, source) for source, _ in memory(400, seed=2)]
        pairs += [
            (f"{a} {b} See Section 2.", f"{a} {b} See Abschnitt 2.")
            for (a, _), (b, _) in zip(memory(9, 3), memory(9, 4), strict=True)
        ]
        entries = {
            (e["source"], e["target"]) for e in self.entries(self.write("a.txt", bitext(pairs)))
        }
        self.assertEqual({a for a, b in entries if a == b}, {"Debian"})
        self.assertIn(("valve", "Ventil"), entries)

    def test_a_cut_target_is_incomplete_and_rare_words_are_no_noise(self):
        pairs = memory(400)
        source, target = max(pairs, key=lambda pair: len(pair[0]))
        odd = {
            (source, " ".join(target.split()[:7])): "incomplete",
            ("Nullable", "Leerwertfähig"): None,
            ("XZ-PQ boat", "XZ-PQ-Boot"): None,
            ("The baker sells the boat.", "Ils mangent chaque matin ensemble."): "unrelated",
        }
        self.assertEqual(self.reasons([*pairs, *odd]), [None] * 400 + [*odd.values()])

    def test_numbers_are_compared_by_value(self):
        same = """1,200|1.200 1,234,567.5|1_234_567,5 1.50|1,5 12,34,567|1234567 3_million|3.000.000
            3_million|300万 1.5_billion|1500_Millionen 10_feet|3_Meter 60_mph|100_km/h 212_°F|100_°C
            1.5_km|1500_m 90_minutes|1,5_h 3_p.m.|15_Uhr 3:00|15:00 '99|1999 3/12/2020|12.03.2020
            7|sieben 15|١٥ 0.5|50_% .5_mm|0,5_mm 2_GB|2000_MB"""
        different = """10|1000 1.5|15 5|50 10|10,000 2.5_mg|2_mg 50_mg|500_mg 3_euros|15_Euro
            10_feet|7_Meter 10_cats|3_Meter 3_million|30_Millionen 1,200|1.300 2019|2020
            5_mg|5000_mg 2_hours|120_Stunden 10_%|0,1_% 10_feet|3_Fuß 10_in_all|25_insgesamt
            3_million|3000_Millionen 10_or_20|20_oder_20"""
        cases = dict.fromkeys(same.split()) | dict.fromkeys(different.split(), "numbers differ")
        frames = (
            "The baker sells the red boat {} today.",
            "Der Bäcker verkauft das rote Boot {} heute.",
        )
        pairs = [map(str.format, frames, case.replace("_", " ").split("|")) for case in cases]
        found = self.reasons([*map(tuple, pairs), *memory(300)])
        self.assertEqual(dict(zip(cases, found, strict=False)), cases)


class Shifts(AlignerTest):
    def files(self, pairs):
        return [
            self.write(name, "".join(f"{pair[side]}\n" for pair in pairs))
            for side, name in enumerate(("a.en", "a.de"))
        ]

    def test_a_shifted_stretch_is_named_and_teaches_nothing(self):
        dice = random.Random(1)
        for seed in range(6):
            pairs = [line[:-1].split(" ||| ") for line in generated_lines(900, seed)]
            self.assertEqual(self.call("align", "-q", *self.files(pairs))[1], "")
            first, offset = dice.randint(50, 400), dice.choice([-40, -2, -1, 1, 3, 16])
            files = self.files(shifted(pairs, first, first + 300, offset))
            output, warning = self.call("dictionary", "-q", "--min-count=1", *files)
            start, end, lines, way = re.search(
                r"line (\d+) to (\d+).* (\d+) lines? (up|down)", warning
            ).groups()
            self.assertAlmostEqual(int(start), first, delta=15 + abs(offset))
            self.assertAlmostEqual(int(end), first + 300, delta=15 + abs(offset))
            self.assertEqual(int(lines) * (1 if way == "down" else -1), offset)
            counts = {row.split("\t")[0] for row in lines_of(output)[1:]}
            outside = {
                word
                for source, _ in pairs[: first + 25] + pairs[first + 275 :]
                for word in source.split()
            }
            self.assertLessEqual(counts, outside)

    def test_the_command_in_the_warning_repairs_it(self):
        pairs = [tuple(line[:-1].split(" ||| ")) for line in generated_lines(600)]
        files = self.files(shifted(pairs, 200, 600, 1))
        for command in "align", "score", "terms":
            warning = self.call(command, "-q", *files)[1]
            self.assertIn("shifted 1 line down", warning)
        self.call(*shlex.split(warning.split("run: interlin-align")[1]))
        repaired = {tuple(line.split("\t")) for line in lines_of(self.read("repaired.tsv"))}
        self.assertGreater(len(repaired & set(pairs)), 590)


@needs_data
@release_only
class RealMemories(Cleaning):
    def test_a_half_translated_book(self):
        folder = DATA / "memories" / "handbook-en-ja"
        scores = self.output("score", folder / "bitext.tsv.gz", "--tokenize").split()
        kinds = list(zip((folder / "gold.txt").read_text().split(), scores, strict=True))
        kept = {
            kind: mean(float(s) >= 0.5 for k, s in kinds if k == kind)
            for kind in ("right", "untranslated")
        }
        self.assertGreaterEqual(kept["right"], 0.99)
        self.assertLessEqual(kept["untranslated"], 0.005)

    def test_a_template_with_translated_names(self):
        pairs, gold = gold_sets.load("xlwa-en-es")
        names = map(gold_sets.invented_name, range(30_000))
        frames = "you are now in the section called", "ahora está usted en la sección llamada"
        notices = [[f"{frame} {next(names)} ." for frame in frames] for _ in range(15_000)]
        corpus = gold_sets.GoldSet(pairs + notices, gold)
        self.assertLessEqual(corpus.error_rate(self.align("-", stdin=corpus.text())), 12.9)

    def test_targets_that_are_cut_in_half(self):
        pairs = gold_sets.load("bible-en-es").pairs
        cut = set([n for n, (_, target) in enumerate(pairs) if len(target.split()) >= 8][::10])
        for number in cut:
            words = pairs[number][1].split()
            pairs[number][1] = " ".join(words[: len(words) // 2])
        kept = [
            float(score) >= 0.5 for score in self.output("score", "-", stdin=bitext(pairs)).split()
        ]
        self.assertLessEqual(mean(kept[n] for n in cut), 0.2)
        self.assertGreaterEqual(mean(k for n, k in enumerate(kept) if n not in cut), 0.99)

    def test_short_pairs_of_a_catalogue(self):
        text = gzip.decompress((DATA / "terms" / "en-de" / "bitext.tsv.gz").read_bytes()).decode()
        pairs = [line.split("\t") for line in lines_of(text)]
        reasons = zip(pairs, self.reasons(pairs), strict=True)
        doubted = [
            p for p, why in reasons if why in ("unrelated", "incomplete") and len(p[0].split()) <= 4
        ]
        self.assertLessEqual(len(doubted), 40)

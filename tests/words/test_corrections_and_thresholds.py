"""What a person can tell the aligner: corrections, a threshold, and which way round a model is."""

import re
import subprocess

from aligner_harness import PAIRS, SAMPLE, TEXT, AlignerTest, bitext, links_of

SWAPPED = bitext(pair[::-1] for pair in PAIRS)
ODD = "The house is small . ||| La casa es pequeña . ||| 0-1 1-1 3-3 2?2\n"


class Corrections(AlignerTest):
    def test_a_corrected_pair_comes_back_as_given_and_stays_in_the_model(self):
        for text in ODD, f"\ufeff\r\nunit 7 ||| {ODD.upper().rstrip()}\r\n\r\n":
            found = self.align(SAMPLE, "--corrections", self.write("c", text), "--save-model", "m")
            self.assertEqual(found[0], "0-1 1-1 3-3")
        self.assertEqual(self.align(SAMPLE, "--model", "m"), found)
        self.assertEqual(self.align(SAMPLE, "--continue", "m")[0], found[0])
        self.assertEqual(self.align("-", "-m", "m", "--swapped", stdin=SWAPPED)[0], "1-0 1-1 3-3")

    def test_those_found_in_the_bitext_are_counted(self):
        other = "A tall tree ||| Un árbol alto ||| 0-0\n"
        _, messages = self.call("align", SAMPLE, "--corrections", self.write("c", ODD + other))
        self.assertIn("corrected pairs: 2; found in the bitext: 1", messages)
        self.assert_refused(["align", SAMPLE, "--corrections", self.write("c", other)], "none")

    def test_the_last_correction_of_a_pair_holds(self):
        given = self.write("c", ODD + ODD.replace("0-1 1-1 3-3 2?2", ""))
        self.assertEqual(self.align(SAMPLE, "--corrections", given)[0], "")

    def test_a_convention_carries_over_to_other_pairs(self):
        def stops_linked(lines):
            return [
                (len(s.split()) - 1, len(t.split()) - 1) in links_of(line)
                for (s, t), line in zip(PAIRS, lines, strict=True)
                if s.endswith(".")
            ]

        plain = self.align(SAMPLE)
        lines = [
            f"{s} ||| {t} ||| {line.rpartition(' ')[0]}\n"
            for (s, t), line in zip(PAIRS, plain, strict=True)
        ]
        taught = self.align(SAMPLE, "--corrections", self.write("c", "".join(lines[::2])))
        self.assertTrue(all(stops_linked(plain)))
        self.assertFalse(any(stops_linked(taught)))

    def test_over_subword_pieces(self):
        pieces = self.write("pieces", re.sub(r"(\w{3})(\w{2,})", r"\1@@ \2", TEXT))
        line = "The hou@@ se is sma@@ ll . ||| La casa es peq@@ ueña . ||| 1-3 1-4 2-3 2-4\n"
        found = self.align(pieces, "--subwords=bpe", "--corrections", self.write("c", line))
        self.assertEqual(found[0], "1-3 1-4 2-3 2-4")

    def test_bad_files_are_refused(self):
        for text, phrase in [
            ("0-0 1-1\n", "source ||| target ||| links"),
            (TEXT, "where a link was expected"),
            (ODD + "a ||| b ||| 0?1\n", "0-1 does not fit"),
            ("\n", "no corrected pairs"),
        ]:
            self.assert_refused(["align", SAMPLE, "--corrections", self.write("c", text)], phrase)
        self.assert_refused(["align", SAMPLE, "--corrections=c", "-o", "c"], "would overwrite")


class Threshold(AlignerTest):
    def test_is_a_floor_for_every_link(self):
        text = TEXT + "The old cat of mine sleeps here . ||| Gato duerme en el viejo .\n"
        before = None
        for threshold in 0.05, 0.4, 0.6, 0.9, 0.99:
            records = self.json_lines("align", "-", "--threshold", threshold, stdin=text)
            found = {
                (r["line"], k["source"], k["target"]): k["probability"]
                for r in records
                for k in r["links"]
            }
            self.assertGreaterEqual(min(found.values()), threshold)
            self.assertLessEqual(found.items(), (before or found).items())
            before = found


class SwappedSides(AlignerTest):
    def test_are_refused_by_name(self):
        model, swapped = self.train_sample(), self.write("swapped.txt", SWAPPED)
        for command in ["align", "--model"], ["align", "--continue"], ["dictionary", "--model"]:
            self.assert_refused([*command, model, swapped, "-o", "out"], "are swapped", "--swapped")
            self.assertFalse((self.folder / "out").exists())
        self.assert_refused(["align", SAMPLE, "-m", model, "--swapped"], "are swapped")

    def test_a_model_turned_round_gives_the_mirrored_links(self):
        straight = self.align(SAMPLE, "--save-model", "m")
        turned = self.align("-", "--model", "m", "--swapped", stdin=SWAPPED)
        self.assertEqual(
            [{(j, i) for i, j in links_of(line)} for line in turned], list(map(links_of, straight))
        )

    def test_a_few_swapped_pairs_pass(self):
        mixed = bitext([pair[::-1] for pair in PAIRS[:10]] + PAIRS)
        self.assertEqual(
            len(self.align("-", "-m", self.train_sample(), stdin=mixed)), len(PAIRS) + 10
        )

    def test_a_stream_is_judged_as_it_arrives(self):
        command = self.command("align", "-", "-q", "--model", self.train_sample())
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        with subprocess.Popen(command, cwd=self.folder, encoding="utf-8", **pipes) as process:
            answers = []
            for line in SWAPPED.splitlines()[:3]:
                print(line, file=process.stdin, flush=True)
                answers.append(bool(process.stdout.readline()))
            self.assertEqual(answers, [True, True, False])
            self.assertIn("are swapped", process.stderr.read())

"""A real, small encoder from end to end. It needs PyTorch and a download, so only CI runs it."""

import subprocess
import sys

import interlin
from harness import DATA, ProgramTest, needs_data
from interlin._transformer import Transformer

NAME = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
START = "import sys, _interlin_programs; sys.exit(_interlin_programs.{}())"


class RealEncoder(ProgramTest):
    def run_command(self, *arguments, program="align"):
        command = [sys.executable, "-Bc", START.format(program), *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, cwd=self.folder)

    def test_one_pair_needs_no_corpus(self):
        [pair] = interlin.align(
            [("the green house is old", "la casa verde es vieja")], encoder=NAME
        )
        self.assertEqual(str(pair), "0-0 1-2 2-1 3-3 4-4")

    def test_what_it_cannot_take_gets_no_vector(self):
        long, unknown = Transformer(NAME, 1).encode([["word"] * 600, ["house", "𓀀𓀁", "\u200b"]])
        self.assertEqual(len(long), 0)
        self.assertEqual(unknown.any(axis=1).tolist()[:2], [True, False])

    def test_a_folder_without_a_model(self):
        result = self.run_command("align", self.write("a.txt", "a ||| b"), "--encoder", ".")
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, r"\Ainterlin-align align: .: cannot load the encoder.*\n\Z")

    def test_a_tagger_knows_words_that_it_has_never_seen_and_finds_its_encoder_again(self):
        words = {
            "NOUN": "house dog table river window teacher garden apple",
            "ADJ": "green happy large cold beautiful heavy expensive young",
        }
        corpus = "".join(f"{word}/{tag}\n" for tag, some in words.items() for word in some.split())
        training = ["train", self.write("a.pos", corpus), "--encoder", NAME, "-o", "m.model"]
        self.assertEqual(self.run_command(*training, program="tag").returncode, 0)
        tagging = ["tag", "-m", "m.model", "--sentence-per-line", "--format=word-tag"]
        result = self.run_command(*tagging, self.write("b.txt", "horse\nwarm\n"), program="tag")
        self.assertEqual(result.stdout.split(), ["horse/NOUN", "warm/ADJ"])

    @needs_data
    def test_the_command_beats_the_corpus_alone(self):
        folder = DATA / "align" / "cs-en"
        rates = []
        for options in [], ["--encoder", NAME]:
            result = self.run_command("align", folder / "bitext.txt.gz", "-o", "links", *options)
            self.assertEqual(result.returncode, 0, result.stderr)
            report = self.run_command("evaluate", folder / "gold.txt", "links").stdout
            rates.append(float(report.split()[-1]))
        self.assertLess(rates[1], rates[0] - 3)

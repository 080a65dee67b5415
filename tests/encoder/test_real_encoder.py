"""A real, small encoder from end to end. It needs PyTorch and a download, so only CI runs it."""

import subprocess
import sys

import interlin
from harness import DATA, ProgramTest, needs_data
from interlin._transformer import Transformer

NAME = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
START = "import sys, _interlin_programs; sys.exit(_interlin_programs.align())"


class RealEncoder(ProgramTest):
    def run_command(self, *arguments):
        command = [sys.executable, "-Bc", START, *map(str, arguments)]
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

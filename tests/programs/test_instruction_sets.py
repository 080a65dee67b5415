"""Paths, links and tags are the same under every instruction set."""

import json
import os
import random

from harness import CORPORA, DATA, ProgramTest, needs_data

CAPS = ["avx512", "avx2", "sse4", "scalar"]


def capped(name):
    return os.environ | {"INTERLIN_MAX_ISA": name}


class InstructionSets(ProgramTest):
    def common_output(self, program, *arguments):
        outputs = {self.output(*arguments, program=program, env=capped(cap)) for cap in CAPS}
        self.assertEqual(len(outputs), 1, arguments)
        return outputs.pop()

    def test_tied_paths_go_to_the_first_state(self):
        # Every path has the same probability on paper, and reaches it by other factors.
        weights = [0.3, 0.1, 0.7, 0.11, 0.13, 0.17, 0.19, 0.23, 0.29, 0.31, 0.37]
        row = [weight / sum(weights) for weight in weights]
        model = {
            "states": [f"s{state}" for state in range(len(row))],
            "symbols": ["x", "y"],
            "initial": row,
            "transition": [row] * len(row),
            "emission": [[0.03 / entry, 1 - 0.03 / entry] for entry in row],
        }
        files = self.write("m.json", json.dumps(model)), self.write("x.txt", "x " * 50)
        for method in "viterbi", "posterior":
            path = self.common_output("interlin-hmm", "decode", "--method", method, "-m", *files)
            self.assertEqual(path.split(), ["s0"] * 50)

    def test_links_and_their_probabilities(self):
        lines = (CORPORA / "en-es.txt").read_text().splitlines()
        dice = random.Random(1)
        groups = [dice.sample(lines, dice.randint(1, 7)) for _ in range(200)]
        sides = [zip(*(line.split(" ||| ") for line in group), strict=True) for group in groups]
        self.write("pairs.txt", "".join(" ||| ".join(map(" ".join, s)) + "\n" for s in sides))
        for options in [], ["--links", "union"], ["--variant", "ibm1", "--links", "forward"]:
            self.common_output("interlin-align", "align", "pairs.txt", "--format=jsonl", *options)

    @needs_data
    def test_links_of_a_real_corpus(self):
        bitext = DATA / "align" / "xlwa-en-hu" / "bitext.txt.gz"
        self.common_output("interlin-align", "align", bitext, "--format=jsonl")

    def test_tags(self):
        tagged, outputs = CORPORA / "tagged", set()
        for cap in CAPS:
            options = {"program": "interlin-tag", "env": capped(cap)}
            self.call(
                "train", "--raw", tagged / "en-train.conllu", "--states=20", "-o", "m", **options
            )
            outputs.add(self.output("tag", "-m", "m", tagged / "notes.txt", **options))
        self.assertEqual(len(outputs), 1)

    def test_an_unknown_cap_is_refused(self):
        arguments = ["align", CORPORA / "en-es.txt"]
        options = {"program": "interlin-align", "env": capped("avx9"), "status": 2}
        self.assert_refused(arguments, "INTERLIN_MAX_ISA", "avx2", **options)

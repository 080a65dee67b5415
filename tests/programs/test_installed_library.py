"""Outside projects build against the installed package: the examples of the manual."""

import re

from harness import BIN, CORPORA, DATA, ROOT, ProgramTest, native_only, needs_data, release_only

EXAMPLES = ROOT / "docs" / "examples"


@native_only
@release_only
class InstalledLibrary(ProgramTest):
    def build(self, example):
        """Returns the commands that built it."""
        self.shell(f"cmake --install '{BIN.resolve().parent}' --component library --prefix prefix")
        self.shell(
            f"cmake -S '{EXAMPLES}/{example}' -B build -G Ninja -DCMAKE_PREFIX_PATH=$PWD/prefix"
        )
        return self.shell("cmake --build build --verbose")

    def assert_shows_no_dependency(self):
        self.assertNotRegex(self.shell("ninja -C build -t deps"), "/(absl|boost|fmt|hwy|unicode)/")

    def test_a_model_of_one_s_own(self):
        self.assertNotRegex(self.build("waiting"), "libicu|libboost")
        found = map(float, re.findall(r"-?\d+(?:\.\d+)?(?:e-?\d+)?", self.shell("build/waiting")))
        for value, truth in zip(found, [1, 0.9, 10_000, 20, 0.9, 10_000], strict=True):
            self.assertAlmostEqual(value, truth, delta=0.04 * max(truth, 1))

    def test_the_aligner(self):
        self.build("align")
        self.assert_shows_no_dependency()
        self.assertIn("house = casa\n", self.shell(f"build/align '{CORPORA}/en-es.txt'"))

    @needs_data
    def test_the_aligner_has_the_program_s_error_rate(self):
        self.build("align")
        bitext, gold = (
            DATA / "align/hansard-en-fr" / name for name in ("bitext.txt.gz", "gold.txt")
        )
        program = self.shell(
            f"interlin-align align '{bitext}' -o out && interlin-align evaluate '{gold}' out"
        )
        example = self.shell(f"build/align '{bitext}' '{gold}'")
        self.assertEqual(example.splitlines()[-1], program.splitlines()[-1])

    def test_the_tagger(self):
        self.build("tag")
        self.assert_shows_no_dependency()
        corpus, gold = (CORPORA / "tagged" / f"en-{part}.conllu" for part in ("train", "test"))
        example = self.shell(f"build/tag '{corpus}' '{gold}' 'The dog sleeps.'").splitlines()
        program = self.shell(
            f"interlin-tag train '{corpus}' -o m && interlin-tag evaluate --model m '{gold}'"
        )
        self.assertIn(example[0].split()[1], program)
        self.assertEqual(example[1], "The/DET dog/NOUN sleeps/VERB ./PUNCT")

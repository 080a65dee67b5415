"""The sessions in the HMM pages print what the pages say, and the installed library can be used."""

import re
import shutil

from harness import BIN, ROOT, ProgramTest, release_only, sessions

EXAMPLES = ROOT / "docs" / "examples"
NUMBER = re.compile(r"-?\d+(?:\.\d+)?(?:e-?\d+)?")


class Examples(ProgramTest):
    def assert_alike(self, found, shown):
        """The last digits of a number depend on the processor's instruction set."""
        self.assertEqual(NUMBER.sub("#", found).split(), NUMBER.sub("#", shown).split())
        for a, b in zip(NUMBER.findall(found), NUMBER.findall(shown), strict=True):
            self.assertAlmostEqual(float(a), float(b), delta=1e-7 * abs(float(b)) + 1e-12)

    def test_the_pages(self):
        shutil.copytree(EXAMPLES, self.folder, dirs_exist_ok=True)
        for page in ("hmm.md", "hmm-examples.md"):
            commands = list(sessions(ROOT / "docs" / page))
            self.assertGreater(len(commands), 3)
            for command, shown in commands:
                with self.subTest(command):
                    self.assert_alike(self.shell(command), shown)

    @release_only
    def test_an_outside_project_trains_a_model_of_its_own(self):
        self.shell(f"cmake --install '{BIN.resolve().parent}' --component library --prefix prefix")
        self.shell(
            f"cmake -S '{EXAMPLES}/gaussian' -B build -G Ninja -DCMAKE_PREFIX_PATH=$PWD/prefix"
        )
        self.assertNotRegex(self.shell("cmake --build build --verbose"), "libicu|libboost")
        found = [float(number) for number in NUMBER.findall(self.shell("build/gaussian"))]
        for value, truth in zip(found, [0, 0.5, 0.9, 10_000, 3, 1, 0.9, 10_000], strict=True):
            self.assertAlmostEqual(value, truth, delta=0.04 * max(truth, 1))

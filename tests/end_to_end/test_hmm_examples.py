"""The sessions in the HMM pages print what the pages say."""

import re
import shutil

from harness import ROOT, ProgramTest, sessions

EXAMPLES = ROOT / "docs" / "examples"
NUMBER = re.compile(r"-?\d+(?:\.\d+)?(?:e-?\d+)?")


class Examples(ProgramTest):
    def assert_alike(self, found, shown):
        """The last digits of a number depend on the C library's logarithm."""
        self.assertEqual(NUMBER.sub("#", found).split(), NUMBER.sub("#", shown).split())
        for a, b in zip(NUMBER.findall(found), NUMBER.findall(shown), strict=True):
            self.assertAlmostEqual(float(a), float(b), delta=1e-7 * abs(float(b)) + 1e-12)

    def test_the_pages(self):
        shutil.copytree(EXAMPLES, self.folder, dirs_exist_ok=True)
        for page in ("hmm.md", "hmm-examples.md", "hmm-numbers.md"):
            commands = list(sessions(ROOT / "docs" / page))
            self.assertGreater(len(commands), 3)
            for command, shown in commands:
                with self.subTest(command):
                    self.assert_alike(self.shell(command), shown)

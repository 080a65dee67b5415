"""The sessions in the manual print what it shows."""

import re
import shutil
import tempfile
from pathlib import Path

from harness import BIN, CORPORA, ROOT, ProgramTest

NUMBER = re.compile(r"-?\d+(?:\.\d+)?(?:e-?\d+)?")


def sessions(page):
    """Each command after a `$` in a page's console blocks, with the output shown for it."""
    for block in re.findall(r"```console\n(.*?)```", page.read_text(), re.DOTALL):
        yield from re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:[^$].*\n|\n)*)", block, re.MULTILINE)


class Manual(ProgramTest):
    def assert_alike(self, found, shown):
        """The last digits of a number depend on the C library's logarithm."""
        self.assertEqual(NUMBER.sub("#", found).split(), NUMBER.sub("#", shown).split())
        for a, b in zip(NUMBER.findall(found), NUMBER.findall(shown), strict=True):
            self.assertAlmostEqual(float(a), float(b), delta=1e-7 * abs(float(b)) + 1e-12)

    def test_every_page(self):
        pages = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
        scratch, count = self.folder, 0
        for page in pages:
            self.folder = Path(tempfile.mkdtemp(dir=scratch))
            (self.folder / "corpora").symlink_to(CORPORA)
            shutil.copytree(ROOT / "docs" / "examples", self.folder, dirs_exist_ok=True)
            for command, shown in sessions(page):
                count += 1
                with self.subTest(page=page.name, command=command):
                    check = self.assert_alike if page.name.startswith("hmm") else self.assertEqual
                    check(self.shell(command).strip(), shown.strip())
        self.assertGreater(count, 40)

    def test_the_demo_runs(self):
        self.assertIn("white=blanca", self.shell(f"'{CORPORA}/demo.sh' '{BIN.resolve()}'"))

"""The sessions in the manual print what it shows, and its links lead somewhere."""

import re
import shutil
import tempfile
from pathlib import Path

from harness import BIN, CORPORA, ROOT, ProgramTest, native_only, needs, release_only

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
TUTORIAL = ROOT / "docs" / "tutorial.md"
NUMBER = re.compile(r"-?\d+(?:\.\d+)?(?:e-?\d+)?")


def sessions(page):
    """Each command after a `$` in a page's console blocks, with the output shown for it."""
    for block in re.findall(r"```console\n(.*?)```", page.read_text(), re.DOTALL):
        yield from re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:[^$].*\n|\n)*)", block, re.MULTILINE)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


class Manual(ProgramTest):
    def assert_alike(self, found, shown):
        """The last digits of a number depend on the C library's logarithm."""
        self.assertEqual(NUMBER.sub("#", found).split(), NUMBER.sub("#", shown).split())
        for a, b in zip(NUMBER.findall(found), NUMBER.findall(shown), strict=True):
            self.assertAlmostEqual(float(a), float(b), delta=1e-7 * abs(float(b)) + 1e-12)

    def run_sessions(self, pages):
        """Returns the number of commands."""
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
        return count

    def test_every_page(self):
        self.assertGreater(self.run_sessions(page for page in PAGES if page != TUTORIAL), 40)

    @release_only
    @native_only
    @needs(shutil.which("mod2imp"), "the packages of corpora/bible-packages.txt are missing")
    def test_the_tutorial(self):
        self.assertGreater(self.run_sessions([TUTORIAL]), 10)

    def test_every_link_leads_somewhere(self):
        reached = {ROOT / "README.md"}
        for page in [*PAGES, ROOT / "CHANGELOG.md", CORPORA / "README.md"]:
            prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)
            for path, anchor in re.findall(r"]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
                with self.subTest(page=page.name, link=f"{path}#{anchor}"):
                    target = (page.parent / path).resolve() if path else page
                    self.assertTrue(target.exists())
                    self.assertTrue(not anchor or anchor in anchors(target))
                    reached.add(target)
        self.assertLessEqual(set(PAGES), reached)

    def test_the_demo_runs(self):
        self.assertIn("white=blanca", self.shell(f"'{CORPORA}/demo.sh' '{BIN.resolve()}'"))

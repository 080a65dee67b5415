"""The code keeps to docs/development/architecture.md."""

import graphlib
import re

from harness import BIN, ROOT, ProgramTest, native_only

ROOTS = {"lib": "lib/interlin", "aligner": "aligner", "tagger": "tagger"}


def documented_folders():
    """In the page's order, from the bottom up."""
    page = (ROOT / "docs" / "development" / "architecture.md").read_text()
    return [
        ROOT / folder / name
        for section, folder in ROOTS.items()
        for name in re.findall(
            r"^\| `([a-z_/]+)` \|", page.split(f"\n## {section}")[1].split("\n## ")[0], re.M
        )
    ]


class Architecture(ProgramTest):
    def test_a_folder_includes_only_those_listed_before_it(self):
        folders = documented_folders()
        bases = [ROOT / base for base in ("", "lib", "aligner/include", "tagger/include")]

        def rank(file):
            ranks = [index for index, folder in enumerate(folders) if folder in file.parents]
            self.assertTrue(ranks, f"the page has no folder for {file}")
            return ranks[0]

        for file in (file for root in ROOTS.values() for file in (ROOT / root).glob("*/**/*.?pp")):
            for name in re.findall(r'#include "(.*)"', file.read_text()):
                header = next(base / name for base in bases if (base / name).exists())
                # Errors are everywhere, and each program may call the other's front door.
                if name not in ("interlin/error.hpp", "interlin/tagger.hpp"):
                    self.assertLessEqual(rank(header), rank(file), f"{file} includes {name}")

    def test_the_python_package_has_no_circle_of_imports(self):
        modules = (ROOT / "python" / "interlin").glob("*.py*")
        imports = {
            each.stem: re.findall(r"from \.(\w+) import", each.read_text()) for each in modules
        }
        self.assertGreater(len(list(graphlib.TopologicalSorter(imports).static_order())), 10)

    @native_only
    def test_no_program_loads_libcurl_to_start(self):
        for program in "interlin-align", "interlin-tag", "interlin-hmm":
            self.assertNotIn("libcurl", self.shell(f"ldd '{BIN.resolve() / program}'"))

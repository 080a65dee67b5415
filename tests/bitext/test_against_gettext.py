"""Installed catalogues, written out by msgunfmt, read as Python's gettext reads their .mo files."""

import gettext
import random
import shutil
import subprocess
from pathlib import Path

from aligner_harness import AlignerTest
from harness import needs

INSTALLED = sorted(Path("/usr/share/locale").glob("*/LC_MESSAGES/*.mo"))


@needs(shutil.which("msgunfmt") and INSTALLED, "it needs msgunfmt and .mo files")
class Catalogues(AlignerTest):
    def expected_pairs(self, compiled):
        with compiled.open("rb") as file:
            messages = gettext.GNUTranslations(file)._catalog
        return {
            (source.rpartition("\x04")[2], target)
            for source, target in messages.items()
            if isinstance(source, str) and source not in ("", "translator-credits")
            if source.strip() and target.strip()
        }

    def test_a_sample_of_them(self):
        compared = 0
        for compiled in random.Random(1).sample(INSTALLED, min(len(INSTALLED), 25)):
            try:
                expected = self.expected_pairs(compiled)
            except (UnicodeDecodeError, IndexError):  # Python cannot read every header.
                continue
            if not expected:
                continue
            with self.subTest(compiled):
                self.write(
                    "a.po", subprocess.run(["msgunfmt", compiled], capture_output=True).stdout
                )
                records = self.json_lines("convert", "a.po")
                found = {(each["source"], each["target"]) for each in records}
                self.assertEqual(expected - found, set())
                self.assertEqual(self.json_lines("convert", compiled), records)
                compared += len(expected)
        self.assertGreater(compared, 0)

"""Installed catalogues, written out by msgunfmt, read as Python's gettext reads their .mo files."""

import gettext
import random
import shutil
import subprocess
import unittest
from pathlib import Path

from aligner_harness import AlignerTest

INSTALLED = sorted(Path("/usr/share/locale").glob("*/LC_MESSAGES/*.mo"))


def one_line(text):
    """Without what the reader drops or replaces."""
    return " ".join(text.split())


def has_shortcut(text):
    return "_" in text or "&" in text


@unittest.skipUnless(shutil.which("msgunfmt") and INSTALLED, "it needs msgunfmt and .mo files")
class Catalogues(AlignerTest):
    def expected_pairs(self, compiled):
        with compiled.open("rb") as file:
            messages = gettext.GNUTranslations(file)._catalog
        return {
            (one_line(source.rpartition("\x04")[2]), one_line(target))
            for source, target in messages.items()
            if isinstance(source, str) and source not in ("", "translator-credits")
            if not has_shortcut(source) and source.strip() and target.strip()
        }

    def test_a_sample_of_them(self):
        model, compared = self.train_sample(), 0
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
                records = self.json_lines("align", "a.po", "--model", model)
                found = {(one_line(each["source"]), one_line(each["target"])) for each in records}
                self.assertEqual(expected - found, set())
                compared += len(expected)
        self.assertGreater(compared, 0)

"""The examples in the manual give what it says."""

import doctest
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from harness import BIN, ROOT


class Manual(unittest.TestCase):
    def test_the_examples(self):
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(ROOT)
        results = doctest.testfile("docs/guides/python.md", module_relative=False, verbose=False)
        self.assertEqual(results.failed, 0)
        self.assertGreater(results.attempted, 20)

    def test_the_reference_is_up_to_date(self):
        reference = ROOT / "docs" / "reference"
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run([sys.executable, "-B", reference / "write.py", BIN, folder], check=True)
            pages = list(Path(folder).iterdir())
            self.assertEqual(len(pages), 4)
            for page in pages:
                kept = (reference / page.name).read_text()
                self.assertEqual(page.read_text(), kept, "run `make reference`")

"""The examples in the manual give what it says."""

import doctest
import os
import unittest

from harness import ROOT


class Manual(unittest.TestCase):
    def test_the_examples(self):
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(ROOT)
        results = doctest.testfile("docs/python.md", module_relative=False, verbose=False)
        self.assertEqual(results.failed, 0)
        self.assertGreater(results.attempted, 20)

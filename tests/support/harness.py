"""Runs the built programs as a user would, each test in a folder of its own."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CORPORA = ROOT / "corpora"
BIN = Path(os.environ.get("INTERLIN_BIN", ROOT / "build" / "bin"))
DATA = Path(os.environ.get("INTERLIN_SHARED", ROOT.parent / "shared")) / "data"


def needs(is_there, reason):
    """Skips a test that lacks data or a tool, or fails under INTERLIN_NO_SKIPS, as in CI."""
    if not is_there and "INTERLIN_NO_SKIPS" in os.environ:
        raise RuntimeError(f"a test would be skipped: {reason}")
    return unittest.skipUnless(is_there, reason)


def needs_data(test):
    return needs(DATA.is_dir(), f"the evaluation data is not at {DATA}")(test)


release_only = unittest.skipIf("INTERLIN_SANITIZE" in os.environ, "it does not suit the sanitisers")
native_only = unittest.skipIf("INTERLIN_EMULATED" in os.environ, "it does not suit an emulator")


class ProgramTest(unittest.TestCase):
    """Subclasses name their program. Relative paths are inside the test's folder."""

    program = None

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, content):
        (self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def read(self, name):
        return (self.folder / name).read_bytes().decode()

    def command(self, *arguments, program=None):
        return [str(BIN / (program or self.program)), *map(str, arguments)]

    def call(self, *arguments, stdin="", program=None, status=0, **options):
        """Runs the program, checks its exit status, and returns its output and its messages."""
        result = subprocess.run(
            self.command(*arguments, program=program),
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            cwd=self.folder,
            timeout=300,
            check=False,
            **options,
        )
        messages = result.stderr.decode(errors="replace")
        self.assertEqual(result.returncode, status, messages)
        return result.stdout.decode(), messages

    def output(self, *arguments, **options):
        return self.call(*arguments, **options)[0]

    def measured(self, *arguments, **options):
        """The output, and this command's own peak of memory in bytes."""
        timed = ["time", "--format=%M", "--output=peak", *self.command(*arguments)]
        result = subprocess.run(timed, capture_output=True, text=True, cwd=self.folder, **options)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout, 1024 * int(self.read("peak"))

    def shell(self, command):
        result = subprocess.run(
            ["bash", "-c", command],
            cwd=self.folder,
            env=os.environ | {"PATH": f"{BIN.resolve()}:{os.environ['PATH']}"},
            capture_output=True,
            text=True,
        )
        self.assertEqual(result.returncode, 0, f"{command}\n{result.stdout}{result.stderr}")
        return result.stdout

    def assert_refused(self, arguments, *phrases, status=1, **options):
        """The command fails, says each phrase, and leaves no new file behind."""
        before = set(self.folder.iterdir())
        _, messages = self.call(*arguments, status=status, **options)
        for phrase in phrases:
            self.assertIn(phrase, messages)
        self.assertEqual(set(self.folder.iterdir()), before)

"""Every command that writes, against a full disk, a closed pipe and Ctrl-C."""

import os
import re
import resource
import shutil
import signal
import subprocess

from harness import CORPORA, ROOT, ProgramTest

# Each also takes -o. The first file named is the one that Ctrl-C finds it waiting for.
COMMANDS = [
    "align align pairs.txt --save-model second",
    "align align pairs.txt -m aligner.model",
    "align sentences pairs.txt same.txt --keep-all --format csv",
    "align train pairs.txt",
    "align convert pairs.txt --format xlsx",
    "align dictionary pairs.txt",
    "align terms pairs.txt",
    "align concordance pairs.txt house",
    "align check pairs.txt --glossary glossary.txt",
    "align gloss text.txt -m aligner.model",
    "align score pairs.txt --kept second",
    "align transfer pairs.txt",
    "align view pairs.txt",
    "align evaluate links.txt gold.txt",
    "align symmetrize links.txt gold.txt --method union",
    "align retokenize pairs.txt links.txt --to same.txt",
    "tag train tagged.pos",
    "tag tag text.txt -m tagger.model",
    "tag evaluate tagged.pos -m tagger.model",
    "tag project pairs.txt links.txt -m tagger.model",
    "hmm score days.txt -m weather.json",
    "hmm decode days.txt -m weather.json",
    "hmm next days.txt -m weather.json",
    "hmm tables days.txt -m weather.json",
    "hmm evaluate days.txt -m weather.json",
    "hmm train days.txt --states 2",
    "hmm sample -m weather.json --length 10",
    "hmm show -m weather.json",
]
OLD = "an earlier result\n"


class Interruptions(ProgramTest):
    def setUp(self):
        super().setUp()
        for name in ("days.txt", "weather.json"):
            shutil.copy(ROOT / "docs" / "examples" / name, self.folder)
        pairs = (CORPORA / "en-es.txt").read_text()
        for name in ("pairs.txt", "same.txt"):
            self.write(name, pairs)
        for name in ("links.txt", "gold.txt"):
            self.write(name, "0-0 1-1\n" * pairs.count("\n"))
        self.write("glossary.txt", "house\thogar\n")
        self.write("text.txt", "The house is small.\n")
        self.write("tagged.pos", "The/DET house/NOUN is/AUX small/ADJ ./PUNCT\n")
        self.call("train", "pairs.txt", "-o", "aligner.model", program="interlin-align")
        self.call("train", "tagged.pos", "-o", "tagger.model", program="interlin-tag")
        self.write("result", OLD)

    def start(self, line, output, **options):
        program, *arguments = line.split()
        command = self.command(*arguments, "-q", "-o", output, program=f"interlin-{program}")
        return subprocess.Popen(command, cwd=self.folder, stderr=subprocess.PIPE, **options)

    def check_each(self, interrupt):
        """Whatever happens to a command, the earlier result stays and no file appears."""
        names = set(self.folder.iterdir())
        for line in COMMANDS:
            with self.subTest(line):
                interrupt(line)
                self.assertEqual(self.read("result"), OLD)
                self.assertEqual(set(self.folder.iterdir()), names)

    def assert_ends(self, process, status, message):
        messages = process.communicate(timeout=60)[1].decode()
        self.assertEqual(process.returncode, status, messages)
        self.assertRegex(messages, message)

    def test_no_command_is_left_out(self):
        for program in ("align", "tag", "hmm"):
            overview = self.output("--help", program=f"interlin-{program}")
            self.assertEqual(
                # `fetch` has no -o, and its own tests.
                set(re.findall(r"^  (\w+)  ", overview, re.MULTILINE)) - {"fetch"},
                {line.split()[1] for line in COMMANDS if line.split()[0] == program},
            )

    def test_a_full_disk(self):
        def limit_files():
            resource.setrlimit(resource.RLIMIT_FSIZE, (4, 4))

        def interrupt(line):
            self.assert_ends(self.start(line, "result", preexec_fn=limit_files), 1, "cannot write")
            with open("/dev/full", "wb") as full:
                self.assert_ends(self.start(line, "-", stdout=full), 1, "No space left")

        self.check_each(interrupt)

    def test_a_closed_pipe(self):
        def interrupt(line):
            reading, writing = os.pipe()
            os.close(reading)
            with open(writing, "wb") as pipe:
                self.assert_ends(self.start(line, "-", stdout=pipe), -signal.SIGPIPE, "^$")
                if "INTERLIN_FROM_PIP" in os.environ:
                    return  # Python cannot tell that it was started with the signal ignored.
                ignoring = self.start(line, "-", stdout=pipe, restore_signals=False)
                self.assert_ends(ignoring, 1, "Broken pipe")

        self.check_each(interrupt)

    def test_ctrl_c(self):
        def as_on_a_terminal():
            signal.signal(signal.SIGINT, signal.SIG_DFL)

        def interrupt(line):
            name = next(word for word in line.split() if "." in word)
            slow = self.folder / f"slow-{name}"
            os.mkfifo(slow)
            process = self.start(
                line.replace(name, slow.name), "result", preexec_fn=as_on_a_terminal
            )
            with open(slow, "wb", buffering=0) as pipe:
                slow.unlink()
                pipe.write((self.folder / name).read_bytes())
                process.send_signal(signal.SIGINT)
                self.assert_ends(process, -signal.SIGINT, "^$")

        self.check_each(interrupt)

"""A document's sentences, as `sentences` reads them."""

import subprocess

from aligner_harness import AlignerTest


class DocumentTest(AlignerTest):
    def sentences(self, name, content=None, *options):
        if content is not None:
            self.write(name, content)
        beads = self.json_lines("sentences", name, self.write("nothing.txt", ""), *options)
        return [bead["source"] for bead in beads]

    def summary(self, name):
        return self.call("sentences", name, name, "--format=jsonl")[1]

    def convert(self, source, output, *options):
        command = ["pandoc", "--quiet", "--standalone", source, "-o", output, *options]
        subprocess.run(command, cwd=self.folder, check=True)
        return output

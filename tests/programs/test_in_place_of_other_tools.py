"""What lets the programs take the place of others."""

import re
import shutil

from aligner_harness import PAIRS, SAMPLE, TEXT, AlignerTest, lines_of
from harness import CORPORA, ROOT


class Pipelines(AlignerTest):
    def test_one_run_gives_both_directions(self):
        corpus = self.write("corpus", f"a ||| \n{TEXT}")
        links = self.output("align", corpus, "--forward-links", "f", "--reverse-links", "r")
        self.assertEqual(links, self.output("align", corpus))
        self.assertEqual(self.read("f"), self.output("align", corpus, "--links", "forward"))
        self.assertEqual(self.read("r"), self.output("align", corpus, "--links", "reverse"))

    def test_pieces_are_decoded_as_sentencepiece_does(self):
        pieces = "▁ <0xE2> <0x82> <0xAC> ▁of▁the ▁a <0x0A> b ▁ <0xFF> ▁ ||| ▁x"
        options = "--subwords", "sentencepiece", "--links-over", "words", "--format", "tokens"
        line = self.output("align", "-", *options, stdin=pieces)
        self.assertEqual(line.split(" ||| ")[0], "€ of the a b \ufffd")

    def test_no_token_of_a_shortlist_is_cut_by_its_reader(self):
        corpus = self.write("corpus", TEXT.replace("house", "ho\vuse").replace("perro", "pe\frro"))
        rows = lines_of(self.output("dictionary", corpus, "--format", "marian"))
        self.assertEqual({len(row.encode().split()) for row in rows}, {3})

    def test_the_flags_of_peers_are_translated(self):
        for arguments, ours in (
            ("-i c.txt -d -o -v", "align c.txt --links forward"),
            ("align -i c.txt -d -o -v -r", "align c.txt --links reverse"),
            ("-s a -t b -f f -r r --overwrite", "align a b --forward-links f --reverse-links r"),
        ):
            self.assert_refused(arguments.split(), f"  interlin-align {ours}\n", status=2)
        self.assertNotIn("equivalent", self.call("align", SAMPLE, "--thread", status=2)[1])

    def test_completion(self):
        def offered(line):
            program, count = line.split()[0], len(line.split()) - 1
            script = f"source <({program} --completion); COMP_WORDS=({line}); COMP_CWORD={count}"
            return self.shell(f'{script}; _{program.replace("-", "_")}; echo "${{COMPREPLY[*]}}"')

        self.assertEqual(offered("interlin-align tra"), "train transfer\n")
        self.assertEqual(offered("interlin-align align x --links fo"), "forward\n")
        self.assertEqual(offered("interlin-tag tag --thr"), "--threads\n")
        self.assertEqual(offered("interlin-hmm train --emission m"), "mixture multinomial\n")
        self.assertEqual(offered("interlin-hmm train da"), "\n")

    def test_every_line_for_newcomers_runs(self):
        shutil.copy(SAMPLE, self.folder / "corpus.txt")
        shutil.copy(ROOT / "docs" / "examples" / "sensor.json", self.folder)
        for side, name in enumerate(("corpus.en", "corpus.es")):
            self.write(name, "".join(pair[side] + "\n" for pair in PAIRS))
        tagged = [[(word, "X" if word == "." else "NOUN") for word in a.split()] for a, _ in PAIRS]
        for name, form in {
            "tagged.vert": "{1}\t{2}\n",
            "tokens.vert": "{1}\n",
            "treebank.conllu": "{0}\t{1}\t{1}\t{2}\t_\t_\t_\t_\t_\t_\n",
        }.items():
            rows = ("".join(form.format(n, *word) for n, word in enumerate(s, 1)) for s in tagged)
            self.write(name, "\n".join(rows) + "\n")
        shutil.copy(CORPORA / "documents" / "en" / "garden.md", self.folder / "text.txt")
        self.shell("interlin-hmm sample -m sensor.json --length 200 -o data.csv")

        page = (ROOT / "docs" / "guides" / "coming-from.md").read_text()
        commands = re.findall(r"`(interlin-\w+ [^`]+)` \|$", page, re.MULTILINE)
        self.assertEqual(len(commands), len(re.findall(r"^\| `", page, re.MULTILINE)))
        for command in commands:
            output = self.shell(command)
            self.assertTrue(output or (self.folder / command.split()[-1]).stat().st_size, command)

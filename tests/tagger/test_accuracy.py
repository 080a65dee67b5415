"""The tagger's accuracy on public treebanks, with default settings."""

import gzip
import re
import subprocess
import sys
from collections import defaultdict

from harness import DATA, needs_data
from tagger_harness import FORM, UPOS, TaggerTest, sentences

SCORER = DATA.parent / "tools" / "score.py"


def part(treebank, name):
    return DATA / "tag" / treebank / f"{name}.conllu.gz"


def text_of(path):
    return gzip.decompress(path.read_bytes()).decode()


@needs_data
class Accuracy(TaggerTest):
    def score(self, *arguments):
        command = [sys.executable, SCORER, *arguments]
        return subprocess.check_output(command, cwd=self.folder).decode()

    def check(self, treebank, accuracy, from_text=(), tagset="upos"):
        """`from_text` holds the least F1 of words, sentences and tags."""
        self.train(part(treebank, "train"), "--tagset", tagset)
        gold = re.sub("(?m)^# text = ?", "# text = ", text_of(part(treebank, "test")))
        self.write("gold.conllu", gold)
        self.assertGreaterEqual(self.accuracy("gold.conllu"), accuracy)
        if from_text:
            self.tag("-o", "found.conllu", stdin=self.score("text", "gold.conllu"))
            found = self.score("raw", "gold.conllu", "found.conllu").split()[1::2]
            for figure, least in zip(found, from_text, strict=False):
                self.assertGreaterEqual(float(figure), least)

    def test_english(self):
        self.check("en_ewt", 95.6, (98.9, 83, 94.3))

    def test_english_xpos(self):
        self.check("en_ewt", 95.1, tagset="xpos")

    def test_czech_xpos(self):
        self.check("cs_cltt", 83.3, tagset="xpos")

    def test_vietnamese(self):
        self.check("vi_vtb", 89.4, (85,))

    def test_wolof(self):
        self.check("wo_wtb", 93.8, (99.2, 90, 92.7))

    def test_sentences_without_stops(self):
        self.check("th_tud", 85, (90, 35))
        self.check("ko_gsd", 93, (99.5, 90.5))

    def test_contractions_among_tokens(self):
        for treebank, least in ("fr_sequoia", 99), ("gl_treegal", 95):
            self.train(part(treebank, "train"), "--tagset=upos")
            gold = part(treebank, "test")
            self.tag(
                "--input-format=tokens", "-o", "found.conllu", stdin=self.score("tokens", gold)
            )
            found = self.score("contractions", gold, "found.conllu")
            self.assertGreaterEqual(float(found.split()[-1]), least)

    def test_features_and_lemmas(self):
        """Hungarian's features are those of CoNLL 2018: its files disagree on the others."""
        for treebank, figures in {
            "en_ewt": (95.7, 95.8, 97.2),
            "fr_sequoia": (98, 97, 98.4),
            "ru_taiga": (93.5, 83.9, 91.3),
            "hu_szeged": (94.5, 88.2, 93),
            "wo_wtb": (93.9, 92, 95.7),
        }.items():
            self.train(part(treebank, "train"))
            report = self.output("evaluate", "--model", "m.model", part(treebank, "test"))
            found = re.findall(r"(?m)^(?:accuracy|features|lemmas) +([\d.]+)", report)
            for figure, least in zip(found, figures, strict=True):
                self.assertGreaterEqual(float(figure), least, treebank)

    def test_japanese_without_spaces(self):
        self.train(part("ja_gsd", "train"))
        self.tag("-o", "found.conllu", stdin=self.score("unspaced", part("ja_gsd", "test")))
        found = self.score("raw", part("ja_gsd", "test"), "found.conllu").split()[1::2]
        self.assertGreaterEqual(float(found[0]), 93.5)
        self.assertGreaterEqual(float(found[1]), 94)

    def test_lexicon(self):
        tags = defaultdict(set)
        for name in "train", "dev", "test":
            for sentence in sentences(text_of(part("en_ewt", name))):
                for word in sentence:
                    tags[word[FORM]].add(word[UPOS])
        self.write("en.lex", "".join("\t".join([w, *t]) + "\n" for w, t in tags.items()))
        self.train("--raw", part("en_ewt", "train"), "--lexicon", "en.lex")
        self.assertGreaterEqual(self.accuracy(part("en_ewt", "test")), 88)

    def test_no_labels(self):
        self.train("--raw", part("en_ewt", "train"), "--states", 17)
        self.assertGreaterEqual(self.accuracy(part("en_ewt", "test")), 68)

    def test_raw_text_helps_a_few_labels(self):
        few = text_of(part("en_ewt", "train")).strip().split("\n\n")[::125]
        self.train(self.write("few.conllu", "\n\n".join(few)))
        alone = self.accuracy(part("en_ewt", "test"))
        self.train("few.conllu", "--raw", part("en_ewt", "train"))
        self.assertGreaterEqual(self.accuracy(part("en_ewt", "test")), alone + 1)

    def test_projection(self):
        bible = DATA / "align" / "bible-en-es" / "cased.txt.gz"
        self.train(part("en_ewt", "train"), "--tagset=upos")
        self.call("align", bible, "-o", "links", program="interlin-align")
        self.call("project", "--model", "m.model", bible, "links", "-o", "es.conllu")
        self.train("es.conllu")
        self.assertGreaterEqual(self.accuracy(part("es_pud", "test")), 82)

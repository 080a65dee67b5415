"""What the tests of interlin-tag share."""

from harness import CORPORA, ProgramTest

TRAIN = CORPORA / "tagged" / "en-train.conllu"
TEST = CORPORA / "tagged" / "en-test.conllu"
NOTES = CORPORA / "tagged" / "notes.txt"
FORM, UPOS, XPOS = 1, 3, 4


def sentences(conllu):
    """Each sentence's words, as lists of columns."""
    blocks = (block.split("\n") for block in conllu.strip("\n").split("\n\n"))
    return [[r for line in b if (r := line.split("\t"))[0].isdigit()] for b in blocks]


def column(conllu, index):
    return [row[index] for sentence in sentences(conllu) for row in sentence]


def row(number, form, upos="_", xpos="_"):
    return f"{number}\t{form}\t_\t{upos}\t{xpos}\t_\t_\t_\t_\t_\n"


class TaggerTest(ProgramTest):
    program = "interlin-tag"

    def train(self, *arguments, model="m.model"):
        """Trains on the sample unless told otherwise, and returns the messages."""
        return self.call("train", *(arguments or [TRAIN]), "-o", model)[1]

    def tag(self, *arguments, **options):
        return self.output("tag", "--model", "m.model", *arguments, **options)

    def accuracy(self, gold):
        report = self.output("evaluate", "--model", "m.model", gold)
        return float(report.partition("%")[0].split()[-1])

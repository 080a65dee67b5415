"""The gold sets of sentence beads, harder cases made from them, and their scoring."""

import json
from dataclasses import dataclass

from harness import DATA

SETS = ["textberg-dev", "transread-en-fr", "transread-en-el", "parice", "mac-dev"]
SIDES = ["source", "target"]
CUTS = {"preface": (0, 0.1), "chapter": (0.45, 0.6), "last 40%": (0.6, 1)}


@dataclass
class Document:
    """`gold` has a pair of tuples of line numbers for each bead."""

    lines: list
    gold: list

    def without(self, side, start, end):
        """With a share of one side's beads cut out, and the other side's orphaned lines."""
        cut = self.gold[int(start * len(self.gold)) : int(end * len(self.gold))]
        gone = {line for bead in cut for line in bead[side]}
        kept = [line for line in range(len(self.lines[side])) if line not in gone]
        numbers = {line: index for index, line in enumerate(kept)}
        lines, gold = list(self.lines), []
        lines[side] = [self.lines[side][line] for line in kept]
        for bead in map(list, set(self.gold) - set(cut)):
            bead[side] = tuple(numbers[line] for line in bead[side])
            gold.append(tuple(bead))
        return Document(lines, gold), {line for bead in cut for line in bead[1 - side]}

    def pieces(self, size):
        """Short documents of so many beads each."""
        for first in range(0, len(self.gold) - size + 1, size):
            beads = self.gold[first : first + size]
            used = [sorted(line for bead in beads for line in bead[side]) for side in (0, 1)]
            yield Document(
                [[self.lines[side][line] for line in used[side]] for side in (0, 1)],
                [
                    tuple(tuple(map(used[side].index, bead[side])) for side in (0, 1))
                    for bead in beads
                ],
            )


def read_set(name):
    folder = DATA / "sentences" / name
    return {
        path.name: Document(
            [(folder / side / path.name).read_text().split("\n")[:-1] for side in SIDES],
            [
                tuple(tuple(json.loads(side)) for side in line.split(":"))
                for line in path.read_text().splitlines()
            ],
        )
        for path in sorted((folder / "gold").iterdir())
    }


def write_set(documents, folder):
    """Returns the arguments that align the documents."""
    for index, side in enumerate(SIDES):
        (folder / side).mkdir(parents=True)
        for name, document in documents.items():
            (folder / side / name).write_text("\n".join(document.lines[index]) + "\n")
    return ["sentences", folder / "source", folder / "target", "--sentence-per-line"]


def key_of(bead):
    return bead["document"], tuple(bead["source_sentences"]), tuple(bead["target_sentences"])


def gold_of(documents):
    return {(name, *bead) for name, document in documents.items() for bead in document.gold}


def strict_f1(documents, beads):
    """As Vecalign scores: both lists must be right, and recall leaves out one-sided beads."""
    gold, found = gold_of(documents), set(map(key_of, beads))
    two_sided = {bead for bead in gold if all(bead)}
    precision, recall = len(found & gold) / len(found), len(found & two_sided) / len(two_sided)
    return 200 * precision * recall / (precision + recall) if recall else 0


def sure_precision(documents, beads):
    """How many of the two-sided beads with a probability above 0.9 are right, in percent."""
    sure = {key_of(bead) for bead in beads if bead["probability"] > 0.9 and all(key_of(bead))}
    return 100 * len(sure & gold_of(documents)) / max(len(sure), 1)


def with_cut(documents, side, cut, align):
    """F1 on what is left after a cut, and the percentage of the orphans that stay alone."""
    both = {name: each.without(side, *CUTS[cut]) for name, each in documents.items()}
    shorter = {name: document for name, (document, _) in both.items()}
    alone, rest = 0, []
    for bead in align(shorter):
        name, *lines = key_of(bead)
        if not lines[side] and lines[1 - side][0] in both[name][1]:
            alone += 1
        else:
            rest.append(bead)
    return strict_f1(shorter, rest), 100 * alone / sum(len(lines) for _, lines in both.values())

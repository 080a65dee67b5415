"""The corpora that have gold links, and harder ones made from them."""

import gzip
import random
import re
from typing import NamedTuple

from harness import DATA

XL_WA = [f"xlwa-en-{language}" for language in ("es", "nl", "hu", "ru", "bg")]
SMALL = [*XL_WA, "ja-en", "cs-en"]


class GoldSet(NamedTuple):
    """`gold` has a line of links for each of the first pairs."""

    pairs: list[list[str]]
    gold: list[str]

    def text(self):
        return "".join(f"{source} ||| {target}\n" for source, target in self.pairs)

    def corrections(self, count):
        lines = zip(self.pairs, self.gold[:count], strict=False)
        return "".join(f"{source} ||| {target} ||| {links}\n" for (source, target), links in lines)

    def error_rate(self, lines, first=0):
        """Och and Ney's, in percent, from pair `first` on."""
        hits = total = 0
        for gold, line in zip(self.gold[first:], lines[first:], strict=False):
            links, sure = set(line.split()), {link for link in gold.split() if "-" in link}
            hits += len(links & sure) + len(links & accepted(gold))
            total += len(links) + len(sure)
        return 100 * (1 - hits / total)


def accepted(gold_line):
    return set(gold_line.replace("?", "-").split())


def load(name):
    folder = DATA / "align" / name
    text = gzip.decompress((folder / "bitext.txt.gz").read_bytes()).decode()
    gold = (folder / "gold.txt").read_text().splitlines() if (folder / "gold.txt").exists() else []
    return GoldSet([line.split(" ||| ") for line in text.split("\n")[:-1]], gold)


def mixed(small, large):
    pairs, gold = load(small)
    return GoldSet(pairs + load(large).pairs, gold)


def with_boilerplate(make_filling):
    pairs, gold = load("xlwa-en-es")
    forms = (
        "click here to read more about item {} .",
        "haga clic aquí para leer más sobre el artículo {} .",
    )
    fillings = map(make_filling, range(50_000))
    return GoldSet(pairs + [[form.format(each) for form in forms] for each in fillings], gold)


def invented_name(seed):
    draw = random.Random(seed)
    return "".join(draw.choice("bdfklmnprst") + draw.choice("aeiou") for _ in range(4))


def in_paragraphs(name, size):
    pairs, gold = load(name)
    groups = [pairs[first : first + size] for first in range(0, len(pairs), size)]

    def shifted(index):
        before = pairs[index - index % size : index]
        down, across = (sum(len(pair[side].split()) for pair in before) for side in (0, 1))
        links = re.findall(r"(\d+)(.)(\d+)", gold[index])
        return " ".join(f"{int(i) + down}{mark}{int(j) + across}" for i, mark, j in links)

    return GoldSet(
        [[" ".join(side) for side in zip(*group, strict=True)] for group in groups],
        [" ".join(map(shifted, range(n * size, (n + 1) * size))) for n in range(len(gold) // size)],
    )


HARDER = {
    "cs-en with captions": lambda: mixed("cs-en", "captions-cs-en"),
    "xlwa-en-es with the Bible": lambda: mixed("xlwa-en-es", "bible-en-es"),
    "xlwa-en-es with numbered boilerplate": lambda: with_boilerplate(str),
    "xlwa-en-es with named boilerplate": lambda: with_boilerplate(invented_name),
    "Hansard in paragraphs of ten": lambda: in_paragraphs("hansard-en-fr", 10),
}


def calibration(judged_sets, low, high):
    """The mean probability of the links given `low` to `high`, and the share of them that is right.

    Each set is a list of (probability, whether right), and all sets weigh the same.
    """
    bands = [[link for link in links if low <= link[0] < high] for links in judged_sets]
    means = [[sum(column) / len(band) for column in zip(*band, strict=True)] for band in bands]
    return [100 * sum(column) / len(means) for column in zip(*means, strict=True)]


def judged(gold_set, json_records):
    return [
        (link["probability"], f"{link['source']}-{link['target']}" in accepted(gold))
        for gold, record in zip(gold_set.gold, json_records, strict=False)
        for link in record["links"]
    ]

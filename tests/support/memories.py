"""An invented English-German memory, and the ways in which real ones are dirty."""

import random

SLOTS = [
    "baker:Bäcker painter:Maler driver:Fahrer teacher:Lehrer owner:Besitzer gardener:Gärtner",
    "checks:prüft cleans:reinigt sells:verkauft needs:braucht finds:findet buys:kauft",
    "heavy:schwere small:kleine red:rote wet:nasse",
    "valve:Ventil cable:Kabel wheel:Rad window:Fenster roof:Dach pipe:Rohr shelf:Regal boat:Boot",
]
ENDS = "today:heute often:oft again:wieder early:früh slowly:langsam gladly:gern outside:draußen"


def memory(count, seed=1):
    """Pairs of raw sentences, of several lengths."""
    dice, pairs = random.Random(seed), []
    for _ in range(count):
        words = [dice.choice(slot.split()) for slot in SLOTS]
        words = ["The:Der", *words[:2], "the:das", *words[2:]]
        words += dice.sample(ENDS.split(), dice.choice([0, 0, 1, 3, 6]))
        sides = zip(*(word.split(":") for word in words), strict=True)
        pairs.append(tuple(" ".join(side) + "." for side in sides))
    return pairs


def shifted(pairs, first, end, offset):
    """From `first` up to `end`, each source has its translation `offset` pairs later."""
    moved = range(first, end)
    return [(s, pairs[n - offset][1] if n in moved else t) for n, (s, t) in enumerate(pairs)]

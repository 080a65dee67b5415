"""Generated bitexts of any size, whose vocabulary keeps growing as a real corpus's does.

As a script, it writes as many pairs as its argument says.
"""

import random
import string
import sys
from collections.abc import Iterator
from functools import lru_cache


@lru_cache(maxsize=1 << 18)
def word_pair(rank: int) -> tuple[str, str]:
    """A word and its translation, which do not look alike."""

    def spell(number: int, letters: str) -> str:
        return "".join(letters[number // 13**place % 13] for place in range(8))

    letters = string.ascii_lowercase
    return spell(rank * 7_654_321, letters[:13]), spell(rank * 1_234_567, letters[13:])


def generated_lines(count: int, seed: int = 1) -> Iterator[str]:
    """Word-for-word translations, but for the last two words, which change places.

    Ranks follow Zipf's law with an exponent of 1.35 and no last word.
    """
    draw = random.Random(seed)
    for _ in range(count):
        ranks = [int(10 * draw.paretovariate(0.35)) for _ in range(draw.randint(4, 20))]
        source, target = zip(*map(word_pair, ranks), strict=True)
        yield f"{' '.join(source)} ||| {' '.join((*target[:-2], target[-1], target[-2]))}\n"


def true_links(line: str) -> set[tuple[int, int]]:
    last = len(line.split()) // 2 - 1
    return {(i, i) for i in range(last - 1)} | {(last - 1, last), (last, last - 1)}


if __name__ == "__main__":
    sys.stdout.writelines(generated_lines(int(sys.argv[1])))

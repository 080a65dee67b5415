#!/usr/bin/env python3
"""Writes the English-Spanish Bible as `source ||| target` lines, one verse to a line.

The King James Version and the Reina-Valera of 1909 are both in the public domain. They come from
the Debian packages in corpora/bible-packages.txt.
"""

import argparse
import re
import subprocess
import sys

ENGLISH, SPANISH = "engKJV2006eb", "spaRV1909eb"
VERSE = re.compile(r"^\$\$\$(.+ [1-9]\d*:[1-9]\d*)\n((?:(?!\$\$\$).*\n)*)", re.MULTILINE)
MARKS = re.compile(r"<[GH]\d+>|¶")  # Strong's numbers and paragraph marks.
TOKEN = re.compile(r"\w+(?:['’-]\w+)*|[^\w\s]")


def verses(module: str) -> dict[str, str]:
    """A module's text without its markup, by reference: 'Genesis 1:1'."""
    try:
        export = subprocess.run(["mod2imp", module, "-s"], capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        sys.exit(f"Cannot read {module}; run: .ci/install-packages corpora/bible-packages.txt")
    return dict(VERSE.findall(MARKS.sub("", export.stdout.decode())))


def tidy(verse: str, raw: bool) -> str:
    return " ".join(verse.split() if raw else TOKEN.findall(verse))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--raw", action="store_true", help="leave punctuation on its words")
    raw = parser.parse_args().raw
    spanish = verses(SPANISH)
    for reference, english in verses(ENGLISH).items():
        source, target = tidy(english, raw), tidy(spanish.get(reference, ""), raw)
        if source and target:
            sys.stdout.buffer.write(f"{source} ||| {target}\n".encode())


if __name__ == "__main__":
    main()

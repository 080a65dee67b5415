"""Puts the licences of other people's code into an unpacked wheel: add_licences.py FOLDER

It refuses a bundled library that libraries.tsv lacks, so that each one's licence has been read.
"""

import csv
import re
import shutil
import sys
from pathlib import Path

HEAD = """\
Interlin is under the MIT licence. It comes with these libraries, each used under the licence that
is named here. The files beside this one are Debian's records of their copyright, which also cover
tools, tests and packaging that are not in the wheel. Debian has the source of each package.

"""


def copyright_of(package: str) -> Path:
    """A package such as libboost-serialization-dev only stands for one with a version."""
    version = re.sub("^libboost-(.*)-dev$", r"libboost-\1[0-9]*-dev", package)
    return next(Path("/usr/share/doc").glob(f"{version}*/copyright"))


def main(wheel: Path) -> None:
    with Path(__file__).with_name("libraries.tsv").open() as table:
        rows = list(csv.reader(table, delimiter="\t"))[1:]
    for file in (wheel / "interlin.libs").iterdir():
        if not file.name.startswith(tuple(library for library, *_ in rows)):
            sys.exit(f"the wheel bundles {file.name}; read its licence, and list it")

    folder = next(wheel.glob("*.dist-info")) / "licenses" / "libraries"
    folder.mkdir(parents=True)
    lines = []
    for library, package, licence, how in rows:
        shutil.copy(copyright_of(package), folder / f"{library}.txt")
        lines.append(f"{library}: {licence}; {how}, from {package}\n")
    # Debian's records only point to these texts.
    for name in "Apache-2.0", "BSD", "MPL-2.0":
        shutil.copy(Path("/usr/share/common-licenses") / name, folder / f"{name}.txt")
    (folder / "README.txt").write_text(HEAD + "".join(lines))


if __name__ == "__main__":
    main(Path(sys.argv[1]))

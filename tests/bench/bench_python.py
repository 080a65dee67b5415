"""Training on Hansard and writing its links: a whole Python process against interlin-align."""

import sys
import tempfile
from pathlib import Path

from measure import BIN, DATA, fastest, have_data, print_table

SCRIPT = """
import sys
sys.path.insert(0, sys.argv[1])
import interlin
sys.stdout.write("".join(f"{alignment}\\n" for alignment in interlin.align(sys.argv[2])))
"""


def main() -> None:
    corpus = DATA / "align" / "hansard-en-fr" / "bitext.txt.gz"
    with tempfile.TemporaryDirectory() as folder:
        first, second = Path(folder, "program"), Path(folder, "python")
        program = fastest([BIN / "interlin-align", "align", corpus], stdout=first)
        python = fastest(
            [sys.executable, "-c", SCRIPT, BIN.parent / "python", corpus], stdout=second
        )
        if first.read_bytes() != second.read_bytes():
            raise SystemExit("Python and the command line gave different links")
    print_table(
        "Aligning Hansard, with the same links",
        ["From", "Wall (s)", "Ratio", "Peak memory (MB)"],
        [
            [name, cost.wall_seconds, cost.wall_seconds / program.wall_seconds, cost.peak_megabytes]
            for name, cost in [("interlin-align", program), ("Python", python)]
        ],
    )


if __name__ == "__main__" and have_data():
    main()

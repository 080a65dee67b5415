"""Training on Hansard and writing its links: a whole Python process against interlin-align."""

import sys
import tempfile
from pathlib import Path

from measure import BIN, DATA, fastest, have_data, print_table

CORPUS = DATA / "align" / "hansard-en-fr" / "bitext.txt.gz"
START = f"import sys; sys.path.insert(0, {str(BIN.parent / 'python')!r}); import interlin; "
ALIGN = START + f"found = interlin.align({str(CORPUS)!r}); "
COMMANDS = {
    "interlin-align": [BIN / "interlin-align", "align", CORPUS],
    "Python, with save": [sys.executable, "-c", ALIGN + "found.save('-')"],
    "Python, with str of each": [
        sys.executable,
        "-c",
        ALIGN + "print('\\n'.join(map(str, found)))",
    ],
}


def main() -> None:
    costs, results = {}, set()
    with tempfile.NamedTemporaryFile() as links:
        for name, command in COMMANDS.items():
            costs[name] = fastest(command, stdout=Path(links.name))
            results.add(Path(links.name).read_bytes())
    if len(results) > 1:
        raise SystemExit("Python and the command line gave different links")
    base = costs["interlin-align"].wall_seconds
    print_table(
        "Aligning Hansard, with the same links",
        ["From", "Wall (s)", "Ratio", "Peak memory (MB)"],
        [
            [name, cost.wall_seconds, cost.wall_seconds / base, cost.peak_megabytes]
            for name, cost in costs.items()
        ],
    )


if __name__ == "__main__" and have_data():
    main()

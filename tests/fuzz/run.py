"""Runs the fuzz targets of a build that has INTERLIN_SANITIZE on.

Each starts from its samples, the inputs in findings/ that once broke it, and what earlier runs
left in BUILD/fuzz. Without --seconds, those are only replayed.
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from samples import samples

FINDINGS = Path(__file__).resolve().parent / "findings"


def fuzz(build: Path, target: str, starts: list[bytes], seconds: int) -> bool:
    corpus = build / "fuzz" / target
    corpus.mkdir(parents=True, exist_ok=True)
    for number, start in enumerate(starts):
        (corpus / f"sample-{number}").write_bytes(start)
    for finding in FINDINGS.glob(f"{target}.*"):
        (corpus / finding.name).write_bytes(finding.read_bytes())

    length = f"-max_total_time={seconds}" if seconds else "-runs=0"
    limits = ["-timeout=20", "-rss_limit_mb=2048", "-malloc_limit_mb=1024"]
    command = [build / "bin" / "fuzz", f"--target={target}", length, *limits, corpus]
    command.append(f"-artifact_prefix={corpus}.")
    options = {"UBSAN_OPTIONS": "print_stacktrace=1"} | dict(os.environ)
    result = subprocess.run(command, capture_output=True, text=True, errors="replace", env=options)
    lines = result.stderr.splitlines()
    if result.returncode == 0:
        print(f"{target}: {lines[-1]}", flush=True)
    else:
        print(f"{target}: FAILED", *(line for line in lines if not line.startswith("#")), sep="\n")
    return result.returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("targets", nargs="*", help="default: all")
    parser.add_argument("--seconds", type=int, default=0, help="for each target")
    arguments = parser.parse_intermixed_args()
    build = arguments.build.resolve()
    targets = (
        arguments.targets or subprocess.check_output(build / "bin" / "fuzz", text=True).split()
    )
    starts = samples(build / "bin")
    sys.exit(not all([fuzz(build, name, starts[name], arguments.seconds) for name in targets]))


if __name__ == "__main__":
    main()

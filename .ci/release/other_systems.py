"""Compiles every source file for macOS on ARM and for Windows, with `zig c++`. Nothing is linked.

The commands are those of a configured build, and so are the headers of the libraries.

    other_systems.py BUILD
"""

import json
import os
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

TARGETS = ["aarch64-macos", "x86_64-windows-gnu"]
# Those of the libraries, without the rest of /usr/include, which is Linux's own.
HEADERS = """absl boost cmark-gfm* */curl doctest expat*.h fast_float fmt gumbo*.h hwy libstemmer.h
    nlohmann oneapi pybind11 sha1.h tag_enum.h unicode xxhash.h zconf.h zip*.h zlib.h zstd*.h"""


def failure(entry: dict[str, str], target: str, headers: Path) -> str:
    words = shlex.split(entry["command"])
    flags = [word for word in words if word.startswith(("-D", "-I", "-std="))]
    folders = [words[at + 1] for at, word in enumerate(words) if word == "-isystem"]
    for folder in [*folders, str(headers)]:
        flags += ["-isystem", folder]
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, "-m", "ziglang", "c++", "-target", target, "-w", "-g0", *flags]
        command += ["-c", entry["file"], "-o", f"{scratch}/unit.o"]
        cache = {"ZIG_LOCAL_CACHE_DIR": scratch}
        result = subprocess.run(command, capture_output=True, text=True, env=os.environ | cache)
    return f"{target}: {entry['file']}\n{result.stderr}\n" if result.returncode else ""


def main(build: Path) -> None:
    entries = json.loads((build / "compile_commands.json").read_text())
    entries = [each for each in entries if f"{build.resolve()}/tests" not in each["directory"]]
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        headers = Path(folder)
        for pattern in HEADERS.split():
            for found in Path("/usr/include").glob(pattern):
                (headers / found.name).symlink_to(found)
        for target in TARGETS:
            compile_one = partial(failure, target=target, headers=headers)
            if failures := "".join(pool.map(compile_one, entries)):
                sys.exit(failures)
            print(f"{len(entries)} units compile for {target}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

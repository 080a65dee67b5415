"""Compiles every source file for macOS on ARM and for Windows, with `zig c++`. Nothing is linked.

The commands are those of a configured build, and so are the headers of the libraries. Python's
come from conda-forge, with micromamba.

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

# Each with its name on conda-forge.
TARGETS = {"aarch64-macos": "osx-arm64", "x86_64-windows-gnu": "win-64"}
# Debian's Boost and doctest are older than zig's C++ library.
FLAGS = ["-w", "-g0", "-DBOOST_NO_CXX98_FUNCTION_BASE", "-DDBL_EPSILON=__DBL_EPSILON__"]
# Those of the libraries, without the rest of /usr/include, which is Linux's own.
HEADERS = """absl boost cmark-gfm* */curl doctest expat*.h fast_float fmt gumbo*.h hwy libstemmer.h
    nlohmann oneapi pybind11 sha1.h tag_enum.h unicode xxhash.h zconf.h zip*.h zlib.h zstd*.h"""


def python_headers(platform: str, folder: Path) -> Path:
    command = ["micromamba", "create", "--yes", "--quiet", "--no-deps", "--channel", "conda-forge"]
    command += ["--platform", platform, "--prefix", str(folder), "python=3.11"]
    subprocess.run(command, check=True)
    return next(folder.glob("include/**/Python.h")).parent


def failure(entry: dict[str, str], target: str, headers: list[Path]) -> str:
    words = shlex.split(entry["command"])
    flags = [word for word in words if word.startswith(("-D", "-I", "-std="))]
    folders = [words[at + 1] for at, word in enumerate(words) if word == "-isystem"]
    for folder in [*map(str, headers), *folders]:
        flags += ["-isystem", folder]
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, "-m", "ziglang", "c++", "-target", target, *FLAGS, *flags]
        command += ["-c", entry["file"], "-o", f"{scratch}/unit.o"]
        cache = {"ZIG_LOCAL_CACHE_DIR": scratch}
        result = subprocess.run(command, capture_output=True, text=True, env=os.environ | cache)
    return f"{target}: {entry['file']}\n{result.stderr}\n" if result.returncode else ""


def main(build: Path) -> None:
    entries = json.loads((build / "compile_commands.json").read_text())
    failures = ""
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        headers = Path(folder)
        for pattern in HEADERS.split():
            for found in Path("/usr/include").glob(pattern):
                (headers / found.name).symlink_to(found)
        for target, platform in TARGETS.items():
            python = python_headers(platform, headers / platform)
            compile_one = partial(failure, target=target, headers=[headers, python])
            results = list(pool.map(compile_one, entries))
            print(f"{results.count('')} of {len(results)} units compile for {target}", flush=True)
            failures += "".join(results)
    sys.exit(failures or None)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

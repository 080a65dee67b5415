"""Lets pip build the Python module and the three programs, by calling CMake.

CMAKE_ARGS in the environment adds options, and CMAKE_BUILD_PARALLEL_LEVEL limits the jobs.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.install_scripts import install_scripts

ROOT = Path(__file__).resolve().parent
BUILD = ROOT / "build-wheel"
CONFIGURE_FAILED = """
CMake could not configure Interlin. On Debian or Ubuntu, install what it needs with:
  apt-get install {}
"""


def cmake(*arguments: object) -> None:
    subprocess.run(["cmake", *map(str, arguments)], check=True)


def configure() -> None:
    options = [
        "-DBUILD_TESTING=OFF",
        "-DINTERLIN_MPI=OFF",
        f"-DPython3_EXECUTABLE={sys.executable}",
    ]
    options += shlex.split(os.environ.get("CMAKE_ARGS", ""))
    (BUILD / "CMakeCache.txt").unlink(missing_ok=True)  # It may remember another Python.
    try:
        cmake("-S", ROOT, "-B", BUILD, *(["-GNinja"] if shutil.which("ninja") else []), *options)
    except (OSError, subprocess.CalledProcessError):
        lists = ((ROOT / name).read_text() for name in ("packages.txt", "python/packages.txt"))
        packages = re.sub("#.*", "", "".join(lists)).split()
        sys.exit(CONFIGURE_FAILED.format(" ".join(packages)))


class BuildWithCMake(build_ext):
    def build_extension(self, ext: Extension) -> None:
        configure()
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", os.cpu_count() or 1)
        cmake("--build", BUILD, "--parallel", jobs, "--target", "programs", "python_module")

        module = Path(self.get_ext_fullpath(ext.name))
        module.parent.mkdir(parents=True, exist_ok=True)
        for name in module.name, "_core.pyi":
            shutil.copy(BUILD / "python" / "interlin" / name, module.parent)


class InstallPrograms(install_scripts):
    def run(self) -> None:
        self.outfiles = self.copy_tree(str(BUILD / "bin"), str(self.install_dir))


class WithPrograms(Distribution):
    """Its scripts are the programs that CMake builds, so there is no list of sources for them."""

    def has_scripts(self) -> bool:
        return True


setup(
    version=re.findall(r"Interlin VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0],
    ext_modules=[Extension("interlin._core", sources=[])],
    cmdclass={"build_ext": BuildWithCMake, "install_scripts": InstallPrograms},
    distclass=WithPrograms,
    scripts=[],
    options={"build": {"build_base": str(BUILD / "setuptools")}},
)

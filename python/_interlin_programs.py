"""The three commands that pip installs. They start faster outside the package, of which they need
only the compiled module."""

import os
import signal
import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec


def align() -> int:
    return _run("align")


def tag() -> int:
    return _run("tag")


def hmm() -> int:
    return _run("hmm")


def _run(name: str) -> int:
    # Python takes these signals over, and a native program dies of them.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)

    package = os.path.join(os.path.dirname(__file__), "interlin")
    found = PathFinder.find_spec("interlin._core", [package])
    assert found is not None and found.loader is not None
    core = sys.modules[found.name] = module_from_spec(found)
    found.loader.exec_module(core)
    status: int = core.run_program(name, list(map(os.fsencode, sys.argv[1:])))
    return status

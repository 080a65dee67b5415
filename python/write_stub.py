"""Writes the stub of the compiled module that lies beside it: write_stub.py FOLDER/_core.pyi"""

import importlib
import inspect
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

HEAD = """\
# Written by the build, from the signatures and the tables of the compiled module.
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Optional, TypedDict, Union

from ._word import Word
"""


def lower(found: re.Match[str]) -> str:
    return found[1].lower()


def plain(types: str) -> str:
    # pybind11 3 names what an argument accepts, and in a field also what a result is: `@in@out@`.
    types = re.sub(r"@[^@]*@([^@]*)@", r"\1", types)
    types = re.sub(r"typing\.Supports(Int|Float)( \| typing\.SupportsIndex)?", lower, types)
    types = re.sub(r"\b(collections\.abc|typing|typing_extensions)\.", "", types)
    types = re.sub(r"\b(interlin\.)?_core\.", "", types)
    types = re.sub(r"\b(Doubles|Indices|buffer|Buffer|handle)\b", "Any", types)
    return re.sub(r"\b(List|Tuple|Dict|Set)\[", lambda found: f"{lower(found)}[", types)


def signature(function: Any) -> tuple[str, str]:
    """Its arguments and its result. A path is passed as bytes, and any sequence as a list."""
    found = re.fullmatch(r"\w*\((.*)\) -> (.*)", plain(function.__doc__.splitlines()[0]))
    assert found is not None
    arguments = re.sub(r"^self: \w+", "self", found[1]).replace("**kwargs", "**fields: Any")
    arguments = re.sub(r": dict(?!\[)", ": dict[Any, Any]", arguments)
    arguments = re.sub(r"(dict|Mapping)\[str", "Mapping[Any", arguments).replace(
        "set[str]", "set[Any]"
    )
    return re.sub(r"\bstr\b", "str | bytes", arguments).replace("list[", "Sequence["), found[2]


def members(kind: type) -> Iterator[str]:
    for name, member in vars(kind).items():
        if isinstance(member, property):
            yield f"{name}: Any"
        elif name == "keywords":
            yield "keywords: ClassVar[dict[str, tuple[str, str]]]"
        elif inspect.isroutine(getattr(kind, name)) and "->" in (getattr(kind, name).__doc__ or ""):
            if isinstance(member, staticmethod):
                yield "@staticmethod"
            yield "def {}({}) -> {}: ...".format(name, *signature(getattr(kind, name)))


def fields(record: Any) -> Iterator[str]:
    yield repr(record.__doc__)
    for name, types in record.__annotations__.items():
        yield f"{name}: {plain(types)}" + (" = ..." if name in record._field_defaults else "")
    for name, member in vars(record).items():
        if isinstance(member, property):
            yield from ("@property", f"def {name}(self) -> {signature(member.fget)[1]}: ...")


def declarations(module: Any) -> Iterator[str]:
    def declare(head: str, body: Iterator[str]) -> str:
        return "\n    ".join([f"class {head}:", *(list(body) or ["..."])])

    for name, item in vars(module).items():
        if name.startswith("_"):
            continue
        if not isinstance(item, type):
            is_function = inspect.isroutine(item)
            yield (
                "def {}({}) -> {}: ...".format(name, *signature(item))
                if is_function
                else f"{name}: {type(item).__name__}"
            )
        elif issubclass(item, tuple):
            yield declare(f"{name}(NamedTuple)", fields(item))
        else:
            base = item.__bases__[0].__name__.replace("pybind11_object", "object")
            yield declare(f"{name}({base})", members(item))
        if hasattr(item, "keywords"):
            rows = (f"{key}: {types}\n    {text!r}" for key, (types, text) in item.keywords.items())
            yield declare(f"{name}Keywords(TypedDict, total=False)", rows)


if __name__ == "__main__":
    stub = Path(sys.argv[1])
    sys.path.insert(0, str(stub.parent))
    stub.write_text("\n".join([HEAD, *declarations(importlib.import_module("_core")), ""]))

"""Writes the pages of options and of Python's calls, from the programs and from the package.

Usage: write.py FOLDER_OF_PROGRAMS FOLDER_OF_PAGES
"""

import dataclasses
import inspect
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import interlin
from interlin import _core, hmm

PROGRAMS = "interlin-align", "interlin-tag", "interlin-hmm"
NOTICE = "<!-- `make reference` writes this page. -->"
# An option that so many of a program's commands have is described once.
SHARED_BY = 6
# Users do not call these classes.
MADE_BY_CALLS = "Aligner", "Alignment", "Alignments", "Encoder", "Tagger"

Row = tuple[str, str]


def as_text(text: str) -> str:
    """For Markdown, outside its backticks."""
    parts = re.split("(`[^`]*`)", text)
    return "".join(re.sub(r"([<*\\])", r"\\\1", p) if p[:1] != "`" else p for p in parts)


def table(heading: str, rows: Iterable[Row]) -> str:
    cells = [(name, as_text(meaning).replace("|", "\\|")) for name, meaning in rows]
    lines = [f"| `{name}` | {meaning} |" for name, meaning in cells]
    return "\n".join([f"| {heading} | Meaning |", "|---|---|", *lines]) if lines else ""


def without_roff(text: str) -> str:
    text = re.sub(r"\\(f[BIR]|&)", "", text)
    return text.replace("\\-", "-").replace("\\(aq", "'").replace("\\e", "\\").strip()


def options_in(roff: str) -> list[Row]:
    found = re.findall(r"^\.TP\n(.*)\n(.*)", roff, re.MULTILINE)
    return [(without_roff(name), without_roff(meaning)) for name, meaning in found]


def command_section(roff: str, shared: list[Row]) -> list[str]:
    heading, summary, details, example = (without_roff(part) for part in roff.split("\n.PP\n"))
    name, usage = heading.split("\n")
    rows = options_in(roff)
    also = ", ".join(f"`{row[0].split(', ')[-1].split()[0]}`" for row in rows if row in shared)
    return [
        f"## `{name}`",
        f"```\n{usage}\n```",
        as_text(f"{summary.rstrip('.')}. {details.partition('.TP')[0].strip()}"),
        table("Option", (row for row in rows if row not in shared)),
        also and f"It also takes these [shared options](#shared-options): {also}.",
        f"```sh\n{example.partition('.IP')[2].strip()}\n```",
    ]


def program_page(program: Path) -> list[str]:
    manual = subprocess.check_output([program, "--manual"], text=True, encoding="utf-8")
    start, *commands = manual.partition("\n.SH EXIT STATUS")[0].split("\n.SS ")
    uses = Counter(row for command in commands for row in options_in(command))
    shared = [row for row, count in uses.items() if count >= SHARED_BY]
    names = [without_roff(command.partition("\n")[0]) for command in commands]
    return [
        f"# `{program.name}`",
        NOTICE,
        f"Its commands are {', '.join(f'[`{name}`](#{name})' for name in names)}.",
        "All of them keep [the rules for every command](every-command.md), and take these options:",
        table("Option", options_in(start)),
        *(part for command in commands for part in command_section(command, shared)),
        *(["## Shared options", table("Option", shared)] if shared else []),
    ]


def signature(function: Any) -> str:
    """Without types, which the package's stubs have."""
    found = inspect.signature(function).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in found if each.name != "self"]
    return str(inspect.Signature(bare))


def description(item: Any) -> list[str]:
    """A docstring, with the keywords that `takes` has added to it as a table."""
    text = inspect.cleandoc(item.__doc__ or "")
    keyword = re.compile(r"^ *([a-z_]+): (.*)$", re.MULTILINE)
    return [as_text(keyword.sub("", text).strip()), table("Keyword", keyword.findall(text))]


def class_section(name: str, kind: Any) -> list[str]:
    fields = getattr(kind, "_fields", ())
    if dataclasses.is_dataclass(kind):
        fields = [field.name for field in dataclasses.fields(kind)]
    if fields:
        listed = ", ".join(f"`{field}`" for field in fields)
        return [f"### `{name}`", *description(kind), f"Its fields are {listed}."]
    is_made = inspect.isfunction(vars(kind).get("__init__")) and name not in MADE_BY_CALLS
    parts = [f"### `{name}{signature(kind) if is_made else ''}`", *description(kind)]
    for member in (member for member in vars(kind) if not member.startswith("_")):
        value = getattr(kind, member)
        if isinstance(value, property):
            parts += [f"#### `{name}.{member}`", *description(value)]
        elif inspect.isroutine(value):
            parts += [f"#### `{name}.{member}{signature(value)}`", *description(value)]
    return parts


def module_sections(module: Any, prefix: str) -> tuple[list[str], list[str]]:
    """Its functions, and its classes."""
    functions: list[str] = []
    classes: list[str] = []
    for name in sorted(module.__all__):
        item = getattr(module, name)
        if inspect.isclass(item) and issubclass(item, Exception):
            classes += [
                f"### `{name}`",
                f"An exception, derived from `{item.__mro__[1].__name__}`.",
            ]
        elif inspect.isclass(item):
            classes += class_section(prefix + name, item)
        else:
            functions += [f"### `{prefix}{name}{signature(item)}`", *description(item)]
    return functions, classes


def keywords_of(*structs: Any) -> str:
    rows = ((key, text) for each in structs for key, (_, text) in each.keywords.items())
    return table("Keyword", rows)


def python_page() -> list[str]:
    functions, classes = module_sections(interlin, "")
    hmm_functions, hmm_classes = module_sections(hmm, "hmm.")
    return [
        "# Python",
        NOTICE,
        "[Work in Python](../guides/python.md) has examples, and says what holds for every call.",
        "## Keywords that many calls take",
        "Every long call takes `progress`, and these:",
        keywords_of(_core.Watch),
        "A call on a bitext also takes `model`, or else the keywords of `Aligner.train`. "
        "The options for reading a bitext go to `Bitext`:",
        keywords_of(_core.BitextOptions),
        "## Functions",
        *functions,
        "## Classes",
        *classes,
        "## Hidden Markov models",
        *hmm_functions,
        *hmm_classes,
    ]


def main() -> None:
    programs, folder = map(Path, sys.argv[1:])
    pages = {name: program_page(programs / name) for name in PROGRAMS} | {"python": python_page()}
    for name, parts in pages.items():
        (folder / f"{name}.md").write_text("\n\n".join(filter(None, parts)) + "\n", "utf-8")


if __name__ == "__main__":
    main()

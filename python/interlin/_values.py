"""Reads tables, texts and missing values. It knows pandas by its looks, and never imports it."""

from collections.abc import Iterable, Iterator, Mapping
from numbers import Real
from typing import Any, Protocol, TypeGuard, TypeVar

from . import _core

Row = TypeVar("Row")


class Table(Protocol):
    """What is needed of a `pandas.DataFrame`."""

    @property
    def columns(self) -> Iterable[object]: ...
    def itertuples(self, index: bool, name: None) -> Iterable[Any]: ...


def is_table(value: object) -> TypeGuard[Table]:
    return hasattr(value, "columns") and hasattr(value, "itertuples")


def is_missing(value: object) -> bool:
    """Whether it is None, NaN, `pandas.NA` or `pandas.NaT`."""
    if value is None or type(value).__name__ in ("NAType", "NaTType"):
        return True
    return isinstance(value, Real) and value != value


def rows_of(rows: Iterable[Row]) -> Iterable[Row]:
    """A table's rows as tuples, since iterating over it gives only the names of its columns."""
    return rows.itertuples(index=False, name=None) if is_table(rows) else rows


def records_of(rows: Iterable[Row]) -> Iterable[Row | dict[str, Any]]:
    """A table's rows as dicts."""
    if not is_table(rows):
        return rows
    names = [str(name) for name in rows.columns]
    if len(set(names)) < len(names):
        raise _core.Error(f"the table's columns are {names!r:.60}; give each a name of its own")
    return (dict(zip(names, row, strict=True)) for row in rows.itertuples(index=False, name=None))


def texts_of(items: Iterable[object], noun: str) -> Iterator[str]:
    """Each item, with "" for one that is missing. `noun` is what an error calls an item."""
    if is_table(items):
        raise _core.UsageError(f"found a table where {noun}s belong; pass one of its columns")
    if isinstance(items, bytes | Mapping) or not isinstance(items, Iterable):
        raise _core.UsageError(f"found {items!r:.60} where {noun}s belong; pass strings")
    for number, item in enumerate(items, 1):
        if isinstance(item, str):
            yield item
        elif is_missing(item):
            yield ""
        else:
            raise _core.Error(f"{noun} {number} is {item!r:.60}, not a string")

"""NumPy arrays to and from the buffers of the HMM library."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]


def floats(buffer: ArrayLike, shape: tuple[int, ...]) -> Floats:
    return np.asarray(buffer, np.float64).reshape(shape)


def integers(buffer: ArrayLike) -> Integers:
    return np.asarray(buffer).astype(np.int64)


def count_names(numbers: ArrayLike | None) -> int:
    """How many symbols or states these numbers imply."""
    return 0 if numbers is None else int(np.max(_column("X", numbers, -1), initial=-1)) + 1


def as_sequences(
    symbols: ArrayLike,
    lengths: ArrayLike | None,
    labels: ArrayLike | None = None,
    on_arcs: bool = False,
) -> _core.Sequences:
    flat = _column("X", symbols, least=0)
    sizes = _sizes(lengths, len(flat))
    known = _column("labels", [] if labels is None else labels, least=-1)
    steps = len(flat) + on_arcs * len(sizes)
    if labels is not None and len(known) != steps:
        raise _core.Error(f"labels has {len(known)} states, but the paths have {steps}")

    sequences, start = _core.Sequences(), 0
    for index, size in enumerate(sizes):
        path = known[start + on_arcs * index :][: size + on_arcs]
        sequences.add(flat[start : start + size].tobytes(), path.tobytes())
        start += size
    return sequences


def as_rows(X: ArrayLike) -> Floats:
    """With NaN for what is masked. A flat array is one column."""
    rows: Floats = np.ma.filled(np.ma.asarray(X, np.float64), np.nan)
    if rows.ndim not in (1, 2) or 0 in rows.shape[1:]:
        raise _core.Error(f"X must have a row for each step; its shape is {rows.shape}")
    return rows[:, None] if rows.ndim == 1 else rows


def as_series(rows: Floats, lengths: ArrayLike | None) -> _core.Series:
    return _core.Series(
        rows.shape[1], np.require(rows, requirements=["C", "A"]).data, _sizes(lengths, len(rows))
    )


def _sizes(lengths: ArrayLike | None, steps: int) -> list[int]:
    sizes = [steps] if lengths is None else _column("lengths", lengths, least=0).tolist()
    if sum(sizes) != steps or min(sizes, default=0) < 0:
        raise _core.Error(f"lengths sums to {sum(sizes)}, but X has {steps} steps")
    return sizes


def _column(name: str, values: ArrayLike, least: int) -> NDArray[np.int32]:
    """What is missing becomes -1."""
    array: np.ma.MaskedArray[Any, Any] = np.ma.asarray(values)
    if array.ndim == 0 or array.size != len(array):
        raise _core.Error(f"{name} must be flat or one column; its shape is {array.shape}")
    if array.dtype.kind == "f":
        array = np.ma.masked_where(np.isnan(array.data), array)
    seen = array.compressed()
    if seen.size and not (
        seen.dtype.kind in "iubf"
        and least <= seen.min() <= seen.max() <= np.iinfo(np.int32).max
        and (seen.dtype.kind != "f" or np.all(seen % 1 == 0))
    ):
        raise _core.Error(f"{name} must hold 32-bit integers from {least} up")
    column = np.full(array.size, -1, np.int32)
    column[~np.ma.getmaskarray(array).ravel()] = seen
    return column

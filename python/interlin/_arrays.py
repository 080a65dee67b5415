"""NumPy arrays to and from the buffers of the HMM library."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]


def floats(buffer: "_core.Doubles", shape: tuple[int, ...]) -> Floats:
    return np.asarray(buffer, np.float64).reshape(shape)


def integers(buffer: "_core.Indices") -> Integers:
    return np.asarray(buffer).astype(np.int64)


def count_names(numbers: ArrayLike | None) -> int:
    """How many symbols or states these numbers imply."""
    return 0 if numbers is None else int(np.max(np.asarray(numbers), initial=-1)) + 1


def as_sequences(
    symbols: ArrayLike,
    lengths: ArrayLike | None,
    labels: ArrayLike | None = None,
    on_arcs: bool = False,
) -> _core.Sequences:
    flat = _column("X", symbols, least=0)
    sizes = [len(flat)] if lengths is None else _column("lengths", lengths, least=0).tolist()
    if sum(sizes) != len(flat):
        raise _core.Error(f"lengths sums to {sum(sizes)}, but X has {len(flat)} symbols")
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


def _column(name: str, values: ArrayLike, least: int) -> NDArray[np.int32]:
    array = np.asarray(values)
    if array.ndim == 0 or array.size != len(array):
        raise _core.Error(f"{name} must be flat or one column; its shape is {array.shape}")
    if array.size and not (
        array.dtype.kind in "iub" and least <= array.min() <= array.max() <= np.iinfo(np.int32).max
    ):
        raise _core.Error(f"{name} must hold 32-bit integers from {least} up")
    return array.astype(np.int32).ravel()

"""What the library calls to use an encoder."""

import os
from array import array
from itertools import chain
from typing import Any

from . import _core
from ._types import Encoder


def load(name: bytes, threads: int) -> Encoder:
    try:
        from ._transformer import Transformer
    except ImportError as error:
        raise _core.UsageError(
            f"an encoder needs PyTorch and transformers ({error}); "
            "in Interlin's source, run: pip install '.[encoder]'"
        ) from None
    return Transformer(os.fsdecode(name), threads)


def packed_vectors(encoder: Encoder, sentences: list[list[str]]) -> list[tuple[int, bytes]]:
    """For each sentence, the length of a vector and the bytes of all."""
    return list(map(_packed, encoder.encode(sentences)))


def _packed(rows: Any) -> tuple[int, bytes]:
    if len(rows) == 0:
        return 0, b""
    if hasattr(rows, "astype"):
        return len(rows[0]), rows.astype("float32").tobytes()
    return len(rows[0]), array("f", chain.from_iterable(rows)).tobytes()

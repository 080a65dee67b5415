"""What the library calls to use an encoder."""

import os
from array import array
from itertools import chain
from typing import Any, TypeVar

from . import _core
from ._calls import Keywords
from ._types import Encoder

_Source = TypeVar("_Source", bound=_core.EncoderSource)


def take_encoder(given: Keywords, kind: type[_Source]) -> _Source:
    encoder = given.pop("encoder", None)
    if encoder is None or isinstance(encoder, str | os.PathLike):
        return kind(given, encoder=encoder and os.fspath(encoder))
    if isinstance(encoder, bytes) or not hasattr(encoder, "encode"):
        raise _core.UsageError(
            f"encoder= takes a name, a folder or an Encoder, not {encoder!r:.60}"
        )
    source = kind(given)
    source.use(encoder)
    return source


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

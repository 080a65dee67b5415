"""One try at a download, for the library, which has the checks and the retries."""

import gzip
import os
import time
from collections.abc import Iterator
from email.utils import mktime_tz, parsedate_tz
from http.client import IncompleteRead
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import NamedTuple
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen
from zlib import error as ZlibError


class Reply(NamedTuple):
    """As in the library's `host.hpp`."""

    problem: str = ""
    status: int = 0
    is_cut: bool = False
    wait: int = 0


def get(url: bytes, user_agent: str, patience: int) -> Iterator[bytes | Reply]:
    """Yields the body's pieces, and then the reply. While the server is silent it yields empty
    pieces, so that the caller can give up."""
    items: SimpleQueue[bytes | Reply] = SimpleQueue()
    abandoned = Event()

    def work() -> None:
        try:
            for piece in _pieces(os.fsdecode(url), user_agent, patience):
                if abandoned.is_set():
                    return
                items.put(piece)
            items.put(Reply())
        except Exception as error:
            items.put(_reply_to(error))

    Thread(target=work, daemon=True).start()
    try:
        while True:
            try:
                yield items.get(timeout=0.1)
            except Empty:
                yield b""
    finally:
        abandoned.set()


def _pieces(url: str, user_agent: str, patience: int) -> Iterator[bytes]:
    headers = {"User-Agent": user_agent, "Accept-Encoding": "gzip"}
    with urlopen(Request(url, headers=headers), timeout=patience) as response:
        is_packed = response.headers["Content-Encoding"] == "gzip"
        body = gzip.GzipFile(fileobj=response) if is_packed else response
        yield from iter(lambda: body.read(1 << 16), b"")
        if getattr(response, "length", None):
            raise IncompleteRead(b"", response.length)


def _reply_to(error: Exception) -> Reply:
    if isinstance(error, HTTPError):
        with error:
            wait = _seconds(error.headers.get("Retry-After", "").strip())
        return Reply(f"the server answers {error.code} {error.reason}", error.code, wait=wait)
    if isinstance(error, ConnectionError | EOFError | IncompleteRead | ZlibError):
        return Reply("the transfer broke off", is_cut=True)
    return Reply(str(error.reason if isinstance(error, URLError) else error) or repr(error))


def _seconds(retry_after: str) -> int:
    if date := parsedate_tz(retry_after):
        return max(0, round(mktime_tz(date) - time.time()))
    return min(int(retry_after), 10**9) if retry_after.isdecimal() else 0

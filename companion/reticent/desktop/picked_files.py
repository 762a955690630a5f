"""Files that the user picked in the window, read where they lie.

A page never learns a file's path, and an archive may be gigabytes of photos. So the reader asks for the blocks that it
needs, the page sends them, and nothing is copied to the disk.
"""

import io
import threading
from collections import OrderedDict
from typing import IO, Any

from reticent.audit.posts import ArchiveError

BLOCK = 1 << 20
PATIENCE_SECONDS = 120
_BLOCKS_KEPT = 4


class Cancelled(Exception):
    pass


class BlockExchange:
    """One reader waits in `fetch`; the page's requests call `wait` and `supply`."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._blocks: OrderedDict[tuple[int, int], bytes] = OrderedDict()
        self._wanted: tuple[int, int] | None = None
        self.closed = False

    def fetch(self, file: int, start: int) -> bytes:
        key = file, start
        with self._changed:
            if key not in self._blocks:
                self._wanted = key
                self._changed.notify_all()
                if not self._changed.wait_for(lambda: self.closed or key in self._blocks, PATIENCE_SECONDS):
                    raise ArchiveError("The window was closed before the audit ended. Keep it open and try again.")
            if self.closed:
                raise Cancelled
            return self._blocks[key]

    def wait(self, seconds: float) -> dict[str, int] | None:
        """The block that the reader needs, if it needs one within `seconds`."""
        with self._changed:
            self._changed.wait_for(lambda: self._wanted or self.closed, seconds)
            if self.closed or not self._wanted:
                return None
            return {"file": self._wanted[0], "start": self._wanted[1], "end": self._wanted[1] + BLOCK}

    def supply(self, file: int, start: int, data: bytes) -> None:
        with self._changed:
            if self._wanted == (file, start):
                self._blocks[file, start], self._wanted = data, None
                if len(self._blocks) > _BLOCKS_KEPT:
                    self._blocks.popitem(last=False)
                self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self.closed = True
            self._blocks.clear()
            self._changed.notify_all()

    def open(self, file: int, size: int) -> IO[bytes]:
        return io.BufferedReader(_Stream(self, file, size))


class _Stream(io.RawIOBase):
    def __init__(self, exchange: BlockExchange, file: int, size: int) -> None:
        self._exchange, self._file, self._size, self._position = exchange, file, size, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        position = offset + (0, self._position, self._size)[whence]
        if position < 0:
            raise OSError("the file is shorter than its format needs")
        self._position = position
        return position

    def readinto(self, buffer: Any) -> int:
        if self._position >= self._size:
            return 0
        inside = self._position % BLOCK
        data = self._exchange.fetch(self._file, self._position - inside)[inside : inside + len(buffer)]
        buffer[: len(data)] = data
        self._position += len(data)
        return len(data)

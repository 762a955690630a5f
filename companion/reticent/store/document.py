"""A versioned JSON file that only the user can read and that a crash or a full disk cannot half-write."""

import json
import logging
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, Generic, TypeVar

from filelock import FileLock

from reticent.errors import StoreError

T = TypeVar("T")

log = logging.getLogger(__name__)


def write_atomically(path: Path, content: bytes) -> None:
    """The file is the old one or the new one, whole, and readable by the user alone."""
    handle, temporary = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(temporary, path)
    finally:
        Path(temporary).unlink(missing_ok=True)


def move_aside(path: Path) -> None:
    aside = path.with_name(f"{path.name}.damaged-{datetime.now():%Y%m%d-%H%M%S-%f}")
    path.rename(aside)
    log.warning("%s was damaged. It is kept as %s, and Reticent starts afresh.", path, aside.name)


class Document(Generic[T]):
    """Holds `{"version": N, "data": …}`. Every read goes to the disk, so other processes' changes apply at once.

    `parse` builds the value from `data`, or the default from None, and raises ValueError, KeyError or TypeError on a
    wrong shape.
    """

    def __init__(self, path: Path, version: int, parse: Callable[[Any], T], dump: Callable[[T], Any]) -> None:
        self.path = path
        self._version, self._parse, self._dump = version, parse, dump
        self._lock = FileLock(path.with_name(f".{path.name}.lock"), timeout=10, mode=0o600)

    def read(self) -> T:
        with self._locked():
            return self._load()

    def update(self, change: Callable[[T], T]) -> T:
        with self._locked():
            value = change(self._load())
            content = json.dumps({"version": self._version, "data": self._dump(value)}, indent=1)
            write_atomically(self.path, content.encode())
            return value

    @contextmanager
    def _locked(self) -> Iterator[None]:
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with self._lock:
                yield
        except OSError as error:
            raise StoreError(
                f"Cannot use {self.path}: {error.strerror or 'it is locked'}. "
                "Check that the disk has room and that the folder is yours."
            ) from error

    def _load(self) -> T:
        try:
            stored = json.loads(self.path.read_bytes())
            if stored["version"] > self._version:
                raise StoreError(f"{self.path} is from a newer Reticent and was left untouched. Update Reticent.")
            return self._parse(stored["data"])
        except FileNotFoundError:
            pass
        except (ValueError, KeyError, TypeError, RecursionError):
            move_aside(self.path)
        return self._parse(None)

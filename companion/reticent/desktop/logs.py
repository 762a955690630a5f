"""A small rotating log that only the user can read, and that never holds a draft."""

import io
import logging
import os
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

MAX_BYTES, OLD_FILES = 256 << 10, 2

log = logging.getLogger(__name__)


def log_path(home: Path) -> Path:
    return home / "logs" / "reticent.log"


class Discreet(logging.Formatter):
    """An exception's message or a library's argument may quote a draft, so neither is written."""

    def format(self, record: logging.LogRecord) -> str:
        ours = record.name.partition(".")[0] == "reticent"
        message = record.getMessage() if ours else f"at {record.module}:{record.lineno}"
        line = f"{self.formatTime(record)} {record.levelname} {record.name}: {message}"
        if record.exc_info and record.exc_info[0]:
            kind, _, trace = record.exc_info
            line += f"\n{''.join(traceback.format_tb(trace))}{kind.__name__}"
        return line


class PrivateLog(RotatingFileHandler):
    """Holds the file open only while it writes, so that the log can be deleted on Windows too."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, maxBytes=MAX_BYTES, backupCount=OLD_FILES, delay=True)
        self.setFormatter(Discreet())

    def _open(self) -> io.TextIOWrapper:
        Path(self.baseFilename).parent.mkdir(mode=0o700, exist_ok=True)
        handle = os.open(self.baseFilename, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
        return open(handle, "a", encoding="utf-8", errors="backslashreplace")

    def emit(self, record: logging.LogRecord) -> None:
        super().emit(record)
        stream, self.stream = self.stream, None
        if stream:
            with suppress(OSError):
                stream.close()

    def handleError(self, record: logging.LogRecord) -> None:
        """A full disk must not stop the checks, and the default would print the record's arguments."""


@contextmanager
def logging_to(home: Path) -> Iterator[None]:
    handler, root = PrivateLog(log_path(home)), logging.getLogger()
    earlier_hook = threading.excepthook
    root.addHandler(handler)
    logging.getLogger("reticent").setLevel(logging.INFO)
    threading.excepthook = lambda crash: log.error("A thread stopped", exc_info=crash.exc_value)
    try:
        yield
    except Exception:
        log.exception("Reticent stopped")
        raise
    finally:
        threading.excepthook = earlier_hook
        root.removeHandler(handler)

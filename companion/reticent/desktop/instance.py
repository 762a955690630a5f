"""One companion for each data folder. A later launch finds the running one and talks to it."""

import http.client
import json
import logging
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from reticent.desktop.system import DesktopError
from reticent.errors import StoreError
from reticent.store.document import write_atomically

KEY_HEADER = "X-Reticent-Key"
PATIENCE_SECONDS = 30
NO_ANSWER = "Reticent is running but does not answer. End it in your system's task manager, then start it again."

log = logging.getLogger(__name__)


class Instance:
    """The lock says whether a companion runs, since the system frees it after a kill. The card says where."""

    def __init__(self, home: Path) -> None:
        self._home, self._card = home, home / "running.json"
        self._lock = FileLock(home / ".running.lock", timeout=0, mode=0o600)

    def claim(self) -> bool:
        try:
            self._home.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock.acquire()
            self._card.unlink(missing_ok=True)
        except Timeout:
            return False
        except OSError as error:
            raise StoreError(f"Cannot use {self._home}: {error.strerror}. Check that the folder is yours.") from error
        return True

    def publish(self, port: int, key: str) -> None:
        try:
            write_atomically(self._card, json.dumps({"version": 1, "data": {"port": port, "key": key}}).encode())
        except OSError as error:
            log.warning("Cannot write %s (%s), so a second launch cannot open the window.", self._card, error.strerror)

    def release(self) -> None:
        with suppress(OSError):
            self._card.unlink()
        self._lock.release()

    def is_running(self) -> bool:
        if not self._home.is_dir():
            return False
        if free := self.claim():
            self.release()
        return not free

    def ask(self, action: str) -> dict[str, Any] | None:
        """The running companion's answer, or None if none runs. One that is still starting is waited for."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self.is_running():
            with suppress(OSError, ValueError, KeyError, TypeError, http.client.HTTPException):
                card = json.loads(self._card.read_bytes())["data"]
                return post(card["port"], f"/app/api/{action}", {KEY_HEADER: card["key"]})
            _pause_until(deadline)
        return None

    def stop(self) -> bool:
        """Has the running companion quit, and waits until it has. False if none was running."""
        was_running = self.is_running()
        self.ask("quit")
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self.is_running():
            _pause_until(deadline)
        return was_running


def _pause_until(deadline: float) -> None:
    if time.monotonic() > deadline:
        raise DesktopError(NO_ANSWER)
    time.sleep(0.1)


def post(port: int, path: str, headers: dict[str, str]) -> dict[str, Any]:
    """An empty request to this computer. Unlike urllib, it follows no proxy and no redirect."""
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=5)) as connection:
        connection.request("POST", path, "{}", headers)
        response = connection.getresponse()
        if response.status != 200:
            raise http.client.HTTPException(response.status)
        return dict(json.loads(response.read(1 << 24)))

"""Opens the window, of which there is one at most. Where there is no web view, the default browser stands in.

A tray and a web view each want the main thread, so the window has a process of its own. It is spawned, because a
forked one fails on macOS.
"""

import logging
import multiprocessing
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any

from reticent.desktop import web_view
from reticent.desktop.system import DesktopError, open_outside
from reticent.desktop.tickets import Ticket, Tickets

# A web view that has not run the page by then is taken to be broken.
LOAD_SECONDS = 45

log = logging.getLogger(__name__)


class Window:
    def __init__(self, tickets: Tickets, view: Callable[[str, Any], None] = web_view.run) -> None:
        self._tickets, self._view = tickets, view
        self._lock = threading.RLock()
        self._process: BaseProcess | None = None
        self._orders: Any = None
        self._view_works, self._finished = True, False

    @property
    def is_open(self) -> bool:
        with self._lock:
            return bool(self._process and self._process.is_alive())

    def show(self) -> None:
        """Opens the window or brings it forward. Any thread may call it, and it does not wait for the page."""
        with self._lock:
            if self._finished:
                return
            if self.is_open:
                with suppress(OSError):
                    self._orders.send("raise")
            elif self._view_works:
                self._spawn(self._tickets.issue())
            else:
                self._use_browser()

    def close(self) -> None:
        """Closes it for good."""
        with self._lock:
            self._finished = True
            self._end()

    def _spawn(self, ticket: Ticket) -> None:
        context = multiprocessing.get_context("spawn")
        theirs, self._orders = context.Pipe(duplex=False)
        process = context.Process(target=self._view, args=(ticket.link, theirs), daemon=True)
        with theirs:
            process.start()
        self._process = process
        threading.Thread(target=self._watch, args=(process, ticket), daemon=True).start()

    def _watch(self, process: BaseProcess, ticket: Ticket) -> None:
        deadline = time.monotonic() + LOAD_SECONDS
        while not ticket.redeemed.wait(0.1):
            with self._lock:
                if self._finished or self._process is not process or process.exitcode == 0:
                    return
                if process.exitcode is not None or time.monotonic() > deadline:
                    log.info("There is no working web view, so the window opens in the default browser.")
                    self._view_works = False
                    self._end()
                    self._use_browser()
                    return
        process.join()

    def _end(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._orders.close()
            self._process = None

    def _use_browser(self) -> None:
        try:
            open_outside(self._tickets.issue().link)
        except DesktopError as error:
            log.warning("The window cannot open. %s `reticent link` prints its address.", error)

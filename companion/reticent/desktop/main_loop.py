"""Keeps the main thread in whichever event loop the tray needs, and ticks there until told to stop."""

import logging
import signal
import sys
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from reticent.desktop.state import Desktop
from reticent.desktop.system import has_display

if TYPE_CHECKING:
    from reticent.desktop.tray import Tray

TICK_SECONDS = 1

# Returns whether to go on.
Tick = Callable[[], bool]

log = logging.getLogger(__name__)


def quit_on_signals(desktop: Desktop) -> None:
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, lambda *_: desktop.quit())


def _plain_loop(tick: Tick) -> None:
    while tick():
        time.sleep(TICK_SECONDS)


def _glib_loop(desktop: Desktop, tray: "Tray", tick: Tick) -> None:
    from gi.repository import GLib

    # pystray resets Ctrl+C as it starts.
    GLib.idle_add(quit_on_signals, desktop)
    GLib.timeout_add_seconds(TICK_SECONDS, lambda: tick() or tray.icon.stop())
    tray.icon.run(tray.mark_ready)


def _tray_loop(desktop: Desktop, go_on: Tick) -> None:
    import pystray

    from reticent.desktop.tray import Tray

    logging.getLogger("pystray").setLevel(logging.CRITICAL)
    tray = Tray(desktop, pystray)

    def tick() -> bool:
        try:
            tray.refresh()
        except Exception:
            log.exception("The tray cannot be brought up to date.")
        return go_on()

    if sys.platform == "darwin":
        from reticent.desktop import cocoa

        cocoa.run(tray, tick, TICK_SECONDS, desktop.window.show)
    elif type(tray.icon).__module__.endswith(("_appindicator", "_gtk")):
        _glib_loop(desktop, tray, tick)
    else:
        tray.icon.run_detached(tray.mark_ready)
        _plain_loop(tick)
        tray.icon.stop()


def run(desktop: Desktop, go_on: Tick) -> None:
    """A tray that fails is done without: the window has everything that its menu has."""
    if has_display():
        # pystray chooses its backend on import, and each backend fails in its own way.
        try:
            _tray_loop(desktop, go_on)
        except Exception as error:
            if go_on():
                log.info("There is no tray (%s). Start Reticent again to open its window.", type(error).__name__)
    quit_on_signals(desktop)
    _plain_loop(go_on)

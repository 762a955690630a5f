"""Keeps the main thread in whichever event loop the tray needs, and ticks there until told to stop."""

import logging
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress

from reticent.desktop.state import Desktop
from reticent.desktop.system import has_display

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


def _glib_loop(tick: Tick) -> None:
    from gi.repository import GLib

    loop = GLib.MainLoop()
    GLib.idle_add(lambda: tick() and False)
    GLib.timeout_add_seconds(TICK_SECONDS, lambda: tick() or loop.quit())
    loop.run()


def run(desktop: Desktop, go_on: Tick) -> None:
    """A tray that cannot start is done without: the window has everything that its menu has."""
    try:
        if not has_display():
            raise ImportError("there is no display")
        # pystray chooses its backend on import, and each backend fails in its own way.
        import pystray

        from reticent.desktop.tray import Tray

        logging.getLogger("pystray").setLevel(logging.CRITICAL)
        tray = Tray(desktop, pystray)
        if sys.platform != "darwin":
            tray.icon.run_detached(tray.mark_ready)
    except Exception as error:
        log.info("There is no tray (%s). Start Reticent again to open its window.", type(error).__name__)
        _plain_loop(go_on)
        return

    def tick() -> bool:
        try:
            tray.refresh()
        except Exception:
            log.exception("The status cannot be read.")
        return go_on()

    # pystray's GTK backends have just reset Ctrl+C.
    quit_on_signals(desktop)
    if sys.platform == "darwin":
        from reticent.desktop import cocoa

        cocoa.run(tray, tick, TICK_SECONDS, desktop.window.show)
        return
    uses_glib = type(tray.icon).__module__.endswith(("_appindicator", "_gtk"))
    (_glib_loop if uses_glib else _plain_loop)(tick)
    with suppress(Exception):
        tray.icon.stop()

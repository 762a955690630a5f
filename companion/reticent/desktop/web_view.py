"""The window's own process. It shows one page, comes forward when told to, and ends with the companion."""

import logging
import os
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

ICON = Path(__file__).parent / "static" / "icon.png"
NO_WEB_VIEW = 3


def _obey(window: Any, orders: Any) -> None:
    with suppress(EOFError, OSError):
        while orders.recv():
            if window.events.shown.is_set():
                window.restore()
                window.show()
                # Systems refuse the focus to a program in the background, but they let it rise.
                window.on_top = True
                window.on_top = False
    os._exit(0)


def _fit_linux_desktop() -> None:
    """Ties the window to its menu entry, and follows GNOME's dark style, which GTK 3 does not read."""
    import gi

    gi.require_version("Gtk", "3.0")
    from gi.repository import GLib

    GLib.set_prgname("reticent")
    from gi.repository import Gio, Gtk

    schemas = Gio.SettingsSchemaSource.get_default()
    schema = schemas and schemas.lookup("org.gnome.desktop.interface", True)
    if schema and schema.has_key("color-scheme") and Gio.Settings.new(schema.get_id())["color-scheme"] == "prefer-dark":
        Gtk.Settings.get_default().props.gtk_application_prefer_dark_theme = True


def run(link: str, orders: Any) -> None:
    # Ctrl+C reaches the whole process group. The companion answers it, and closes this window.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    logging.disable()
    try:
        if sys.platform == "linux":
            _fit_linux_desktop()
        import webview

        window: Any = webview.create_window(
            "Reticent", link, width=1000, height=720, min_size=(420, 420), text_select=True, zoomable=True
        )
        # Without WebView2, Windows offers Internet Explorer's engine, which cannot run the page.
        window.events.initialized += lambda renderer: renderer != "mshtml"
        threading.Thread(target=_obey, args=(window, orders), daemon=True).start()
        webview.start(icon=str(ICON) if sys.platform == "linux" else None)
        shown = window.events.shown.is_set()
    except Exception:
        shown = False
    os._exit(0 if shown else NO_WEB_VIEW)

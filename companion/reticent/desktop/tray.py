"""The tray icon and its menu.

Nothing is ever pushed to the tray. The main thread asks for the status on each tick, because macOS kills a process
that touches a menu from any other. That also catches a pause running out, and changes made by other processes.
"""

import threading
from collections.abc import Callable
from typing import Any

from reticent.desktop.state import Desktop, Problem, Status
from reticent.desktop.tray_image import tray_image
from reticent.errors import ReticentError


class Tray:
    def __init__(self, desktop: Desktop, pystray: Any) -> None:
        self._desktop, self._status = desktop, desktop.status()
        self._drawn: Status | None = None
        self._ready = threading.Event()
        item, separator = pystray.MenuItem, pystray.Menu.SEPARATOR
        menu = pystray.Menu(
            item(lambda _: self._status.headline, None, enabled=False),
            separator,
            item("Open Reticent", self._action(desktop.window.show), default=True),
            item(
                lambda _: "Resume now" if self._status.paused else "Pause for an hour",
                self._action(lambda: desktop.pause(not self._status.paused)),
            ),
            item(
                "Start at login",
                self._action(lambda: desktop.autostart.set(not self._status.starts_at_login)),
                checked=lambda _: self._status.starts_at_login,
            ),
            separator,
            item("Quit", self._action(desktop.quit)),
        )
        self.icon = pystray.Icon("reticent", tray_image(self._status.level), "Reticent", menu)

    def _action(self, act: Callable[[], None]) -> Callable[[], None]:
        def guarded() -> None:
            try:
                act()
            except ReticentError as error:
                self._desktop.report(Problem(str(error), "tray"))
                self._desktop.window.show()

        return guarded

    def mark_ready(self, _icon: object) -> None:
        """Takes the place of pystray's own setup, which would show the icon from another thread."""
        self._ready.set()

    def refresh(self) -> None:
        self._status = status = self._desktop.status()
        if status == self._drawn or not self._ready.is_set():
            return
        self._drawn = status
        self.icon.icon = tray_image(status.level)
        self.icon.title = f"Reticent: {status.headline}"
        self.icon.update_menu()
        self.icon.visible = True

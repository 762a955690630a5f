"""The event loop on macOS, where opening a running app sends it an event instead of starting a second process."""

from collections.abc import Callable

import AppKit
from PyObjCTools import AppHelper

from reticent.desktop.tray import Tray


def run(tray: Tray, tick: Callable[[], bool], seconds: float, reopen: Callable[[], None]) -> None:
    class ReticentDelegate(AppKit.NSObject):
        def applicationShouldHandleReopen_hasVisibleWindows_(self, _app: object, _visible: bool) -> bool:
            reopen()
            return False

    def repeat() -> None:
        if tick():
            AppHelper.callLater(seconds, repeat)
        else:
            tray.icon.stop()

    app, delegate = AppKit.NSApplication.sharedApplication(), ReticentDelegate.alloc().init()
    app.setDelegate_(delegate)
    app.setActivationPolicy_(AppKit.NSApplicationActivationPolicyAccessory)
    AppHelper.callAfter(repeat)
    tray.icon.run(tray.mark_ready)

"""The tray's own logic, over pystray's real menus and an icon that only records."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

from reticent.desktop import main_loop
from reticent.desktop.tray import Tray
from reticent.desktop.tray_image import tray_image

from .support import eventually


@pytest.fixture(autouse=True)
def quick_loop(monkeypatch):
    monkeypatch.setattr(main_loop, "has_display", lambda: True)
    monkeypatch.setattr(main_loop, "quit_on_signals", lambda desktop: None)
    monkeypatch.setattr(main_loop, "TICK_SECONDS", 0.02)


@pytest.fixture
def pystray(monkeypatch):
    monkeypatch.setenv("PYSTRAY_BACKEND", "dummy")
    import pystray

    class RecordingIcon(pystray._base.Icon):
        updates = []  # noqa: RUF012

        def _record(self):
            self.updates.append((threading.current_thread(), self.title))

        _show = _update_icon = _update_title = _update_menu = _record
        _hide = _stop = lambda self: None

        def _run_detached(self):
            self._mark_ready()

    monkeypatch.setattr(pystray, "Icon", RecordingIcon)
    return pystray


@pytest.fixture
def tray(app, pystray):
    tray = Tray(app.desktop, pystray)
    tray.mark_ready(tray.icon)
    tray.refresh()
    return tray


def choose(tray, label):
    item = next(item for item in tray.icon.menu.items if item.text == label)
    item(tray.icon)
    tray.refresh()
    return item


def shows(tray, level):
    tray.refresh()
    return [each for each in ("running", "paused", "attention") if tray_image(each) == tray.icon.icon] == [level]


def test_the_icon_follows_the_state(app, tray):
    assert shows(tray, "attention") and tray.icon.title == "Reticent: No browser is paired"
    token = app.pair()["token"]
    assert shows(tray, "running")
    choose(tray, "Pause for an hour")
    assert shows(tray, "paused") and not app.can_check(token)
    choose(tray, "Resume now")
    assert shows(tray, "running") and app.can_check(token)
    choose(tray, "Pause for an hour")
    app.v1("settings", token, set={"paused_until": datetime.now(UTC).isoformat()})
    assert shows(tray, "running"), "a pause that has run out"


def test_start_at_login_and_quit(app, tray):
    assert choose(tray, "Start at login").checked and app.desktop.autostart.path.exists()
    assert not choose(tray, "Start at login").checked and not app.desktop.autostart.path.exists()
    choose(tray, "Quit")
    assert app.desktop.quitting


def test_a_menu_item_that_fails_says_why_in_the_window(app, tray, person, monkeypatch):
    shown = []
    monkeypatch.setattr(app.desktop.window, "show", lambda: shown.append(True))
    (person / ".config").touch()
    assert not choose(tray, "Start at login").checked
    assert shown and "Cannot change" in app.window("state")["status"]["problems"][0]["message"]


def test_every_tray_update_runs_on_the_main_thread(app, pystray):
    """macOS kills a process that updates a menu from a request's thread."""
    updates = pystray.Icon.updates

    def await_title(words):
        eventually(lambda: any(words in title for _, title in updates), f"the tray to say {words}")

    def use_the_api():
        await_title("No browser")
        token = app.pair()["token"]
        await_title("Running")
        app.v1("settings", token, set={"paused_until": "2999-01-01T00:00:00Z"})
        await_title("Paused")

    with ThreadPoolExecutor() as pool:
        used = pool.submit(use_the_api)
        main_loop.run(app.desktop, lambda: not used.done())
    used.result()
    assert {thread for thread, _ in updates} == {threading.main_thread()}


def test_the_companion_runs_on_when_the_tray_cannot_load(app, monkeypatch):
    monkeypatch.setitem(sys.modules, "pystray", None)
    ticks = [False, True, True]
    main_loop.run(app.desktop, ticks.pop)
    assert not ticks

"""The real window and the real tray, on a virtual screen."""

import shutil
import subprocess
import sys
from contextlib import ExitStack

import pytest

from .support import command, eventually, has_ended

PROBE = "import gi; gi.require_versions({'WebKit2': '4.1', 'AyatanaAppIndicator3': '0.1'})"
# Counted from the top of the tray's menu, as the Down key meets them.
OPEN, PAUSE, QUIT = 1, 2, 4
# The Approve button, in the dialog at the window's centre. Nothing on the welcome lies under it.
APPROVE = 635, 430


class Screen:
    def __init__(self, stack):
        self._stack = stack

    def run(self, *arguments):
        process = subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self._stack.enter_context(process)
        self._stack.callback(process.terminate)
        return process

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True).stdout.split()

    def visible(self, *criteria):
        return self.xdotool("search", "--onlyvisible", *criteria)

    def windows(self):
        return [each for each in self.visible("--name", "^Reticent$") if self._width(each) > 400]

    def _width(self, window):
        fields = dict(field.split("=") for field in self.xdotool("getwindowgeometry", "--shell", window))
        return int(fields.get("WIDTH", 0))

    def close_window(self):
        self.xdotool("windowactivate", "--sync", *self.windows(), "key", "alt+F4")
        eventually(lambda: not self.windows(), "the window to close")

    def choose_from_tray(self, place):
        def ours(low, high):
            return [each for each in self.visible("--class", "reticent|__main__") if low < self._width(each) < high]

        (icon,) = eventually(lambda: ours(8, 60), "the tray icon")
        self.xdotool("mousemove", "--window", icon, 8, 8, "click", 3)
        eventually(lambda: ours(60, 400), "the tray's menu")
        self.xdotool("key", *["Down"] * place, "Return")
        eventually(lambda: not ours(60, 400), "the menu to close")


@pytest.fixture
def screen(monkeypatch, opener):
    if missing := [name for name in ("Xvfb", "xdotool", "openbox", "trayer", "dbus-daemon") if not shutil.which(name)]:
        pytest.skip(f"a virtual desktop needs {', '.join(missing)}")
    if subprocess.run([sys.executable, "-c", PROBE], capture_output=True).returncode:
        pytest.skip("the real window and tray need PyGObject, WebKitGTK and Ayatana AppIndicator")
    with ExitStack() as stack:
        screen = Screen(stack)
        server = screen.run("Xvfb", "-displayfd", "1", "-screen", "0", "1100x800x24", "-nolisten", "tcp", "-noreset")
        monkeypatch.setenv("DISPLAY", f":{server.stdout.readline().strip()}")
        monkeypatch.setenv("NO_AT_BRIDGE", "1")
        monkeypatch.setenv("WEBKIT_DISABLE_COMPOSITING_MODE", "1")
        bus = screen.run("dbus-daemon", "--session", "--print-address")
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().strip())
        screen.run("openbox", "--startup", "echo ready").stdout.readline()
        yield screen
    assert not opener.calls(), "the web view worked, so no browser should have opened"


def test_the_window_opens_and_closes_from_the_tray_and_quit_leaves_nothing(screen, start):
    screen.run("trayer", "--edge", "top", "--align", "left", "--widthtype", "pixel", "--width", "40")
    token = command("token", "script").stdout.strip()
    program = start("--no-window")

    def window_processes():
        return [child for child in program.process.children() if "spawn_main" in " ".join(child.cmdline())]

    for _ in range(3):
        screen.choose_from_tray(OPEN)
        eventually(screen.windows, "the window")
        assert program.can_check(token)
        screen.close_window()
        eventually(lambda: len(program.process.children()) == 1, "the window's process to end")

    screen.choose_from_tray(OPEN)
    eventually(screen.windows, "the window")
    screen.choose_from_tray(OPEN)
    screen.choose_from_tray(PAUSE)
    eventually(lambda: not program.can_check(token), "the pause")
    assert len(screen.windows()) == len(window_processes()) == 1

    family = program.process.children(recursive=True)
    screen.choose_from_tray(QUIT)
    assert program.process.wait(90) == 0
    eventually(lambda: all(map(has_ended, family)), "every process to end")


def test_with_no_tray_host_a_second_launch_opens_the_window_and_pairing_works(screen, start):
    program = start("--no-window")
    assert command("--no-window", "--port", "0").returncode == 0 and not screen.windows()
    assert command("--port", "0").returncode == 0
    (window,) = eventually(screen.windows, "the window")

    request = program.v1("pair", name="Firefox")["request"]

    def press_approve():
        screen.xdotool("mousemove", "--window", window, *APPROVE, "click", 1)
        return program.v1("pair/status", request=request).get("token")

    assert program.can_check(eventually(press_approve, "the approval"))
    family = program.process.children(recursive=True)
    program.process.kill()
    eventually(lambda: all(map(has_ended, family)), "the window to follow a killed companion")

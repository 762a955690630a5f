import shutil
import socket
import sys
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect, sync_playwright

from reticent.server import listener

from .support import InProcess, Program, Recorder

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("needs chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


@pytest.fixture
def page(chromium, app):
    """On the welcome. A script error, or a request to anywhere else, fails the test."""
    faults = []
    with chromium.new_context(viewport={"width": 1000, "height": 720}) as context:
        page = context.new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", faults.append)
        page.on("request", lambda request: request.url.startswith(app.companion.url) or faults.append(request.url))
        page.goto(app.desktop.tickets.issue().link)
        expect(page.locator("h1")).to_have_text("A spell checker for privacy")
        yield page
    assert not faults


@pytest.fixture(autouse=True)
def person(tmp_path, monkeypatch):
    """A user with an awkward name and no screen, whose login items and downloads are the test's own."""
    if sys.platform != "linux":
        pytest.skip("these tests replace the user's folders in Linux's way, and must not touch real login items")
    folder = tmp_path / "Zoë O'Neil 日本"
    folder.mkdir()
    monkeypatch.setenv("HOME", str(folder))
    for name in "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_DOWNLOAD_DIR", "DISPLAY", "WAYLAND_DISPLAY":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.delenv("DBUS_SESSION_BUS_ADDRESS", raising=False)
    return folder


@pytest.fixture
def home(person, isolated_home, monkeypatch):
    monkeypatch.setenv("RETICENT_HOME", str(person / "data"))
    return person / "data"


@pytest.fixture
def app(home):
    with closing(InProcess(home)) as running:
        yield running


@pytest.fixture
def start(home, tmp_path):
    with ExitStack() as stack:

        def start_program(*arguments, **options):
            program = stack.enter_context(closing(Program(home, tmp_path / "output.txt", *arguments, **options)))
            program.connect()
            return program

        yield start_program


@pytest.fixture
def opener(tmp_path, monkeypatch):
    """Stands in for the default browser and the file manager."""
    recorder = Recorder(tmp_path / "bin", "xdg-open")
    monkeypatch.setenv("PATH", recorder.first_on_path())
    return recorder


@pytest.fixture
def usual_ports(monkeypatch):
    """Two ports that take the place of the usual five. Each is held, and refuses connections, until it is closed."""
    with socket.socket() as first, socket.socket() as second:
        for holder in first, second:
            holder.bind(("127.0.0.1", 0))
        monkeypatch.setattr(listener, "PORTS", [holder.getsockname()[1] for holder in (first, second)])
        yield first, second

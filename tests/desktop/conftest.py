import socket
import sys
from contextlib import ExitStack, closing

import pytest

from reticent.server import listener

from .support import InProcess, Program, Recorder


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

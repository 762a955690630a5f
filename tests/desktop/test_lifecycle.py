"""The whole program, with no screen or with a web view that does not work."""

import re
import time

from reticent.desktop import window
from reticent.desktop.logs import log_path
from reticent.desktop.tickets import Tickets

from .support import DRAFT, command, eventually


def test_one_instance_runs_and_a_kill_loses_nothing(start, home):
    first = start()
    token = first.pair()["token"]
    eventually(lambda: "asks to pair" in first.output() and "/app/#ticket=" in first.output(), "links in the terminal")
    second = command("--port", "0")
    assert second.returncode == 0 and f"already running. Open http://127.0.0.1:{first.port}/app/" in second.stdout
    assert all(path.stat().st_mode & 0o077 == 0 for path in [home, *home.glob("*.json")])

    first.process.kill()
    first.process.wait()
    assert command("quit").stdout == "Reticent is not running.\n"
    again = start()
    assert again.can_check(token)
    assert command("quit").stdout == "Reticent has quit.\n"
    assert again.process.wait(90) == 0 and not (home / "running.json").exists()


def test_a_windowed_build_checks_and_opens_settings(start, home, opener, monkeypatch):
    """It has no standard streams. The display here is one that no web view can use, so the browser stands in."""
    monkeypatch.setenv("DISPLAY", "none")
    program = start("--window", prelude="import sys; sys.stdin = sys.stdout = sys.stderr = None")
    (link,) = eventually(opener.calls, "the default browser")[0]
    ticket = {"ticket": link.partition("#ticket=")[2]}
    assert program.send("/app/api/enter", ticket, {})[1] == {"key": program.key}
    assert program.can_check(program.pair()["token"]) and program.window("check", text=DRAFT)["hold"]
    program.process.terminate()
    assert program.process.wait(90) == 0
    assert "listening" in log_path(home).read_text()
    assert not any(b"quokka" in path.read_bytes() for path in home.rglob("*") if path.is_file())


def test_nothing_is_written_outside_the_data_folder_and_no_connection_is_made(start, home, person, monkeypatch):
    """Left to itself, ONNX Runtime keeps a device id and a queue of telemetry in the user's cache."""
    for name in "ORT_DISABLE_TELEMETRY", "XDG_CACHE_HOME", "CI", "GITHUB_ACTIONS":
        monkeypatch.delenv(name, raising=False)
    program = start()
    assert program.can_check(program.pair()["token"])
    assert {connection.laddr for connection in program.process.net_connections()} == {("127.0.0.1", program.port)}
    assert list(person.iterdir()) == [home]


def test_a_data_folder_that_cannot_be_made_gives_one_line(person):
    (person / "file").touch()
    result = command("--home", str(person / "file" / "data"), "--port", "0")
    assert result.returncode == 2 and re.fullmatch(r"reticent: Cannot use .*\n", result.stderr)


def never_loads(link, orders):
    time.sleep(600)


def test_a_web_view_that_never_shows_the_page_gives_way_to_the_browser(opener, monkeypatch):
    monkeypatch.setattr(window, "LOAD_SECONDS", 0)
    stuck = window.Window(Tickets("http://companion.example"), never_loads)
    stuck.show()
    assert "/app/#ticket=" in eventually(opener.calls)[0][0]
    assert not stuck.is_open

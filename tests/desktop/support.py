"""A companion to test, in this process or as a program of its own, and a person's view of it."""

import http.client
import json
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import psutil

from reticent.desktop.app import assemble
from reticent.desktop.instance import KEY_HEADER

PHONE = "202-555-0143"
DRAFT = f"The quokka says ring me on {PHONE}"


def eventually(probe: Callable[[], Any], what: str = "the condition") -> Any:
    """The limit only ends a test that has failed."""
    deadline = time.monotonic() + 90
    while not (value := probe()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return value


def has_ended(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


class Client:
    port: int
    key: str

    def send(self, path: str, body: object, headers: dict[str, str]) -> tuple[int, Any]:
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=90)) as connection:
            connection.request("POST", path, json.dumps(body), headers)
            response = connection.getresponse()
            return response.status, json.load(response)

    def window(self, route: str, **body: object) -> Any:
        return self.send(f"/app/api/{route}", body, {KEY_HEADER: self.key})[1]

    def v1(self, route: str, token: str = "", **body: object) -> Any:
        return self.send(f"/v1/{route}", body, {"Authorization": f"Bearer {token}"})[1]

    def pair(self, name: str = "Firefox") -> dict[str, str]:
        asked = self.v1("pair", name=name)
        self.window("decide", id=asked["request"], approve=True)
        return self.v1("pair/status", request=asked["request"])

    def can_check(self, token: str) -> bool:
        return self.v1("check", token, text=DRAFT)["hold"]


class InProcess(Client):
    def __init__(self, home: Path, port: int | None = 0) -> None:
        self.home = home
        self._server, self.desktop = assemble(home, port)
        self.companion = self.desktop.companion
        self.port, self.key = self.companion.port, self.companion.page_key
        self._thread = threading.Thread(target=self._server.run, daemon=True)
        self._thread.start()

    def close(self) -> None:
        if self._thread.is_alive():
            self.desktop.window.close()
            self._server.stop()
            self._thread.join()


class Program(Client):
    """`reticent`, started as a menu entry would start it."""

    def __init__(self, home: Path, output: Path, *arguments: str, prelude: str = "") -> None:
        self._card, self._output = home / "running.json", output
        start = ["-c", f"{prelude}\nfrom reticent.cli import main\nmain()"] if prelude else ["-m", "reticent"]
        with output.open("wb") as file:
            self.process = psutil.Popen(
                [sys.executable, *start, "--port", "0", *arguments], stdin=subprocess.DEVNULL, stdout=file, stderr=file
            )

    def connect(self) -> None:
        eventually(lambda: self._card.exists() or self.process.poll() is not None, "the companion to start")
        assert self.process.poll() is None, self.output()
        card = json.loads(self._card.read_bytes())["data"]
        self.port, self.key = card["port"], card["key"]

    def output(self) -> str:
        return self._output.read_text(encoding="utf-8")

    def close(self) -> None:
        with suppress(psutil.NoSuchProcess):
            for process in [*self.process.children(recursive=True), self.process]:
                process.kill()
        self.process.wait()


def command(*arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([sys.executable, "-m", "reticent", *arguments], capture_output=True, text=True, timeout=120)


class Recorder:
    """A program on the PATH that only writes down the arguments of each call."""

    def __init__(self, folder: Path, name: str) -> None:
        folder.mkdir(exist_ok=True)
        self.path, self._notes = folder / name, folder / f"{name}.calls"
        self._notes.touch()
        note = f"open({str(self._notes)!r}, 'a').write(json.dumps(sys.argv[1:]) + '\\n')"
        self.path.write_text(f"#!{sys.executable}\nimport json, sys\n{note}\n", encoding="utf-8")
        self.path.chmod(0o755)

    def calls(self) -> list[list[str]]:
        return [json.loads(line) for line in self._notes.read_text().splitlines()]

    def first_on_path(self) -> str:
        return os.pathsep.join([str(self.path.parent), os.environ["PATH"]])

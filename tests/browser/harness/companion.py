"""The real companion, as a process of its own with a data folder of its own."""

import http.client
import json
import os
import re
import socket
import subprocess
import sys
from pathlib import Path
from typing import Any

from .waiting import wait_for


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Companion:
    def __init__(self, home: Path) -> None:
        self.port = free_port()
        self.home = home
        self._log = home / "output.txt"
        self._environment = {**os.environ, "RETICENT_HOME": str(home / "data"), "PYTHONUNBUFFERED": "1"}
        self._process: subprocess.Popen[bytes] | None = None
        self._token = self.command("token", "browser tests").strip()
        self.start()
        self._defaults = self.call("settings")

    def command(self, *arguments: str) -> str:
        command = [sys.executable, "-m", "reticent", *arguments]
        return subprocess.run(command, env=self._environment, check=True, capture_output=True, text=True).stdout

    def output(self) -> str:
        return self._log.read_text(encoding="utf-8")

    def start(self) -> None:
        if self._process:
            return
        with self._log.open("wb") as log:
            command = [sys.executable, "-m", "reticent", "serve", "--port", str(self.port)]
            self._process = subprocess.Popen(
                command, env=self._environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        wait_for(self.output, lambda text: "listening on" in text, "the companion to start")

    def kill(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process = None

    def reset(self) -> None:
        self.start()
        self.call("settings", set=self._defaults)

    def approval_link(self, code: str) -> str:
        output = wait_for(self.output, lambda text: code in text and "/pair?" in text, "the pairing request")
        return re.findall(r"http://\S+/pair\?\S+", output)[-1]

    def call(self, route: str, **body: object) -> Any:
        status, answer = self.request(f"/v1/{route}", json.dumps(body).encode())
        assert status == 200, answer
        return json.loads(answer)

    def request(self, path: str, body: bytes) -> tuple[int, bytes]:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            headers = {"Authorization": f"Bearer {self._token}", "Content-Type": "application/json"}
            connection.request("POST", path, body, headers)
            response = connection.getresponse()
            return response.status, response.read()
        finally:
            connection.close()

    def __enter__(self) -> "Companion":
        return self

    def __exit__(self, *args: object) -> None:
        self.kill()

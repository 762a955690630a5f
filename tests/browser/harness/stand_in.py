"""A program on another port, for tests that need to see the traffic or to have the companion misbehave."""

import hashlib
import hmac
import json
import threading
from collections.abc import Callable
from typing import Any, Literal

from .companion import Companion
from .sites import QuietHandler, QuietServer

Behaviour = Literal["faithful", "relay", "missing", "newer", "mute"]


class _Handler(QuietHandler):
    server: "StandIn"

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.requests.append({"path": self.path, "token": self.headers["Authorization"], **json.loads(body)})
        status, answer = self.server.answer(self.path, body)
        self.reply(status, "application/json", answer)


class StandIn(QuietServer):
    """
    faithful: knows the pairing secret, and passes every request to the real companion.
    relay: does not know it, and passes on the real companion's proof.
    missing: answers 404. newer: speaks another protocol. mute: never answers.
    """

    def __init__(self, companion: Companion) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.companion = companion
        self.token = ""
        self.behaviour: Behaviour = "faithful"
        self.requests: list[dict[str, Any]] = []
        #: Changes each report on its way back.
        self.amend: Callable[[dict[str, Any]], dict[str, Any]] | None = None
        #: Cleared, it keeps every check waiting.
        self.flowing = threading.Event()
        self.flowing.set()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def checks(self) -> list[dict[str, Any]]:
        return [request for request in self.requests if request["path"] == "/v1/check" and request["text"]]

    def answer(self, path: str, body: bytes) -> tuple[int, bytes]:
        if self.behaviour == "missing":
            return 404, b"<h1>Not Found</h1>"
        if self.behaviour == "newer":
            return 200, b'{"app": "reticent", "protocol": 99, "version": "99.0"}'
        if self.behaviour == "mute" or path == "/v1/check":
            self.flowing.wait()
        status, answer = self.companion.request(path, body)
        nonce = json.loads(body).get("nonce")
        if self.behaviour == "faithful" and nonce:
            message = f"reticent-hello\n{self.server_port}\n{nonce}".encode()
            proof = hmac.new(hashlib.sha256(self.token.encode()).digest(), message, "sha256").hexdigest()
            answer = json.dumps({**json.loads(answer), "proof": proof}).encode()
        if self.amend and path == "/v1/check":
            answer = json.dumps(self.amend(json.loads(answer))).encode()
        return status, answer

    def behave(self, behaviour: Behaviour) -> None:
        self.behaviour = behaviour
        self.amend = None
        self.requests.clear()
        if behaviour == "mute":
            self.flowing.clear()
        else:
            self.flowing.set()

    def __exit__(self, *args: object) -> None:
        self.flowing.set()
        self.shutdown()
        self.server_close()

"""Binds the loopback port and runs the application under Waitress."""

import errno
import logging
import socket
import sys
from pathlib import Path
from typing import Any

import waitress
from waitress import wasyncore

from reticent.errors import ReticentError
from reticent.server.app import MAX_BODY_BYTES, create_app
from reticent.server.companion import HOST, Companion

# The extension looks for the companion on these.
PORTS = range(47821, 47826)


class PortError(ReticentError):
    code = "port_busy"


def _bind(port: int) -> socket.socket:
    listener = socket.socket()
    try:
        if sys.platform == "win32":
            # On Windows SO_REUSEADDR would let another program share the port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        else:
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((HOST, port))
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


def bind(port: int | None) -> socket.socket:
    """The given port, or else the first free one of PORTS."""
    if port is not None:
        try:
            return _bind(port)
        except OSError as error:
            cause = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be opened ({error.strerror})"
            raise PortError(f"Port {port} {cause}. Choose another with --port, or leave --port out.") from None
    for candidate in PORTS:
        try:
            return _bind(candidate)
        except OSError:
            continue
    raise PortError(f"Ports {PORTS[0]} to {PORTS[-1]} are all in use. Close a program that holds one and try again.")


class Server:
    def __init__(self, home: Path, port: int | None = None) -> None:
        listener = bind(port)
        self.companion = Companion(home, listener.getsockname()[1])
        self.app = create_app(self.companion)
        self._channels: dict[int, Any] = {}
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        # Waitress spills large bodies to temporary files. Its buffers are larger than any body, so no draft is spilled.
        self._waitress: Any = waitress.create_server(
            self.app,
            map=self._channels,
            sockets=[listener],
            threads=20,
            ident="Reticent",
            max_request_body_size=2 * MAX_BODY_BYTES,
            inbuf_overflow=4 * MAX_BODY_BYTES,
            outbuf_overflow=1 << 30,
        )

    def run(self) -> None:
        """Answers requests until interrupted."""
        self._waitress.run()

    def stop(self) -> None:
        """From another thread: lets the requests in hand finish, then frees the port and ends `run`."""
        self._waitress.task_dispatcher.shutdown()
        self._waitress.trigger.pull_trigger(lambda: wasyncore.close_all(self._channels))

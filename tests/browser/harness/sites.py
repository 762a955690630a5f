"""The browsers' proxy. It answers for the replicas' hosts itself and forwards nothing, so no real site is reached."""

import ssl
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import trustme

from .paths import REPLICAS, ROOT, program

HOSTS = {
    "x.com": "x",
    "www.reddit.com": "reddit",
    "old.reddit.com": "old-reddit",
    "bsky.app": "bluesky",
    "mastodon.example": "mastodon",
    "forum.example": "forum",
    "fresh.example": "forum",
}
#: The same replicas on hosts that the extension is not turned on for.
HOSTS |= {f"without.{host}": name for host, name in HOSTS.items()}
PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Replica</title>
<link rel="stylesheet" href="/replica.css"><body><script src="/replica.js"></script></body></html>"""


class QuietServer(ThreadingHTTPServer):
    def handle_error(self, request: object, client_address: object) -> None:
        """Browsers drop connections all the time."""


class QuietHandler(BaseHTTPRequestHandler):
    def reply(self, status: int, content_type: str, body: bytes, headers: dict[str, str] | None = None) -> None:
        self.send_response(status)
        for name, value in {"Content-Type": content_type, "Content-Length": str(len(body)), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        pass


class _Replica(QuietHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self) -> None:
        name = HOSTS[self.headers["Host"]]
        if self.path == "/replica.js":
            self.reply(200, "text/javascript", (REPLICAS / f"{name}.site.js").read_bytes())
        elif self.path == "/replica.css":
            self.reply(200, "text/css", (REPLICAS / f"{name}.site.css").read_bytes())
        else:
            # As strict as the real sites' policies, so that the overlay is shown to work under one.
            self.reply(200, "text/html", PAGE.encode(), {"Content-Security-Policy": "default-src 'self'"})


class _Tunnel(QuietHandler):
    server: "Sites"

    def do_CONNECT(self) -> None:
        if self.path.removesuffix(":443") not in HOSTS:
            return
        self.send_response(200)
        self.end_headers()
        with self.server.tls.wrap_socket(self.connection, server_side=True) as inner:
            _Replica(inner, self.client_address, self.server)

    def do_GET(self) -> None:
        """Hangs up, as if nothing were listening at the address asked for."""

    do_POST = do_GET


class Sites(QuietServer):
    def __init__(self) -> None:
        subprocess.run([program("node"), ROOT / "build_scripts" / "replicas.mjs"], check=True)
        super().__init__(("127.0.0.1", 0), _Tunnel)
        self.tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        trustme.CA().issue_cert(*HOSTS).configure_cert(self.tls)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *args: object) -> None:
        self.shutdown()
        self.server_close()

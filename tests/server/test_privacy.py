"""The real server keeps no draft and calls nobody."""

import json
import os
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import suppress

import psutil

from reticent.store.pairings import Pairings

MARKER = "Quillonberry"

# Reports what Python itself opens for writing or dials. psutil covers native code.
WATCHED = """
import os, sys

def watch(event, arguments):
    if event in ("socket.connect", "socket.sendto"):
        print("DIALLED", arguments[1], flush=True)
    if event in ("socket.getaddrinfo", "socket.gethostbyname") and any(map(str.isalpha, arguments[0] or "")):
        print("DIALLED", arguments[0], flush=True)
    if event == "open" and isinstance(arguments[0], str) and arguments[2] & (os.O_WRONLY | os.O_RDWR):
        print("WROTE", arguments[0], flush=True)
    if event == "import" and arguments[0] == "onnxruntime":
        print("TELEMETRY OFF", os.environ.get("ORT_DISABLE_TELEMETRY"), flush=True)

sys.addaudithook(watch)
from reticent.cli import main
main()
"""


def test_no_draft_reaches_the_disk_or_a_log_and_no_connection_goes_out(tmp_path, isolated_home):
    token = Pairings(isolated_home).add("test", "script")[1]
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("ORT_", "XDG_"))}
    environment |= dict.fromkeys(("HOME", "TMPDIR", "TEMP"), str(tmp_path))
    command = [sys.executable, "-B", "-c", WATCHED, "serve", "--port", "0"]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, env=environment, cwd=tmp_path, text=True, **pipes) as server:
        try:
            output = ""
            while "listening" not in (line := server.stdout.readline()):
                assert line, output
                output += line
            url = line.split()[-1]

            def post(route, body):
                data = body if isinstance(body, bytes) else json.dumps(body).encode()
                request = urllib.request.Request(f"{url}/v1/{route}", data, {"Authorization": f"Bearer {token}"})
                with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=120) as answer:
                    return answer.read().decode()

            context = {"site": "reddit.com", "account": MARKER}
            draft = {"text": f"my sister {MARKER} has epilepsy", "context": context}
            post("settings", {"set": {"history": True}})
            post("posted", {"aspects": ["age"], "context": context})
            assert MARKER in post("check", draft)
            # Far past the size at which Waitress would by default spill a body to a temporary file.
            post("check", {**draft, "thread": [{"text": f"{MARKER} " * 20}] * 5000})
            for bad in f'{{"text": "{MARKER}'.encode(), {"text": MARKER * 10_000}, {"text": [MARKER]}:
                with suppress(urllib.error.HTTPError):
                    post("check", bad)
            connections = psutil.Process(server.pid).net_connections()
        finally:
            server.terminate()
        output += server.stdout.read()

    assert {(each.laddr.ip, str(each.laddr.port)) for each in connections} == {("127.0.0.1", url.rpartition(":")[2])}
    assert "TELEMETRY OFF 1" in output
    assert [line for line in output.splitlines() if line.startswith("DIALLED") and "127.0.0.1" not in line] == []
    written = {line.removeprefix("WROTE ") for line in output.splitlines() if line.startswith("WROTE")} - {os.devnull}
    assert written
    assert [path for path in written if not path.startswith(str(isolated_home))] == []
    assert MARKER not in output
    stored = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert all(path.parent == isolated_home for path in stored)
    assert not any(MARKER.lower().encode() in path.read_bytes().lower() for path in stored)

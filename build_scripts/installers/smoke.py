"""Takes an installed Reticent from launch, through pairing, to a held draft. It needs only the standard library.

python build_scripts/installers/smoke.py PROGRAM [WINDOWED_PROGRAM]
"""

import json
import os
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path
from typing import Any

DRAFT = "I'm 34 and I was diagnosed with type 1 diabetes. Ring me on 202-555-0143."
# Its validator is imported by name, which a freeze can miss.
IBAN = "GB82 WEST 1234 5698 7654 32"
PATIENCE_SECONDS = 120


def confirm(holds: object, claim: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


def exercise(port: int, key: str) -> None:
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def fetch(path: str, body: dict[str, Any] | None = None, token: str = "") -> bytes:
        headers = {"X-Reticent-Key": key, "Authorization": f"Bearer {token}"}
        data = None if body is None else json.dumps(body).encode()
        with opener.open(urllib.request.Request(f"http://127.0.0.1:{port}{path}", data, headers), timeout=60) as answer:
            return answer.read()

    def post(path: str, token: str = "", **body: object) -> Any:
        return json.loads(fetch(path, body, token))

    asked = post("/v1/pair", name="Smoke test")
    post("/app/api/decide", id=asked["request"], approve=True)
    report = post("/v1/check", post("/v1/pair/status", request=asked["request"])["token"], text=DRAFT)
    confirm(report["hold"] and report["blur"], "a paired client's draft is held, with rewordings")
    confirm({"model", "pattern"} <= {finding["source"] for finding in report["findings"]}, "models and patterns work")
    confirm(all(fetch(f"/app/{name}") for name in ("", "main.js", "pages.css")), "the window's pages are served")
    confirm("onnxruntime" in post("/app/api/about")["licences"], "the licence notices are there")
    confirm(post("/app/api/state")["status"]["level"] == "running", "nothing needs attention")


def smoke(program: str, windowed: str, home: Path) -> None:
    environment = {**os.environ, "RETICENT_HOME": str(home)}

    def command(*arguments: str) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run([program, *arguments], env=environment, stdout=subprocess.PIPE, timeout=PATIENCE_SECONDS)

    checked = command("check", "--json", DRAFT)
    confirm(checked.returncode == 1 and json.loads(checked.stdout)["hold"], "the command line warns")
    confirm(IBAN.encode() in command("check", "--json", f"Pay into {IBAN}").stdout, "identifiers are validated")
    with subprocess.Popen([windowed, "--no-window", "--port", "0"], env=environment) as companion:
        try:
            deadline = time.monotonic() + PATIENCE_SECONDS
            manifest = home / "extension" / "chromium" / "manifest.json"
            while not manifest.exists() and companion.poll() is None and time.monotonic() < deadline:
                time.sleep(0.2)
            confirm(manifest.exists(), "the companion starts, and unpacks the extension")
            exercise(**json.loads((home / "running.json").read_bytes())["data"])
            confirm(command("doctor").returncode == 0, "the doctor finds no fault")
            confirm(command("quit").returncode == 0 and companion.wait(PATIENCE_SECONDS) == 0, "it quits")
        finally:
            companion.kill()


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        smoke(sys.argv[1], sys.argv[-1], Path(folder, "Zoë's data"))

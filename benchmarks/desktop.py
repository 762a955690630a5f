"""Launch time, idle CPU, idle memory and idle connections of the desktop companion, beside `reticent serve`.

python benchmarks/desktop.py [--program /usr/bin/reticent] [--launches 5] [--idle 60]

The tray is part of the measurement only where there is a screen: on a server, run this under
`xvfb-run -a dbus-run-session`.
"""

import argparse
import http.client
import json
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager

import psutil

MODES = {"reticent serve": ["serve"], "reticent": ["--no-window"]}
DRAFT = "My wife and I just moved to Leeds for my new job as a nurse."
SETTLE_SECONDS = 5


def check_answered(port: int, token: str) -> bool:
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        try:
            connection.request("POST", "/v1/check", json.dumps({"text": DRAFT}), {"Authorization": f"Bearer {token}"})
        except ConnectionRefusedError:
            return False
        if (status := connection.getresponse().status) != 200:
            sys.exit(f"The check failed with status {status}.")
        return True


@contextmanager
def launched(command: list[str], token: str) -> Iterator[tuple[psutil.Process, float]]:
    """The process, and the seconds from its launch until it had answered a real check."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    start = time.perf_counter()
    with psutil.Popen([*command, "--port", str(port)], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as process:
        try:
            while not check_answered(port, token):
                if process.poll() is not None:
                    sys.exit("The companion did not start.")
                time.sleep(0.02)
            yield process, time.perf_counter() - start
        finally:
            process.terminate()


def idle(process: psutil.Process, seconds: float) -> str:
    time.sleep(SETTLE_SECONDS)
    family = [process, *process.children(recursive=True)]

    def cpu_seconds() -> float:
        return sum(sum(each.cpu_times()[:2]) for each in family)

    before, start, peers = cpu_seconds(), time.perf_counter(), set()
    while (elapsed := time.perf_counter() - start) < seconds:
        peers |= {link.raddr for each in family for link in each.net_connections() if link.raddr}
        time.sleep(0.25)
    megabytes = sum(each.memory_info().rss for each in family) / 1e6
    return f"{100 * (cpu_seconds() - before) / elapsed:.2f}% | {megabytes:.0f} MB | {len(peers)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--program", help="an installed build; the default is this environment's package")
    parser.add_argument("--launches", type=int, default=5)
    parser.add_argument("--idle", type=float, default=60, metavar="SECONDS")
    options = parser.parse_args()
    program = [options.program] if options.program else [sys.executable, "-m", "reticent"]

    print(f"{os.cpu_count()} cores, load {psutil.getloadavg()[0]:.1f} before the run\n")
    print("| command | launch to first answer, median | idle CPU, of one core | idle memory | connections seen |")
    print("|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as home:
        os.environ["RETICENT_HOME"] = home
        token = subprocess.check_output([*program, "token", "benchmark"], text=True).strip()
        for name, arguments in MODES.items():
            launches = []
            for remaining in reversed(range(max(1, options.launches))):
                with launched([*program, *arguments], token) as (process, seconds):
                    launches.append(seconds)
                    if not remaining:
                        resting = idle(process, options.idle)
            print(f"| `{name}` | {statistics.median(launches):.2f} s | {resting} |", flush=True)


if __name__ == "__main__":
    main()

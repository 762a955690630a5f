"""Sixteen clients against a server of its own on loopback, beside one client alone. See docs/performance.md."""

import http.client
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

import click
import psutil
from drafts import drafts, shuffled

from reticent.store.pairings import Pairings
from reticent_model.aspects import corpus
from reticent_model.sources import from_option

CLIENTS, STAGES, HUGE_CLIENTS = 16, 5, 8


def send(port: int, token: str, texts: Sequence[str]) -> list[float]:
    """Each request's milliseconds. Any answer but 200 ends the benchmark."""
    connection, times = http.client.HTTPConnection("127.0.0.1", port, timeout=600), []
    for text in texts:
        start = time.perf_counter()
        connection.request("POST", "/v1/check", json.dumps({"text": text}), {"Authorization": f"Bearer {token}"})
        answer = connection.getresponse()
        if answer.read() and answer.status != 200:
            raise click.ClickException(f"The server answered {answer.status}.")
        times.append(1000 * (time.perf_counter() - start))
    return times


@click.command(help=__doc__)
@from_option
@click.option("--requests", type=click.IntRange(1000, 15_000), default=10_000, show_default=True)
def main(local: Path | None, requests: int) -> None:
    posts = [post["text"] for post in corpus.load("train", local)]
    command = [sys.executable, "-m", "reticent", "serve", "--port", "0"]
    with tempfile.TemporaryDirectory() as home, ThreadPoolExecutor(CLIENTS) as pool:
        token, environment = Pairings(Path(home)).add("load", "script")[1], {**os.environ, "RETICENT_HOME": home}
        server = psutil.Popen(command, env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
        try:
            port = int(server.stdout.readline().rpartition(b":")[2])
            click.echo(f"one client: median {median(send(port, token, posts[-200:])):.0f} ms")
            size = requests // STAGES
            for stage in range(STAGES):
                texts, start = posts[stage * size : (stage + 1) * size], time.perf_counter()
                jobs = [pool.submit(send, port, token, texts[client::CLIENTS]) for client in range(CLIENTS)]
                times = [each for job in jobs for each in job.result()]
                click.echo(
                    f"{CLIENTS} clients, {(stage + 1) * size:,} requests, no error: median {median(times):.0f} ms, "
                    f"{size / (time.perf_counter() - start):.0f} a second, {server.memory_info().rss / 1e6:.0f} MB"
                )
            huge = [pool.submit(send, port, token, [text]) for text in drafts(shuffled(posts), 40_000, HUGE_CLIENTS)]
            beside = send(port, token, posts[-400:-200])
            waits = [job.result()[0] for job in huge]
            click.echo(
                f"one client beside {HUGE_CLIENTS} drafts of 40,000 characters: median {median(beside):.0f} ms, "
                f"longest {max(beside):.0f} ms; the last of those took {max(waits) / 1000:.0f} s"
            )
        finally:
            server.terminate()


if __name__ == "__main__":
    main()

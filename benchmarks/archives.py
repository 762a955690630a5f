"""`reticent audit` on X archives of two sizes, beside `reticent check --jsonl`. See docs/performance.md."""

import json
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import click
import psutil

from reticent_model.aspects import corpus
from reticent_model.sources import from_option

# A name, how many tweets and how many different ones. Repeats come from the cache, which keeps the memory runs short.
ARCHIVES = ("`audit`", 8000, 8000), ("`audit`, repeats", 10_000, 1000), ("`audit`, repeats", 100_000, 1000)


def run(name: str, count: int, arguments: list[str | Path], lines: Path | None = None) -> None:
    start, peak = time.perf_counter(), 0
    with (lines or Path(__file__)).open() as stdin:
        process = psutil.Popen([sys.executable, "-m", "reticent", *arguments], stdin=stdin, stdout=subprocess.DEVNULL)
        while process.poll() is None:
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.1)
    if process.returncode > 1:
        raise click.ClickException(f"{name} failed.")
    click.echo(f"| {name} | {count:,} | {count / (time.perf_counter() - start):.0f} | {peak / 1e6:.0f} |")


@click.command(help=__doc__)
@from_option
def main(local: Path | None) -> None:
    tweets = [post["text"] for post in corpus.load("train", local) if post["source"].startswith(("tweet", "wnut"))]
    click.echo("| command | tweets | a second | peak MB |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        (folder / "lines").write_text("".join(json.dumps({"text": text}) + "\n" for text in tweets[:1000]))
        run("`check --jsonl`", 1000, ["check", "--jsonl"], folder / "lines")
        for name, size, distinct in ARCHIVES:
            entries = [
                {
                    "tweet": {
                        "id_str": str(n),
                        "full_text": tweets[n % distinct],
                        "created_at": "Sun Mar 14 09:30:00 +0000 2021",
                    }
                }
                for n in range(size)
            ]
            with zipfile.ZipFile(folder / "x.zip", "w", zipfile.ZIP_DEFLATED) as archive:
                archive.writestr("data/tweets.js", f"window.YTD.tweets.part0 = {json.dumps(entries, indent=2)}")
            run(name, size, ["audit", folder / "x.zip", "--out", folder / "audit.html"])


if __name__ == "__main__":
    main()

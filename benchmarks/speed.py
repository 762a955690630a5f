"""Reticent beside Presidio with en_core_web_lg: speed, memory, size and what each catches. See docs/performance.md."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from importlib import metadata
from pathlib import Path
from statistics import median
from typing import Any

from drafts import drafts, shuffled

Checker = Callable[[str], bool]

LENGTHS = {280: 200, 3000: 15, 40_000: 3}
COLD_STARTS = 5
DISTRIBUTIONS = {"reticent": ["reticent"], "presidio": ["presidio-analyzer", "en_core_web_lg"]}


def load(tool: str) -> Checker:
    if tool == "reticent":
        import reticent

        return lambda text: reticent.check(text).to_dict()["level"] == "warn"
    import tldextract
    from presidio_analyzer import AnalyzerEngine

    # Presidio's e-mail check would otherwise download a list of domains.
    tldextract.extract = tldextract.TLDExtract(suffix_list_urls=(), cache_dir=None)
    engine = AnalyzerEngine()
    # The corpus ends many tweets with a masked link, which tells nothing.
    entities = [entity for entity in engine.get_supported_entities() if entity != "URL"]
    return lambda text: bool(engine.analyze(text, "en", entities, score_threshold=0.4))


def milliseconds(check: Checker, text: str) -> float:
    start = time.perf_counter()
    check(text)
    return 1000 * (time.perf_counter() - start)


def installed_megabytes(names: list[str]) -> float:
    """The distributions and all that they require."""
    from packaging.requirements import Requirement

    folders: dict[str, list[Path]] = {}
    while names:
        try:
            found = metadata.distribution(names.pop())
        except metadata.PackageNotFoundError:
            continue
        if found.name not in folders:
            folders[found.name] = [Path(str(found.locate_file(file))) for file in found.files or ()]
            required = map(Requirement, found.requires or ())
            names += [each.name for each in required if not each.marker or each.marker.evaluate({"extra": ""})]
    if "reticent" in folders:  # an editable install lists none of its files
        folders["reticent"] = list((Path(__file__).parents[1] / "companion" / "reticent").rglob("*"))
    files = {path for paths in folders.values() for path in paths if path.is_file() and path.suffix != ".pyc"}
    return sum(path.stat().st_size for path in files) / 1e6


def measure(tool: str, posts: list[dict[str, Any]], others: list[str]) -> dict[str, float]:
    """Runs in a process of its own, so that memory is the tool's alone."""
    import psutil

    check = load(tool)
    texts = [post["text"] for post in posts]
    fresh = shuffled(others)
    for text in drafts(fresh, 280, 20):
        check(text)
    times, warned = [], []
    for text in texts:
        start = time.perf_counter()
        warned.append(check(text))
        times.append(time.perf_counter() - start)
    figures = {"a test post, median (ms)": 1000 * median(times)}
    for length, count in LENGTHS.items():
        figures[f"{length:,} characters (ms)"] = median(milliseconds(check, t) for t in drafts(fresh, length, count))
    (draft,) = drafts(fresh, 10_000, 1)
    check(draft)
    spaces = [draft.index(" ", at) for at in range(200, 9800, 480)]
    edits = (milliseconds(check, f"{draft[:at]} really{draft[at:]}") for at in spaces)
    figures["10,000 characters after a one-word edit (ms)"] = median(edits)
    figures["test posts a second"] = len(times) / sum(times)
    figures["memory after all this (MB)"] = psutil.Process().memory_info().rss / 1e6
    figures["installed size (MB)"] = installed_megabytes(list(DISTRIBUTIONS[tool]))
    for name, disclosing in ("disclosing posts caught (%)", True), ("other posts flagged (%)", False):
        flags = [flag for flag, post in zip(warned, posts, strict=True) if post["disclosing"] == disclosing]
        figures[name] = 100 * sum(flags) / len(flags)
    return figures


def cold_start(python: str, tool: str) -> float:
    times = []
    for _ in range(COLD_STARTS):
        start = time.perf_counter()
        subprocess.run([python, __file__, "--once", tool], check=True)
        times.append(time.perf_counter() - start)
    return median(times)


def main() -> None:
    import click

    from reticent_model.aspects import corpus
    from reticent_model.aspects.metrics import SERIOUS
    from reticent_model.sources import from_option

    @click.command(help=__doc__)
    @from_option
    @click.option("--presidio", default=sys.executable, help="A Python that has presidio-analyzer and the spaCy model.")
    def compare(local: Path | None, presidio: str) -> None:
        if subprocess.run([presidio, "-c", "import presidio_analyzer, en_core_web_lg, psutil"], check=False).returncode:
            raise click.ClickException("Install presidio-analyzer, psutil and en_core_web_lg, or pass --presidio.")
        test = corpus.load("test", local)
        posts = [{"text": post["text"], "disclosing": bool(corpus.labels(post) & SERIOUS)} for post in test]
        given = json.dumps({"posts": posts, "others": [post["text"] for post in corpus.public("train", local)]})
        columns = []
        for tool, python in ("reticent", sys.executable), ("presidio", presidio):
            figures = json.loads(subprocess.check_output([python, __file__, "--measure", tool], input=given.encode()))
            columns.append({"cold start to first answer (s)": cold_start(python, tool), **figures})
        click.echo(f"| {os.cpu_count()} cores | Reticent | Presidio |\n|---|---|---|")
        for name in columns[0]:
            values = (
                f"{column[name]:,.{2 if '(s)' in name else 0 if column[name] >= 100 else 1}f}" for column in columns
            )
            click.echo(f"| {name} | {' | '.join(values)} |")

    compare()


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--once", tool]:
            load(tool)("just got back from chemo, my sister Dana is driving me to Denver on Friday")
        case ["--measure", tool]:
            print(json.dumps(measure(tool, **json.load(sys.stdin))))
        case _:
            main()

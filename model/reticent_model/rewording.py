"""Samples blurred test posts for a judge, and adds up the verdicts."""

import json
import random
from collections import Counter
from itertools import islice
from pathlib import Path

import click

import reticent
from reticent.analysis.report import apply_edits
from reticent_model.aspects import corpus
from reticent_model.sources import from_option, text_id

VERDICTS = corpus.DATA / "blur_verdicts.jsonl"
CRITERIA = "grammatical", "keeps_point", "hides_detail"
SIZE = 200


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@from_option
@click.option("--split", type=click.Choice(["dev", "test"]), default="test", show_default=True)
def sample(local: Path | None, split: str) -> None:
    """Print 200 warned posts, each with its "Blur all"."""
    posts = corpus.load(split, local)
    random.Random(0).shuffle(posts)
    checked = ((post, reticent.check(post["text"])) for post in posts)
    for post, report in islice(((post, report) for post, report in checked if report.level == "warn"), SIZE):
        blurred, warned = apply_edits(post["text"], report.blur), [f for f in report.findings if f.action != "note"]
        row = {
            "id": post["id"],
            "blurred_id": text_id(blurred),
            "removal": any(f.suggestions and f.suggestions[0].kind == "remove" for f in warned)
            or any(edit.text in ("", "[…]") for edit in report.blur),
            "details": [[finding.aspect, *(span.text for span in finding.spans)] for finding in warned],
            "text": post["text"],
            "blurred": blurred,
        }
        click.echo(json.dumps(row, ensure_ascii=False))


@main.command()
def score() -> None:
    """Print the share of the kept verdicts that pass, with removals apart."""
    rows = [json.loads(line) for line in VERDICTS.read_text(encoding="utf-8").splitlines()]
    groups = {
        "all": rows,
        "reworded only": [row for row in rows if not row["removal"]],
        "with a removal": [row for row in rows if row["removal"]],
    }
    click.echo("| drafts | number | grammatical | keep the point | hide the detail | all three |\n" + "|---" * 6 + "|")
    for name, group in groups.items():
        passes = Counter(criterion for row in group for criterion in CRITERIA if row[criterion])
        counts = [*(passes[criterion] for criterion in CRITERIA), sum(all(map(row.get, CRITERIA)) for row in group)]
        click.echo(f"| {name} | {len(group)} | " + " | ".join(f"{count / len(group):.1%}" for count in counts) + " |")


if __name__ == "__main__":
    main()

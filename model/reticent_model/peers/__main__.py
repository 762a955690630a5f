"""`python build_scripts/dev.py model peers evaluate`."""

from pathlib import Path

import click
import numpy as np

from reticent.analysis.disclosure import disclosure_model
from reticent_model.disclosure.compare import out_of_fold
from reticent_model.disclosure.corpus import label_matrix, read_rows, thread_folds
from reticent_model.disclosure.train import FOLDS, SHIPPED
from reticent_model.peers.examples import replies
from reticent_model.peers.experiment import compare
from reticent_model.sources import from_option


@click.group()
def main() -> None:
    """Measure peer influence on OffMyChest's threads."""


@main.command()
@from_option
def evaluate(local: Path | None) -> None:
    """Train with and without the peer features, and print the difference."""
    rows = read_rows(local)
    scores = out_of_fold(rows, SHIPPED)
    judges = {
        "the model": (scores >= np.array(disclosure_model().personal)).max(1),
        "the crowd workers": label_matrix(rows).max(1),
    }
    for judge, discloses in judges.items():
        examples = replies(rows, scores, discloses)
        click.echo(f"\n{len(examples.threads)} replies; the comments above are judged by {judge}\n")
        click.echo("| | F1 without | gain with | AUC without | gain with |\n|---|---|---|---|---|")
        click.echo("\n".join(compare(examples, thread_folds(rows, FOLDS))))


if __name__ == "__main__":
    main()

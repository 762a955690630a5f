"""`python build_scripts/dev.py model paper`."""

import os
from pathlib import Path

import click

from reticent_model.aspects import corpus
from reticent_model.sources import CACHE, all_texts, from_option


@click.command()
@from_option
@click.option("--folds", type=click.IntRange(2), help="Cross-validate over all three splits. Default: the fixed split.")
@click.option("--epochs", type=click.IntRange(1), default=4, show_default=True)
@click.option("--jobs", type=click.IntRange(1), default=os.cpu_count(), help="Models at a time. Default: one a core.")
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="Default: a folder in .cache/paper.")
def main(local: Path | None, folds: int | None, epochs: int, jobs: int, out: Path | None) -> None:
    """Reproduce the double-attention paper's tables and plots. If it stops, the same command resumes it."""
    from reticent_model.paper.experiment import experiment
    from reticent_model.paper.vectors import train_vectors
    from reticent_model.paper.view import Fold, cross_validation

    train, dev, test = (corpus.public(split, local) for split in ("train", "dev", "test"))
    vectors, work = CACHE / "paper" / "word2vec.bin", CACHE / "paper" / f"{folds or 1}-folds-{epochs}-epochs"
    if not vectors.exists():
        click.echo("Training word2vec", err=True)
        train_vectors(dict.fromkeys(all_texts(local)), vectors)
    chosen = cross_validation(train + dev + test, folds) if folds else [Fold(train, test)]
    experiment(chosen, epochs, jobs, vectors, work, out or work)
    click.echo(f"The tables and plots are in {out or work}")


if __name__ == "__main__":
    main()

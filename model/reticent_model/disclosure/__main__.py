"""`python build_scripts/dev.py model disclosure train|evaluate|plot`."""

import shutil
from pathlib import Path

import click
import torch

from reticent.analysis.disclosure import FOLDER
from reticent.analysis.frames.parser import shipped_parser
from reticent_model.disclosure import compare, features, relevance
from reticent_model.disclosure.corpus import joined, label_matrix, read_rows
from reticent_model.disclosure.export import export
from reticent_model.disclosure.train import SHIPPED, Trainer
from reticent_model.sources import CACHE, from_option

PLOT = CACHE.parent / "docs" / "images" / "frame-relevance.png"


@click.group()
def main() -> None:
    """Train and evaluate the disclosure classifier, on the shipped parser and aspect model."""
    torch.set_flush_denormal(True)


@main.command()
@from_option
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), default=FOLDER)
def train(local: Path | None, out: Path) -> None:
    """Train, choose thresholds out of fold, and export. If it stops, the same command resumes it."""
    rows = read_rows(local)
    scores = compare.out_of_fold(rows, SHIPPED)
    trainer = Trainer(rows, SHIPPED)
    network = trainer.train(range(len(trainer.rows)), trainer.folder / "all.pt")
    example = max(trainer.examples, key=lambda inputs: len(inputs.frames))
    export(network, example, label_matrix(rows), scores, trainer.folder / "export")
    shutil.copytree(trainer.folder / "export", out, dirs_exist_ok=True)
    click.echo(f"The model is in {out}")


@main.command()
@from_option
def evaluate(local: Path | None) -> None:
    """Print the comparison of every variant and baseline. If it stops, the same command resumes it."""
    click.echo("\n".join(compare.table(read_rows(local))))


@main.command()
@from_option
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=PLOT)
def plot(local: Path | None, out: Path) -> None:
    """Draw how relevant each frame is to each kind of disclosure."""
    rows, names = read_rows(local), shipped_parser().frames
    parses = features.parses([*rows, *joined(rows)])[: len(rows)]
    frames = [[names[target.frame] for target, _ in parse.evoked] for parse in parses]
    relevance.plot(relevance.relevance(frames, label_matrix(rows)), out)
    click.echo(f"The plot is {out}")


if __name__ == "__main__":
    main()

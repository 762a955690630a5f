"""`python build_scripts/dev.py model frames train|evaluate|usefulness`."""

import shutil
from pathlib import Path

import click
import torch

from reticent.analysis.frames.parser import FOLDER, Parser
from reticent_model.aspects import corpus as posts
from reticent_model.encoder import Encoder
from reticent_model.frames import data as framenet
from reticent_model.frames import train as training
from reticent_model.frames.evaluate import Evaluation
from reticent_model.frames.export import export, write_thresholds
from reticent_model.frames.network import ENCODER_LAYERS
from reticent_model.sources import from_option


@click.group()
def main() -> None:
    """Train and evaluate the FrameNet parser."""


@main.command()
@from_option
@click.option("--epochs", type=click.IntRange(1), default=6, show_default=True, help="Passes over the full text.")
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), default=FOLDER)
def train(local: Path | None, epochs: int, out: Path) -> None:
    """Train, export and tune on dev. If it stops, the same command resumes it."""
    torch.set_flush_denormal(True)
    data, staged = framenet.load(local), framenet.WORK / "export"
    network = training.train(data, Encoder.pretrained(ENCODER_LAYERS), epochs, framenet.WORK / "checkpoint.pt")
    export(network, data.frames, data.lexicons[""], staged)
    write_thresholds(staged, *Evaluation(Parser(staged), data.frames, data.dev).tune())
    shutil.copytree(staged, out, dirs_exist_ok=True)
    click.echo(f"The model is in {out}")


@main.command()
@from_option
@click.option("--split", type=click.Choice(["dev", "test"]), default="test", show_default=True)
def evaluate(local: Path | None, split: str) -> None:
    """Score the shipped parser on FrameNet's standard split."""
    data = framenet.load(local)
    for name, value in Evaluation(Parser(), data.frames, getattr(data, split)).figures().items():
        click.echo(f"{name}: {value}")


@main.command()
@from_option
def usefulness(local: Path | None) -> None:
    """Measure on the dev posts whether frame features would improve `about` or the false warnings."""
    from reticent_model.frames.usefulness import report

    click.echo("\n".join(report(posts.load("dev", local))))


if __name__ == "__main__":
    main()

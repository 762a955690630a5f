"""`python build_scripts/dev.py model aspects fetch|train|evaluate`."""

import shutil
from pathlib import Path

import click

from reticent.analysis.runtime import MODELS
from reticent_model.aspects import corpus
from reticent_model.sources import CACHE, all_texts, from_option


@click.group()
def main() -> None:
    """Rebuild, train and evaluate the aspect model."""


@main.command()
@from_option
def fetch(local: Path | None) -> None:
    """Rebuild the labelled posts' texts from the pinned sources."""
    corpus.fetch(local)
    click.echo(f"The posts are in {corpus.POSTS}")


@main.command()
@from_option
@click.option("--epochs", type=click.IntRange(1), default=4, show_default=True)
@click.option("--threads", type=click.IntRange(1), help="Default: one a core.")
@click.option(
    "--start-from",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="An earlier run's checkpoint to go on from. Default: the pretrained encoder.",
)
def train(local: Path | None, epochs: int, threads: int | None, start_from: Path | None) -> None:
    """Train, export and tune on dev. If it stops, the same command resumes it."""
    import torch

    from reticent_model.aspects import thresholds
    from reticent_model.aspects import train as training
    from reticent_model.aspects.spelling import write_words
    from reticent_model.encoder import Encoder

    torch.set_flush_denormal(True)
    torch.set_num_threads(threads or torch.get_num_threads())
    work = CACHE / "aspects"
    posts = corpus.load("train", local)
    network = training.train(posts, Encoder.pretrained(), epochs, work / "checkpoint.pt", start_from)
    training.finish(network, corpus.public("train", local) + corpus.written(), work / "finish.pt")
    training.export(network, work / "export")
    write_words(posts, all_texts(local))
    thresholds.tune(work / "export", corpus.load("dev", local))
    shutil.copytree(work / "export", MODELS / "aspects", dirs_exist_ok=True)
    training.write_reference(network)
    click.echo(f"The model is in {MODELS / 'aspects'}")


@main.command()
@from_option
@click.option("--split", type=click.Choice(["dev", "test"]), default="test", show_default=True)
def evaluate(local: Path | None, split: str) -> None:
    """Print every measure for the shipped model, beside a TF-IDF baseline, and the behavioural suite."""
    from reticent_model.aspects.evaluate import evaluate as tables

    click.echo(tables(*(corpus.load(name, local) for name in ("train", "dev", split))))


if __name__ == "__main__":
    main()

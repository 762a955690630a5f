"""The label co-occurrence heat map, and the case study of label attention."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from matplotlib.figure import Figure

from reticent_model.aspects.corpus import Post
from reticent_model.paper.networks import Attentive
from reticent_model.paper.vectors import Vectors, words
from reticent_model.paper.view import VIEW, targets

CASES = (
    "I teach maths at a small school and my wife is a nurse",
    "flying to Lisbon on Friday for my sister's wedding",
    "I'm 19 and the surgery on my knee is next week",
    "As a Catholic I never eat meat on Fridays",
    "this traffic is giving me cancer",
    "The Rovers look like winning the league this year",
)
SHOWN = 3


def co_occurrence(posts: Sequence[Post], path: Path) -> None:
    wanted = targets(posts)
    together = wanted.T @ wanted
    shares = 100 * together / np.maximum(together.diagonal(), 1)[:, None]
    np.fill_diagonal(shares, np.nan)
    figure = Figure(figsize=(9.5, 8), layout="constrained")
    axes = figure.subplots()
    figure.colorbar(axes.imshow(shares, cmap="Blues"), label="% of the row's posts that also have the column's aspect")
    axes.set_xticks(range(len(VIEW)), VIEW, rotation=90, fontsize=8)
    axes.set_yticks(range(len(VIEW)), VIEW, fontsize=8)
    figure.savefig(path, dpi=100)


@torch.no_grad()
def case_study(network: Attentive, vectors: Vectors, path: Path) -> None:
    """For each case, the aspects that score highest, and the words that each attends to."""
    figure = Figure(figsize=(11, 1.35 * len(CASES)), layout="constrained")
    for axes, text in zip(figure.subplots(len(CASES)), CASES, strict=True):
        ids = torch.tensor([vectors.ids(text)])
        scores, best = network(ids)[0].sigmoid().topk(SHOWN)
        image = axes.imshow(network.attention(ids)[0, best].numpy(), cmap="Reds", vmin=0, vmax=1, aspect="auto")
        axes.set_xticks(range(ids.shape[1]), words(text))
        axes.set_yticks(range(SHOWN), [f"{VIEW[at]} {score:.2f}" for at, score in zip(best, scores, strict=True)])
    figure.colorbar(image, ax=figure.axes, label="label attention", shrink=0.5)
    figure.savefig(path, dpi=100)

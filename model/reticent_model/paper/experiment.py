"""Runs every model on every fold, several at a time, and writes the tables and plots."""

from collections.abc import Sequence
from multiprocessing import get_context
from pathlib import Path
from typing import cast

import numpy as np
import torch

from reticent_model.paper import plots
from reticent_model.paper.comparison import comparison
from reticent_model.paper.networks import NETWORKS, PAPER, Attentive
from reticent_model.paper.runs import SHIPPED, SVM, Result, Run
from reticent_model.paper.vectors import Vectors
from reticent_model.paper.view import Fold


def _one_thread() -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)


def _pooled(parts: Sequence[Result]) -> Result:
    return parts[0]._replace(scores=np.concatenate([part.scores for part in parts]))


def experiment(folds: Sequence[Fold], epochs: int, jobs: int, vectors: Path, work: Path, out: Path) -> None:
    """With more than one fold, the shipped model is left out: it was trained on posts that they hold out."""
    names = [*NETWORKS, SVM, *[SHIPPED] * (len(folds) == 1)]
    runs = {
        name: [Run(name, fold, epochs, vectors, work / f"fold-{at}") for at, fold in enumerate(folds)] for name in names
    }
    with get_context("spawn").Pool(jobs, _one_thread) as pool:
        pending = {name: pool.imap(Run.result, each) for name, each in runs.items()}
        results = {name: _pooled(list(parts)) for name, parts in pending.items()}
        pool.close()
        pool.join()

    out.mkdir(parents=True, exist_ok=True)
    held_out = [post for fold in folds for post in fold.test]
    split = "the fixed split" if len(folds) == 1 else f"{len(folds)} folds"
    lead = (
        f"# Results\n\n`model paper` writes this file. It used {split}, {epochs} epochs and {len(held_out):,} held-out "
        "posts.\nMeasures are percentages, with 95% bootstrap intervals in brackets."
    )
    (out / "results.md").write_text(f"{lead}\n\n{comparison(held_out, results)}\n", encoding="utf-8")
    plots.co_occurrence(folds[0].train, out / "co-occurrence.png")
    table = Vectors(vectors)
    plots.case_study(cast(Attentive, runs[PAPER][0].network(table)), table, out / "attention.png")

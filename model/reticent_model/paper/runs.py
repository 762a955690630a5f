"""Trains one model on one fold, and keeps its scores for the held-out posts and what it costs."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from scipy.special import expit
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.multiclass import OneVsRestClassifier
from sklearn.svm import LinearSVC
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from torch.utils.flop_counter import FlopCounterMode

from reticent.analysis.aspect_model import aspect_model
from reticent_model.aspects.corpus import Post
from reticent_model.aspects.network import LABELS, AspectNetwork, adjacency
from reticent_model.encoder import Encoder, pad
from reticent_model.paper.networks import NETWORKS, PAPER, Start
from reticent_model.paper.vectors import UNKNOWN, Vectors, words
from reticent_model.paper.view import Fold, targets, view_scores
from reticent_model.training import fit

SVM, SHIPPED = "SVM", "shipped"
BATCH, RATE = 64, 1e-3
COST_TOKENS = 25


class Result(NamedTuple):
    scores: NDArray[np.floating]  # (held-out post, aspect)
    parameters: int
    flops: int


def cost(network: nn.Module) -> tuple[int, int]:
    """The parameters that training moves, and the FLOPs of the matrix products for one post of `COST_TOKENS`."""
    # The counter cannot see into the fused LSTM kernel.
    with torch.backends.mkldnn.flags(enabled=False, allow_tf32=None), FlopCounterMode(display=False) as counter:
        logits = network.eval()(torch.full((1, COST_TOKENS), UNKNOWN))
    network.zero_grad()
    (logits if isinstance(logits, Tensor) else logits.labels).sum().backward()
    return sum(each.numel() for each in network.parameters() if each.grad is not None), counter.get_total_flops()


@torch.no_grad()
def predict(network: nn.Module, rows: Sequence[list[int]]) -> NDArray[np.floating]:
    """Only rows of one length share a batch, so that none is padded."""
    scores: dict[int, Tensor] = {}
    for _, group in groupby(sorted(range(len(rows)), key=lambda at: len(rows[at])), lambda at: len(rows[at])):
        batch = list(group)
        scores.update(zip(batch, network(pad([rows[at] for at in batch])).sigmoid(), strict=True))
    return torch.stack([scores[at] for at in range(len(rows))]).numpy()


def _batches(rows: Sequence[list[int]], rng: random.Random) -> list[list[int]]:
    order = sorted(range(len(rows)), key=lambda at: len(rows[at]) + 2 * rng.random())
    batches = [order[at : at + BATCH] for at in range(0, len(order), BATCH)]
    return rng.sample(batches, len(batches))


def _svm(fold: Fold) -> Result:
    features = TfidfVectorizer(tokenizer=words, token_pattern=None, ngram_range=(1, 2), min_df=2, sublinear_tf=True)
    model = OneVsRestClassifier(LinearSVC(C=0.5, random_state=0))
    model.fit(features.fit_transform(post["text"] for post in fold.train), targets(fold.train))
    scores = expit(model.decision_function(features.transform(post["text"] for post in fold.test)))
    aspects, grams = scores.shape[1], 2 * COST_TOKENS - 1
    return Result(scores, aspects * (len(features.vocabulary_) + 1), 2 * aspects * grams)


def _shipped(posts: Sequence[Post]) -> Result:
    scores = np.array([view_scores(aspect_model().detect(post["text"])[0]) for post in posts])
    return Result(scores, *cost(AspectNetwork(Encoder(), torch.eye(LABELS))))


@dataclass(frozen=True)
class Run:
    name: str
    fold: Fold
    epochs: int
    vectors: Path
    folder: Path

    @property
    def checkpoint(self) -> Path:
        return self.folder / f"{self.name}.pt"

    def network(self, vectors: Vectors) -> nn.Module:
        """The trained network. Every one starts from the same seed and meets the same batches."""
        rows, wanted = [vectors.ids(post["text"]) for post in self.fold.train], torch.tensor(targets(self.fold.train))
        torch.manual_seed(0)
        network = NETWORKS[self.name](Start(vectors.table, vectors.labels(), adjacency(wanted)))

        def loss(batch: list[int]) -> Tensor:
            return cross_entropy(network(pad([rows[at] for at in batch])), wanted[batch], reduction="sum") / BATCH

        rng = random.Random(0)
        batches = [batch for _ in range(self.epochs) for batch in _batches(rows, rng)]
        group = {"params": [each for each in network.parameters() if each.requires_grad], "lr": RATE, "weight_decay": 0}
        fit(network, [group], batches, loss, self.checkpoint, save_seconds=30)
        return network

    def _compute(self) -> Result:
        if self.name == SVM:
            return _svm(self.fold)
        vectors = Vectors(self.vectors)
        network = self.network(vectors)
        return Result(predict(network, [vectors.ids(post["text"]) for post in self.fold.test]), *cost(network))

    def result(self) -> Result:
        """From an earlier run if there was one. The shipped model is scored afresh, since its file may have changed."""
        if self.name == SHIPPED:
            return _shipped(self.fold.test)
        path = self.folder / f"{self.name}.npz"
        if not path.exists():
            result = self._compute()
            self.folder.mkdir(parents=True, exist_ok=True)
            with path.with_suffix(".part").open("wb") as file:
                np.savez(file, **result._asdict())
            path.with_suffix(".part").replace(path)
            if self.name != PAPER:  # the case study needs that one again
                self.checkpoint.unlink(missing_ok=True)
        with np.load(path) as saved:
            return Result(saved["scores"], int(saved["parameters"]), int(saved["flops"]))

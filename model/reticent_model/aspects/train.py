"""Trains the aspect network and exports it."""

import random
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from reticent.analysis.taxonomy import NEUTRAL
from reticent.analysis.tokens import tokenize
from reticent_model.aspects.corpus import Post
from reticent_model.aspects.examples import INDEX, Example, epoch, label_matrix, to_targets
from reticent_model.aspects.network import AspectNetwork, Exported, adjacency
from reticent_model.encoder import Encoder
from reticent_model.export import export_int8
from reticent_model.training import batches_by_length, fit

BATCH_TOKENS = 800
ENCODER_RATE, HEAD_RATE = 2e-4, 2e-3
EXAMPLES_PER_BATCH = 28


def loss(network: AspectNetwork, batch: Sequence[Example]) -> Tensor:
    """Summed over examples and divided by a constant, so that a post counts the same in a batch of any length."""
    targets = to_targets(batch)
    logits = network(targets.ids)
    label_loss = cross_entropy(logits.labels, targets.labels, reduction="sum")

    # Each aspect that is present counts alike, however long its evidence. Neutral has none and attends freely.
    span_length = targets.evidence.sum(-1, keepdim=True).clamp(min=1)
    weight = span_length.rsqrt().index_fill(1, torch.tensor(INDEX[NEUTRAL]), 0)
    evidence_loss = cross_entropy(logits.evidence, targets.evidence, weight, reduction="sum")
    about_loss = cross_entropy(logits.other, targets.other, targets.evidence / span_length, reduction="sum")
    return (label_loss + 0.5 * evidence_loss + 0.5 * about_loss) / EXAMPLES_PER_BATCH


def train(posts: Sequence[Post], encoder: Encoder, epochs: int, checkpoint: Path) -> AspectNetwork:
    torch.manual_seed(0)
    rng = random.Random(0)
    network = AspectNetwork(encoder, adjacency(label_matrix(posts)))
    batches = [
        batch
        for _ in range(epochs)
        for batch in batches_by_length(epoch(posts, rng), lambda example: len(example.ids), BATCH_TOKENS, rng)
    ]
    groups = [
        {"params": [p for p in network.encoder.parameters() if p.requires_grad], "lr": ENCODER_RATE},
        {"params": list(network.head.parameters()), "lr": HEAD_RATE},
    ]
    fit(network, groups, batches, lambda batch: loss(network, batch), checkpoint)
    return network


def export(network: AspectNetwork, folder: Path) -> None:
    ids = torch.tensor([tokenize("a short example").ids])
    axes = {name: {1: "tokens"} for name in ("ids", "evidence", "other")}
    export_int8(Exported(network), {"ids": ids}, Exported.OUTPUTS, axes, folder / "model.onnx")

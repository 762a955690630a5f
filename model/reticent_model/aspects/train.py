"""Trains the aspect network and exports it."""

import json
import random
from collections.abc import Iterable, Sequence
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from reticent.analysis.taxonomy import NEUTRAL
from reticent.analysis.tokens import tokenize
from reticent_model.aspects.bare import bare_posts
from reticent_model.aspects.corpus import DATA, Post, written
from reticent_model.aspects.examples import INDEX, Example, epoch, label_matrix, to_targets
from reticent_model.aspects.network import AspectNetwork, Exported, adjacency
from reticent_model.encoder import Encoder
from reticent_model.export import export_int8
from reticent_model.training import batches_by_length, fit

REFERENCE = DATA / "reference.json"

BATCH_TOKENS = 1100
ENCODER_RATE, HEAD_RATE = 2e-4, 2e-3
EXAMPLES_PER_BATCH = 38
SETTLED_LAYERS = 2
# On dev, a blend of the weights before and after further training does better than either.
EARLIER_SHARE = 0.4
FINISH_SHARE, FINISH_RATE = 0.2, 0.1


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


def _fit(network: AspectNetwork, passes: Iterable[list[Example]], rng: random.Random, rate: float, path: Path) -> None:
    batches = [
        batch
        for examples in passes
        for batch in batches_by_length(examples, lambda example: len(example.ids), BATCH_TOKENS, rng)
    ]
    groups = [
        {"params": [p for p in network.encoder.parameters() if p.requires_grad], "lr": rate * ENCODER_RATE},
        {"params": list(network.head.parameters()), "lr": rate * HEAD_RATE},
    ]
    fit(network, groups, batches, lambda batch: loss(network, batch), path)


def train(
    posts: Sequence[Post], encoder: Encoder, epochs: int, checkpoint: Path, start: Path | None = None
) -> AspectNetwork:
    torch.manual_seed(0)
    rng = random.Random(0)
    network = AspectNetwork(encoder, adjacency(label_matrix(posts)))
    earlier = torch.load(start)["model"] if start else {}
    if earlier:
        network.load_state_dict(earlier)
        # These have already adapted, and a step without them is a fifth quicker.
        for settled in encoder.positions, encoder.norm, encoder.layers[:SETTLED_LAYERS]:
            settled.requires_grad_(False)
    _fit(network, (epoch(posts, rng) for _ in range(epochs)), rng, 1, checkpoint)
    for name, weights in earlier.items():
        network.state_dict()[name].lerp_(weights, EARLIER_SHARE)
    return network


def finish(network: AspectNetwork, posts: Sequence[Post], checkpoint: Path) -> None:
    """A short, gentle pass over the bare statements, among enough other posts that those are not forgotten."""
    rng = random.Random(0)
    mixed = [*bare_posts(rng), *rng.sample(list(posts), int(FINISH_SHARE * len(posts)))]
    _fit(network, [epoch(mixed, rng)], rng, FINISH_RATE, checkpoint)


def export(network: AspectNetwork, folder: Path) -> None:
    ids = torch.tensor([tokenize("a short example").ids])
    axes = {name: {1: "tokens"} for name in ("ids", "evidence", "other")}
    export_int8(Exported(network), {"ids": ids}, Exported.OUTPUTS, axes, folder / "model.onnx")


def write_reference(network: AspectNetwork) -> None:
    """Keeps torch's own scores for some written posts, so that a test can hold the shipped file to them."""
    texts = [post["text"] for post in written()[::100] if len(post["text"]) < 200]
    with torch.no_grad():
        scores = [network(torch.tensor([tokenize(text).ids])).labels[0].sigmoid().tolist() for text in texts]
    rows = (json.dumps([text, [round(score, 3) for score in row]]) for text, row in zip(texts, scores, strict=True))
    REFERENCE.write_text("[\n" + ",\n".join(rows) + "\n]\n", encoding="utf-8")

"""Trains the parser's network on the full text and a share of the exemplars."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch

from reticent_model.encoder import Encoder
from reticent_model.frames.corpus import Sentence
from reticent_model.frames.data import Data
from reticent_model.frames.examples import Batcher, Excerpt, excerpt
from reticent_model.frames.losses import loss
from reticent_model.frames.network import ParserNetwork
from reticent_model.training import batches_by_length, fit

FULL_TEXT_TOKENS, EXEMPLAR_TOKENS = 300, 520
ENCODER_RATE, FRAME_RATE, HEAD_RATE, TRAIT_RATE = 2.2e-4, 8e-4, 1.6e-3, 4e-3
EXEMPLARS_END = 0.9


def _batches(sentences: Sequence[Sentence], tokens: int, rng: random.Random) -> list[list[Excerpt]]:
    sized = [(len(entry.aligned().words.ids), entry) for entry in (excerpt(s, rng) for s in sentences)]
    batches = batches_by_length([pair for pair in sized if pair[0] > 2], lambda pair: pair[0], tokens, rng)
    return [[entry for _, entry in batch] for batch in batches]


def schedule(data: Data, epochs: int) -> list[list[Excerpt]]:
    """Each exemplar once, among passes over the full text that come closer together and have the end to themselves."""
    rng = random.Random(0)
    full_text = [batch for _ in range(epochs) for batch in _batches(data.train, FULL_TEXT_TOKENS, rng)]
    timed = [((at / len(full_text)) ** 0.75, batch) for at, batch in enumerate(full_text)]
    timed += [(EXEMPLARS_END * rng.random(), batch) for batch in _batches(data.exemplars, EXEMPLAR_TOKENS, rng)]
    return [batch for _, batch in sorted(timed, key=lambda pair: pair[0])]


def _groups(network: ParserNetwork) -> list[dict[str, Any]]:
    encoder = network.reader.encoder
    for frozen in encoder.positions, encoder.norm, encoder.layers[0]:
        frozen.requires_grad_(False)
    rates = {"reader.encoder.": ENCODER_RATE, "reader.frames.": FRAME_RATE, "labeller.trait_vectors.": TRAIT_RATE}
    groups: dict[float, list[torch.Tensor]] = {}
    for name, parameter in network.named_parameters():
        if parameter.requires_grad:
            rate = next((rate for prefix, rate in rates.items() if name.startswith(prefix)), HEAD_RATE)
            groups.setdefault(rate, []).append(parameter)
    return [{"params": parameters, "lr": rate} for rate, parameters in groups.items()]


def train(data: Data, encoder: Encoder, epochs: int, checkpoint: Path) -> ParserNetwork:
    torch.manual_seed(0)
    network = ParserNetwork(encoder, data.frames)
    batcher = Batcher(data.frames, data.lexicons, data.train)
    fit(network, _groups(network), schedule(data, epochs), lambda batch: loss(network, batcher(batch)), checkpoint)
    return network

"""Trains a variant of the disclosure network, on everything or fold by fold."""

import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from reticent.analysis.frames.embedding import FrameEmbedder
from reticent.analysis.frames.parser import shipped_parser
from reticent_model.disclosure import features
from reticent_model.disclosure.corpus import Row, joined, label_matrix, thread_folds
from reticent_model.disclosure.metrics import Scores
from reticent_model.disclosure.network import DisclosureNetwork, Inputs, Variant
from reticent_model.disclosure.vectors import WordVectors
from reticent_model.encoder import Encoder
from reticent_model.training import batches_by_length, fit

SHIPPED = Variant(encoder=True, frames=True, elements=True)
FOLDS = 10
BATCH_WORDS, BATCH_ROWS = 1400, 70


def variant_folder(variant: Variant) -> Path:
    name = "-".join(part for part, used in vars(variant).items() if used) or "bilstm"
    return features.work_folder(features.PARSER + features.ASPECTS * variant.encoder) / name


def collate(examples: Sequence[Inputs]) -> Inputs:
    padded = []
    for column in zip(*examples, strict=True):
        shape = [max(sizes) for sizes in zip(*(values.shape for values in column), strict=True)]
        batch = np.zeros((len(column), *shape), column[0].numpy().dtype)
        for row, values in zip(batch, column, strict=True):
            row[tuple(map(slice, values.shape))] = values.numpy()
        padded.append(torch.from_numpy(batch))
    return Inputs(*padded)


class Trainer:
    """`rows` are the sentences and then the joined comments. Only the sentences are scored."""

    def __init__(self, sentences: Sequence[Row], variant: Variant) -> None:
        self.variant, self.sentences, self.rows = variant, sentences, [*sentences, *joined(sentences)]
        self.labels = torch.from_numpy(label_matrix(self.rows)).float()
        self.folder = variant_folder(variant)

        embedder, vectors = FrameEmbedder(shipped_parser()), WordVectors(Encoder.pretrained(layers=0))
        self._names = vectors(shipped_parser().frames), vectors(embedder.role_names)
        self._aspects = torch.zeros(len(self.rows), 1)
        if variant.encoder:
            self._aspects = torch.from_numpy(features.aspects(self.rows))
        self.examples = [
            Inputs(
                torch.from_numpy(parse.states) if variant.encoder else vectors(row.text[a:b] for a, b in parse.offsets),
                aspects,
                *map(torch.from_numpy, embedder.inputs(parse)),
            )
            for row, parse, aspects in zip(self.rows, features.parses(self.rows), self._aspects, strict=True)
        ]

    def _batches(self, chosen: Sequence[int]) -> list[tuple[list[int], Inputs]]:
        batches = batches_by_length(chosen, lambda at: len(self.examples[at].words), BATCH_WORDS, random.Random(0))
        return [(batch, collate([self.examples[at] for at in batch])) for batch in batches]

    def train(self, chosen: Sequence[int], checkpoint: Path) -> DisclosureNetwork:
        torch.manual_seed(0)
        network = DisclosureNetwork(self.variant, *self._names, self._aspects[list(chosen)])
        batches, rng = self._batches(chosen), random.Random(0)

        def loss(batch: tuple[list[int], Inputs]) -> Tensor:
            losses = [
                cross_entropy(each, self.labels[batch[0]], reduction="sum") for each in network.opinions(batch[1])
            ]
            return torch.stack(losses).sum() / BATCH_ROWS

        epochs, rate = (3, 1.3e-3) if self.variant.encoder else (4, 4e-3)
        steps = [batch for _ in range(epochs) for batch in rng.sample(batches, len(batches))]
        fit(
            network,
            [{"params": list(network.parameters()), "lr": rate}],
            steps,
            loss,
            checkpoint,
        )
        return network

    @torch.no_grad()
    def predict(self, network: DisclosureNetwork, chosen: Sequence[int]) -> Scores:
        scores = torch.zeros(len(self.rows), 2)
        for positions, inputs in self._batches(chosen):
            scores[positions] = network(inputs).sigmoid()
        return scores[list(chosen)].numpy()

    def out_of_fold(self, count: int = FOLDS) -> Scores:
        """Each sentence's scores from the network that did not see its thread."""
        fold_of = thread_folds(self.sentences, count)
        folds = np.array([fold_of[row.thread] for row in self.rows])
        scores = np.zeros((len(self.rows), 2), np.float32)
        for fold in range(count):
            network = self.train(np.flatnonzero(folds != fold).tolist(), self.folder / f"{fold}-of-{count}.pt")
            scores[folds == fold] = self.predict(network, np.flatnonzero(folds == fold).tolist())
        return scores[: len(self.sentences)]

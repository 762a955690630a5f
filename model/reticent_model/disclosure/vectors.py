"""Static word vectors, where the paper uses GloVe: the principal components of the encoder's token embeddings."""

from collections.abc import Iterable

import torch
from torch import Tensor

from reticent.analysis.tokens import tokenize
from reticent_model.encoder import Encoder

WIDTH = 96


class WordVectors:
    def __init__(self, encoder: Encoder) -> None:
        centred = encoder.words.weight.detach() - encoder.words.weight.detach().mean(0)
        reduced = centred @ torch.linalg.eigh(centred.T @ centred).eigenvectors[:, -WIDTH:]
        self._tokens = reduced / reduced.std()
        self._known: dict[str, Tensor] = {}

    def __call__(self, phrases: Iterable[str]) -> Tensor:
        """A row for each word or phrase: the mean of its tokens."""
        return torch.stack([self._vector(phrase) for phrase in phrases])

    def _vector(self, phrase: str) -> Tensor:
        if phrase not in self._known:
            ids = tokenize(phrase).ids[1:-1]
            self._known[phrase] = self._tokens[ids].sum(0) / max(1, len(ids))
        return self._known[phrase]

"""spaCy tokens, and word2vec vectors trained on them."""

import functools
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import spacy
import torch
from gensim.models import KeyedVectors, Word2Vec
from spacy.language import Language
from torch import Tensor

from reticent.analysis.taxonomy import ASPECTS
from reticent.analysis.tokens import PAD
from reticent_model.paper.view import VIEW

DIMENSIONS = 300
MAX_WORDS = 100
UNKNOWN = PAD + 1


@functools.cache
def _english() -> Language:
    return spacy.blank("en")


def words(text: str) -> list[str]:
    return [token.lower_ for token in _english().tokenizer(text)][:MAX_WORDS]


def train_vectors(texts: Iterable[str], path: Path) -> None:
    """Skip-gram, on one worker, since more would make the result depend on their timing."""
    sentences = [words(text) for text in texts]
    model = Word2Vec(sentences, vector_size=DIMENSIONS, sg=1, min_count=3, sample=1e-4, epochs=10, workers=1, seed=0)
    path.parent.mkdir(parents=True, exist_ok=True)
    model.wv.save_word2vec_format(str(path.with_suffix(".part")), binary=True)
    path.with_suffix(".part").replace(path)


class Vectors:
    """`table` has a row a word, centred and of one length, after a row of zeros each for padding and unknown words."""

    def __init__(self, path: Path) -> None:
        stored = KeyedVectors.load_word2vec_format(str(path), binary=True)
        self._ids = {word: at for at, word in enumerate(stored.index_to_key, UNKNOWN + 1)}
        centred = stored.vectors - stored.vectors.mean(0)
        scaled = centred / np.linalg.norm(centred, axis=1, keepdims=True) * DIMENSIONS**0.5 / 2
        self.table = torch.cat([torch.zeros(UNKNOWN + 1, DIMENSIONS), torch.from_numpy(scaled).float()])

    def ids(self, text: str) -> list[int]:
        return [self._ids.get(word, UNKNOWN) for word in words(text)] or [UNKNOWN]

    def labels(self) -> Tensor:
        """Each aspect's vector, of length 1: the mean over the words of its id and name."""
        names = (f"{aspect.replace('_', ' ')} {ASPECTS[aspect].name}" for aspect in VIEW)
        means = torch.stack([self.table[self.ids(name)].mean(0) for name in names])
        return torch.nn.functional.normalize(means - means.mean(0), dim=1)

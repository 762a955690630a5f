"""The baselines that use no parser: TF-IDF, and the encoder fine-tuned for this task alone."""

import random
from collections.abc import Callable, Sequence

import numpy as np
import torch
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from reticent.analysis.tokens import tokenize
from reticent_model.disclosure.corpus import Row, label_matrix, thread_folds
from reticent_model.disclosure.features import work_folder
from reticent_model.disclosure.metrics import Scores
from reticent_model.encoder import WIDTH, Encoder, mean_pool, pad
from reticent_model.training import batches_by_length, fit

EPOCHS, FROZEN_LAYERS, BATCH_TOKENS, BATCH_ROWS = 2, 2, 640, 32

Baseline = Callable[[Sequence[Row], Sequence[Row], str], Scores]


def out_of_fold(baseline: Baseline, rows: Sequence[Row], count: int) -> Scores:
    fold_of = thread_folds(rows, count)
    scores = np.zeros((len(rows), 2), np.float32)
    for fold in range(count):
        held_out = [at for at, row in enumerate(rows) if fold_of[row.thread] == fold]
        train = [row for row in rows if fold_of[row.thread] != fold]
        scores[held_out] = baseline(train, [rows[at] for at in held_out], f"{fold}-of-{count}")
    return scores


def always_yes(train: Sequence[Row], test: Sequence[Row], fold: str) -> Scores:
    return np.ones((len(test), 2))


def tf_idf(train: Sequence[Row], test: Sequence[Row], fold: str) -> Scores:
    words = TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True, token_pattern=r"\w+|[!?]")
    seen, unseen = words.fit_transform(row.text for row in train), words.transform(row.text for row in test)
    models = [LogisticRegression(solver="liblinear", random_state=0).fit(seen, kind) for kind in label_matrix(train).T]
    return np.column_stack([model.predict_proba(unseen)[:, 1] for model in models])


class FineTuned(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder, self.output = Encoder.pretrained(), nn.Linear(WIDTH, 2)
        for frozen in self.encoder.positions, self.encoder.norm, self.encoder.layers[:FROZEN_LAYERS]:
            frozen.requires_grad_(False)

    def forward(self, rows: Sequence[Row]) -> Tensor:
        ids = pad([tokenize(row.text).ids for row in rows])
        return self.output(mean_pool(self.encoder(ids), ids)) - 0.6


def fine_tuned(train: Sequence[Row], test: Sequence[Row], fold: str) -> Scores:
    torch.manual_seed(0)
    network, rng = FineTuned(), random.Random(0)
    lengths = {row: len(tokenize(row.text).ids) for row in (*train, *test)}

    def loss(batch: Sequence[Row]) -> Tensor:
        labels = torch.from_numpy(label_matrix(batch)).float()
        return cross_entropy(network(batch), labels, reduction="sum") / BATCH_ROWS

    groups = [
        {"params": [p for p in network.encoder.parameters() if p.requires_grad], "lr": 1e-4},
        {"params": list(network.output.parameters()), "lr": 2e-3},
    ]
    batches = [b for _ in range(EPOCHS) for b in batches_by_length(train, lengths.__getitem__, BATCH_TOKENS, rng)]
    fit(network, groups, batches, loss, work_folder(()) / "fine-tuned" / f"{fold}.pt")
    scores = torch.zeros(len(test), 2)
    with torch.no_grad():
        for batch in batches_by_length(range(len(test)), lambda at: lengths[test[at]], BATCH_TOKENS, rng):
            scores[batch] = network([test[at] for at in batch]).sigmoid()
    return scores.numpy()

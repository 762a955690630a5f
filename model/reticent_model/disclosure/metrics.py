"""Measures of out-of-fold scores."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import f1_score, matthews_corrcoef, precision_recall_curve, roc_auc_score

Scores = NDArray[np.floating]
Truth = NDArray[np.bool_]
Statistic = Callable[[Scores], float]

MEASURES = "F1", "macro F1", "MCC", "AUC"


def best_threshold(truth: Truth, scores: Scores) -> float:
    """The threshold with the best positive-class F1."""
    precision, recall, thresholds = precision_recall_curve(truth, scores)
    f1 = 2 * precision * recall / np.maximum(precision + recall, 1e-9)
    return float(thresholds[f1[:-1].argmax()])


def decisions(truth: Truth, scores: Scores, folds: NDArray[np.integer]) -> Truth:
    """Each fold is judged at the threshold that was best on the other folds."""
    decided = np.zeros(len(truth), bool)
    for fold in np.unique(folds):
        held_out = folds == fold
        decided[held_out] = scores[held_out] >= best_threshold(truth[~held_out], scores[~held_out])
    return decided


def measures(truth: Truth, scores: Scores, folds: NDArray[np.integer]) -> dict[str, float]:
    decided = decisions(truth, scores, folds)
    values = (
        f1_score(truth, decided),
        f1_score(truth, decided, average="macro"),
        matthews_corrcoef(truth, decided),
        roc_auc_score(truth, scores),
    )
    return dict(zip(MEASURES, map(float, values), strict=True))


def auc_gain(truth: Truth, new: Scores, old: Scores) -> Statistic:
    """Sorts once, since a bootstrap asks a thousand times."""
    ranks = [np.unique(scores, return_inverse=True)[1] for scores in (new, old)]

    def auc(rank: NDArray[np.integer], weights: Scores) -> float:
        yes, no = np.bincount(rank, weights * truth), np.bincount(rank, weights * ~truth)
        return float(yes @ (no.cumsum() - no / 2) / (yes.sum() * no.sum()))

    return lambda weights: auc(ranks[0], weights) - auc(ranks[1], weights)


def f1_gain(truth: Truth, new: Truth, old: Truth) -> Statistic:
    def f1(decided: Truth, weights: Scores) -> float:
        return float(2 * weights @ (decided & truth) / (weights @ decided + weights @ truth))

    return lambda weights: f1(new, weights) - f1(old, weights)


def interval(statistic: Statistic, groups: Sequence[str], draws: int = 1000) -> str:
    """The statistic with its 95% bootstrap interval. It is given a weight a row, as whole groups are resampled."""
    names, group_of = np.unique(groups, return_inverse=True)
    counts = np.random.default_rng(0).multinomial(len(names), np.full(len(names), 1 / len(names)), draws)
    low, high = np.percentile([statistic(row[group_of].astype(float)) for row in counts], [2.5, 97.5])
    return f"{statistic(np.ones(len(groups))):+.3f} ({low:+.3f} to {high:+.3f})"

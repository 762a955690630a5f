"""Chooses the thresholds on the dev split."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from reticent.analysis.aspect_model import AspectModel
from reticent.analysis.taxonomy import ASPECT_IDS
from reticent_model.aspects.corpus import Post, labels
from reticent_model.aspects.metrics import SERIOUS, Tally, per_aspect
from reticent_model.export import write_config

GRID = np.round(np.arange(0.2, 0.81, 0.025), 3)
SPAN_SHARES = 0.1, 0.2, 0.3, 0.4, 0.5, 0.6
# An aspect's own best threshold counts as much as the common one once dev has this many examples of it.
SHRINKAGE = 60
# Above 1, recall would count for more than precision. A false warning loses more users than a miss.
BETA = 1.0


def _best(scores: NDArray[np.floating], truth: NDArray[np.bool_]) -> float:
    """The threshold with the best F-measure, smoothed over its neighbours."""
    predicted = scores.ravel() >= GRID[:, None]
    measure = (predicted & truth.ravel()).sum(1) / np.maximum(predicted.sum(1) + BETA**2 * truth.sum(), 1)
    return float(GRID[np.convolve(np.pad(measure, 2, "edge"), np.ones(5), "valid").argmax()])


def choose_thresholds(scores: NDArray[np.floating], posts: Sequence[Post]) -> dict[str, float]:
    truth = np.array([[aspect in found for aspect in ASPECT_IDS] for found in map(labels, posts)])
    serious = [aspect in SERIOUS for aspect in ASPECT_IDS]
    common = _best(scores[:, serious], truth[:, serious])
    thresholds = {}
    for index, aspect in enumerate(ASPECT_IDS):
        trust = truth[:, index].sum() / (truth[:, index].sum() + SHRINKAGE)
        thresholds[aspect] = round(float(trust * _best(scores[:, index], truth[:, index]) + (1 - trust) * common), 3)
    return thresholds


def tune(folder: Path, posts: Sequence[Post]) -> None:
    """Writes the config of the int8 model in `folder`, tuned on that same file."""
    write_config(folder, {"thresholds": dict.fromkeys(ASPECT_IDS, 0.5), "span_share": 0.5})
    model = AspectModel(folder)
    thresholds = choose_thresholds(np.array([list(model.detect(post["text"])[0].values()) for post in posts]), posts)
    model.thresholds = np.array(list(thresholds.values()))

    def span_f1(span_share: float) -> float:
        model.span_share = span_share
        model.read.clear()
        reports = [{"findings": [found.to_dict() for found in model.detect(post["text"])[1]]} for post in posts]
        return Tally.total([per_aspect(posts, reports, aspect).spans for aspect in SERIOUS]).f1

    write_config(folder, {"thresholds": thresholds, "span_share": max(SPAN_SHARES, key=span_f1)})

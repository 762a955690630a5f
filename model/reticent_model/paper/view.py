"""The corpus as the paper sees its own: 32 aspects, in a fixed split or in folds."""

import random
from collections.abc import Mapping, Sequence
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from reticent.analysis.taxonomy import ASPECT_IDS, NEUTRAL
from reticent_model.aspects.corpus import Post, labels

# The taxonomy lists the paper's aspects first, and ends them with `neutral`.
VIEW = ASPECT_IDS[: ASPECT_IDS.index(NEUTRAL) + 1]
MERGED = {"mental_health": "health_condition"}


class Fold(NamedTuple):
    train: list[Post]
    test: list[Post]


def view_labels(post: Post) -> set[str]:
    return {MERGED.get(aspect, aspect) for aspect in labels(post)} & set(VIEW) or {NEUTRAL}


def targets(posts: Sequence[Post]) -> NDArray[np.float32]:
    return np.array([[aspect in found for aspect in VIEW] for found in map(view_labels, posts)], np.float32)


def view_scores(scores: Mapping[str, float]) -> list[float]:
    """A 42-aspect model's scores. Neutral is the chance of none of the others, which now covers the dropped aspects."""
    kept = {aspect: scores[aspect] for aspect in VIEW if aspect != NEUTRAL}
    kept |= {into: max(kept[into], scores[aspect]) for aspect, into in MERGED.items()}
    return [*kept.values(), prod(1 - score for score in kept.values())]


def cross_validation(posts: Sequence[Post], count: int) -> list[Fold]:
    shuffled = random.Random(0).sample(list(posts), len(posts))
    return [
        Fold([post for at, post in enumerate(shuffled) if at % count != fold], shuffled[fold::count])
        for fold in range(count)
    ]

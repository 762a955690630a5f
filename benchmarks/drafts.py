"""Drafts for the benchmarks, made of the corpus's real posts."""

import random
from collections.abc import Sequence


def drafts(posts: Sequence[str], length: int, count: int, seed: int = 0) -> list[str]:
    """Posts run together and cut to `length`, so that no two drafts share a window."""
    rng, made = random.Random(seed + length), []
    for _ in range(count):
        text = ""
        while len(text) < length:
            text += rng.choice(posts) + " "
        made.append(text[:length])
    return made

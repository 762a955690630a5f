"""Drafts for the benchmarks, made of the corpus's real posts."""

import random
from collections.abc import Iterator, Sequence
from itertools import cycle


def shuffled(posts: Sequence[str]) -> Iterator[str]:
    """No post comes again before all the others have, so that a draft finds none of its sentences in a cache."""
    return cycle(random.Random(0).sample(list(posts), len(posts)))


def drafts(posts: Iterator[str], length: int, count: int) -> list[str]:
    """Posts run together and cut to `length`."""
    made = []
    for _ in range(count):
        text = ""
        while len(text) < length:
            text += next(posts) + " "
        made.append(text[:length])
    return made

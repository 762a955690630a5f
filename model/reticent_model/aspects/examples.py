"""Turns labelled posts into training batches that look like the windows the companion reads."""

import random
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from reticent.analysis.taxonomy import ASPECT_IDS, ASPECTS, NEUTRAL
from reticent.analysis.tokens import tokenize
from reticent.analysis.windows import WINDOW_CHARACTERS, windows
from reticent_model.aspects.corpus import Evidence, Post, labels
from reticent_model.augment import roughen
from reticent_model.encoder import pad

INDEX = {aspect: index for index, aspect in enumerate(ASPECT_IDS)}
JOINED_SHARE = 0.3
THIN = 600
SWAPPED_SHARE = 0.35
# One name or town is as good as another: swapping them teaches the model to read the words around them.
SWAPPED = {"name": "name", "home_location": "place", "planned_place": "place"}


class Example(NamedTuple):
    ids: list[int]
    marks: list[tuple[int, list[int], bool]]  # a label, the tokens of one evidence span, and "about someone else"


class Targets(NamedTuple):
    ids: Tensor
    labels: Tensor
    evidence: Tensor
    other: Tensor


Labelled = tuple[str, list[Evidence]]


def _moved(span: Evidence, start: int, end: int) -> Evidence:
    return {**span, "start": start, "end": end}


def _swappable(post: Post) -> Iterator[tuple[str, Evidence]]:
    for span in post["spans"]:
        if span["aspect"] in SWAPPED and re.fullmatch("[A-Z][a-z]{2,}", post["text"][span["start"] : span["end"]]):
            yield SWAPPED[span["aspect"]], span


def _swapped(post: Post, pools: Mapping[str, Sequence[str]], rng: random.Random) -> Post:
    choices = list(_swappable(post))
    if not choices or rng.random() >= SWAPPED_SHARE:
        return post
    kind, old = rng.choice(choices)
    word = rng.choice(pools[kind])

    def move(at: int) -> int:
        return at if at <= old["start"] else max(at - old["end"], 0) + old["start"] + len(word)

    spans = [_moved(span, move(span["start"]), move(span["end"])) for span in post["spans"]]
    return {**post, "text": post["text"][: old["start"]] + word + post["text"][old["end"] :], "spans": spans}


def _pools(posts: Sequence[Post]) -> dict[str, list[str]]:
    words = {(kind, post["text"][span["start"] : span["end"]]) for post in posts for kind, span in _swappable(post)}
    return {kind: sorted(word for its, word in words if its == kind) for kind in SWAPPED.values()}


def _join(first: Labelled, second: Labelled, rng: random.Random) -> Labelled:
    lead = first[0] + (" " if first[0][-1] in ".!?…" else rng.choice([". ", ". ", " "]))
    shifted = [_moved(span, span["start"] + len(lead), span["end"] + len(lead)) for span in second[1]]
    return lead + second[0], first[1] + shifted


def _joined(posts: Sequence[Post], rng: random.Random) -> Iterator[Labelled]:
    """Every post once, a share of them run together into full windows: most real posts in the corpus are short."""
    pending: Labelled | None = None
    for post in posts:
        labelled = post["text"], post["spans"]
        if rng.random() >= JOINED_SHARE or post["text"].startswith(">"):
            yield labelled
        elif pending and len(pending[0]) + len(post["text"]) + 2 <= WINDOW_CHARACTERS:
            pending = _join(pending, labelled, rng)
        else:
            if pending:
                yield pending
            pending = labelled
    if pending:
        yield pending


def to_examples(text: str, spans: Sequence[Evidence]) -> Iterator[Example]:
    for start, end in windows(text):
        tokens = tokenize(text[start:end])
        marks = []
        for span in spans:
            first, last = span["start"] - start, span["end"] - start
            if inside := [at for at, (a, b) in enumerate(tokens.offsets) if a < b and a < last and b > first]:
                marks.append((INDEX[span["aspect"]], inside, span["about"] == "other"))
        yield Example(tokens.ids, marks)


def epoch(posts: Sequence[Post], rng: random.Random) -> list[Example]:
    """One roughened pass over the posts, in which half of those with a thin serious aspect come twice."""
    counts = Counter(aspect for post in posts for aspect in labels(post))
    thin = {aspect for aspect, count in counts.items() if count < THIN and ASPECTS[aspect].serious}
    drawn = [*posts, *(post for post in posts if labels(post) & thin and rng.random() < 0.5)]
    rng.shuffle(drawn)
    pools = _pools(posts)
    examples: list[Example] = []
    for text, spans in _joined([_swapped(post, pools, rng) for post in drawn], rng):
        rough, move = roughen(text, rng)
        examples += to_examples(rough, [_moved(span, move(span["start"]), move(span["end"])) for span in spans])
    return examples


def label_matrix(posts: Sequence[Post]) -> Tensor:
    return torch.tensor([[float(aspect in found) for aspect in ASPECT_IDS] for found in map(labels, posts)])


def to_targets(batch: Sequence[Example]) -> Targets:
    ids = pad([example.ids for example in batch])
    evidence = torch.zeros(len(batch), len(INDEX), ids.shape[1])
    other = torch.zeros_like(evidence)
    for row, example in enumerate(batch):
        for label, tokens, about_other in example.marks:
            evidence[row, label, tokens] = 1
            other[row, label, tokens] = float(about_other)
    present = evidence.amax(-1)
    present[:, INDEX[NEUTRAL]] = 1 - present.amax(-1)
    return Targets(ids, present, evidence, other)

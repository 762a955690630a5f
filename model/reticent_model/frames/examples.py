"""Turns FrameNet's sentences into training batches."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import torch
from torch import Tensor

from reticent.analysis.frames.lexicon import Candidate, Lexicon
from reticent_model.encoder import pad
from reticent_model.frames.alignment import Aligned, align
from reticent_model.frames.corpus import Annotation, Sentence
from reticent_model.frames.inventory import FrameEntry
from reticent_model.frames.network import RELATIONS, TAGS

IGNORED = -100
ROUGH_SHARE = 0.35
WIDEST_MARGIN = 4


@dataclass(frozen=True)
class Excerpt:
    """The tokens `start:end` of a sentence, with the seed of its roughening, if any."""

    sentence: Sentence
    start: int
    end: int
    seed: int | None

    def aligned(self) -> Aligned:
        rough = None if self.seed is None else random.Random(self.seed)
        return align(self.sentence.tokens[self.start : self.end], rough)


def excerpt(sentence: Sentence, rng: random.Random) -> Excerpt:
    """An exemplar is cut to its annotated part and a margin, which fits a third more of them into the same time."""
    start, end = 0, len(sentence.tokens)
    if not sentence.document:
        marked = [at for a in sentence.annotations for at in (*a.target, *(e for _, *span in a.roles for e in span))]
        start = max(start, min(marked) - rng.randint(1, WIDEST_MARGIN))
        end = min(end, max(marked) + 1 + rng.randint(1, WIDEST_MARGIN))
    return Excerpt(sentence, start, end, rng.getrandbits(32) if rng.random() < ROUGH_SHARE else None)


@dataclass
class Target:
    sentence: int
    words: tuple[int, ...]
    frame: int
    candidates: list[Candidate]
    roles: list[tuple[int, int, int]] | None  # role, first word, last word; None where nobody annotated roles


@dataclass
class Batch:
    exemplars: bool
    ids: Tensor
    pooling: Tensor
    capitals: Tensor
    grammar: Tensor  # (sentence, word, 3): tag, relation and head
    phrases: Tensor
    targets: list[Target] = field(default_factory=list)
    # The words known to be targets or not: sentence, word, whether it is one, and its candidates.
    judged: list[tuple[int, int, bool, list[Candidate]]] = field(default_factory=list)


class Batcher:
    def __init__(self, frames: Sequence[FrameEntry], lexicons: Mapping[str, Lexicon], train: Sequence[Sentence]):
        self._lexicons = lexicons
        self._frames = {frame.name: at for at, frame in enumerate(frames)}
        self._roles = {(frame.name, role.name): at for frame in frames for at, role in enumerate(frame.roles)}
        tags, relations = {t for s in train for t in s.tags}, {r for s in train for r in s.relations}
        self._tags = {tag: at for at, tag in enumerate(sorted(tags)[:TAGS])}
        self._relations = {relation: at for at, relation in enumerate(sorted(relations)[:RELATIONS])}

    def __call__(self, excerpts: Sequence[Excerpt]) -> Batch:
        texts = [entry.aligned() for entry in excerpts]
        ids = pad([text.words.ids for text in texts])
        shape = len(texts), max(len(text.words) for text in texts)
        batch = Batch(
            exemplars=not excerpts[0].sentence.document,
            ids=ids,
            pooling=torch.zeros(*shape, ids.shape[1]),
            capitals=torch.zeros(shape),
            grammar=torch.full((*shape, 3), IGNORED),
            phrases=torch.zeros(*shape, shape[1]),
        )
        for row, (entry, text) in enumerate(zip(excerpts, texts, strict=True)):
            words = text.words
            batch.pooling[row, : len(words), : len(words.ids)] = torch.from_numpy(words.pooling())
            batch.capitals[row, : len(words)] = torch.tensor(words.capitals)
            self._add_syntax(batch, row, entry, text)
            self._add_frames(batch, row, entry, text)
        return batch

    def _add_syntax(self, batch: Batch, row: int, entry: Excerpt, text: Aligned) -> None:
        sentence = entry.sentence
        last = {token + entry.start: word for word, token in enumerate(text.token_of)}
        first = {token + entry.start: word for word, token in reversed(list(enumerate(text.token_of)))}
        grammar = [[IGNORED] * 3] * len(text.words)
        for token, word in first.items():
            grammar[word] = [
                self._tags.get(sentence.tags[token], IGNORED),
                self._relations.get(sentence.relations[token], IGNORED),
                first.get(sentence.heads[token], IGNORED),
            ]
        batch.grammar[row, : len(grammar)] = torch.tensor(grammar).view(-1, 3)
        spans = [(first[a], last[b]) for a, b in _subtrees(sentence) if a in first and b in last]
        batch.phrases[row, [a for a, _ in spans], [b for _, b in spans]] = 1

    def _add_frames(self, batch: Batch, row: int, entry: Excerpt, text: Aligned) -> None:
        lexicon, forms = self._lexicons[entry.sentence.document], text.words.forms
        marked: set[int] = set()
        for annotation in entry.sentence.annotations:
            words = text.words_in(token - entry.start for token in annotation.target)
            if not words or (frame := self._frames.get(annotation.frame)) is None:
                continue
            # The unit may be only a part of FrameNet's token, as in "13-year-old".
            fitting = [
                candidate.words
                for at in words
                for candidate in lexicon.candidates(forms, at)
                if candidate.unit.frame == frame and set(candidate.words) <= set(words)
            ]
            words = max(fitting, key=len, default=words)
            roles = self._role_spans(annotation, entry, text) if annotation.has_roles else None
            batch.targets.append(Target(row, words, frame, lexicon.candidates(forms, words[0]), roles))
            marked.update(words)
        judged = sorted(marked) if batch.exemplars else range(len(forms))
        batch.judged += [(row, at, at in marked, lexicon.candidates(forms, at)) for at in judged]

    def _role_spans(self, annotation: Annotation, entry: Excerpt, text: Aligned) -> list[tuple[int, int, int]]:
        return [
            (self._roles[annotation.frame, name], words[0], words[-1])
            for name, first, last in annotation.roles
            if (annotation.frame, name) in self._roles
            and (words := text.words_in(range(first - entry.start, last - entry.start + 1)))
        ]


def _subtrees(sentence: Sentence) -> list[tuple[int, int]]:
    """The first and last token under each head, without punctuation at the edges."""
    reach: dict[int, tuple[int, int]] = {}
    for token, relation in enumerate(sentence.relations):
        above, seen = token, set()
        while relation != "punct" and above not in seen:
            seen.add(above)
            reach[above] = reach.get(above, (token, token))[0], token
            above = sentence.heads[above]
    return list(reach.values())

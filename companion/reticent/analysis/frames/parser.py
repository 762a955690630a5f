"""Runs the FrameNet parser on one sentence: targets, then their frames, then their frame elements."""

import gzip
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from reticent.analysis.frames.lexicon import Candidate, Lexicon, Unit, to_evidence
from reticent.analysis.frames.words import Words
from reticent.analysis.runtime import MODELS, once, open_model, reading

FOLDER = MODELS / "frames"

# The role model's memory grows with targets × words², and the runtime never gives memory back.
TARGETS_AT_ONCE = 16


class Target(NamedTuple):
    """The words that evoke a frame. They need not be adjacent."""

    words: tuple[int, ...]
    frame: int


class Filler(NamedTuple):
    """A frame element: its place among the frame's roles, and its first and last word."""

    role: int
    first: int
    last: int
    score: float


@dataclass(frozen=True)
class Reading:
    """What the one encoder pass says of a sentence. The arrays have a row a word."""

    candidates: list[list[Candidate]]
    target_scores: NDArray[np.float32]
    candidate_scores: NDArray[np.float32]
    likeliest_frames: NDArray[np.int64]
    states: NDArray[np.float32]
    shared: dict[str, NDArray[np.float32]]  # what the role model reuses for every target

    def target_at(self, word: int) -> Target:
        """The best of the lexicon's candidates, or for a word that it lacks, the best of all frames."""
        if candidates := self.candidates[word]:
            best = candidates[int(self.candidate_scores[word, : len(candidates)].argmax())]
            return Target(best.words, best.unit.frame)
        return Target((word,), int(self.likeliest_frames[word]))


class Parser:
    def __init__(self, folder: Path = FOLDER) -> None:
        self._reader, config = open_model(folder)
        self._labeller, role_config = open_model(folder / "roles")
        with reading(folder / "config.json"):
            self.target_threshold: float = config["threshold"]
            self.role_threshold: float = role_config["threshold"]
        with reading(folder / "lexicon.json.gz"):
            content = json.loads(gzip.decompress((folder / "lexicon.json.gz").read_bytes()))
            self.frames: list[str] = list(content["roles"])
            self.roles: list[list[str]] = list(content["roles"].values())
            self._lexicon = Lexicon([Unit(*unit) for unit in content["units"]], content["lemmas"])

    def read(self, words: Words) -> Reading:
        candidates = [self._lexicon.candidates(words.forms, at) for at in range(len(words))]
        inputs = {
            "ids": np.array([words.ids], np.int64),
            "pooling": words.pooling(),
            "capitals": np.array(words.capitals, np.float32),
            **to_evidence(candidates)._asdict(),
        }
        targets, scores, frames, states, context, arcs, phrases = self._reader.run(None, inputs)
        shared = {"context": context, "arcs": arcs, "phrases": phrases}
        return Reading(candidates, targets, scores, frames, states, shared)

    def targets(self, sentence: Reading) -> list[Target]:
        found: list[Target] = []
        taken: set[int] = set()
        for word in np.flatnonzero(sentence.target_scores >= self.target_threshold).tolist():
            if word not in taken:
                found.append(sentence.target_at(word))
                taken.update(found[-1].words)
        return found

    def fillers(self, sentence: Reading, targets: Sequence[Target]) -> list[list[Filler]]:
        """Each target's elements in reading order. They never overlap, and a role is filled at most once."""
        groups = (targets[at : at + TARGETS_AT_ONCE] for at in range(0, len(targets), TARGETS_AT_ONCE))
        return [fillers for group in groups for fillers in self._label(sentence, group)]

    def _label(self, sentence: Reading, targets: Sequence[Target]) -> list[list[Filler]]:
        length = len(sentence.candidates)
        marks = np.zeros((len(targets), length), np.float32)
        for row, target in zip(marks, targets, strict=True):
            row[list(target.words)] = 1
        frames = np.array([target.frame for target in targets], np.int64)
        spans, scores = self._labeller.run(None, {**sentence.shared, "targets": marks, "frames": frames})
        return [self._choose(*pair, length) for pair in zip(spans, scores, strict=True)]

    def _choose(self, spans: NDArray[np.int64], scores: NDArray[np.float32], length: int) -> list[Filler]:
        likely = [
            Filler(role, *divmod(int(spans[span]), length), float(scores[span, role]))
            for span, role in np.argwhere(scores >= self.role_threshold).tolist()
        ]
        kept: list[Filler] = []
        for new in sorted(likely, key=lambda filler: -filler.score):
            if all(old.role != new.role and (old.last < new.first or new.last < old.first) for old in kept):
                kept.append(new)
        return sorted(kept, key=lambda filler: filler.first)


@once
def shipped_parser() -> Parser:
    return Parser()

"""FrameNet's lexical units: which frames a word can evoke, and how often it did in the training text."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import log1p
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

PARTS_OF_SPEECH = "n", "v", "a", "adv", "prep", "num", "other"
KINDS = 2 * len(PARTS_OF_SPEECH)
CANDIDATE_FEATURES = 7
WORD_FEATURES = 2 * len(PARTS_OF_SPEECH) + 5

# How many words may stand between a verb and its particle: "give the job up".
LONGEST_GAP = 2


class Unit(NamedTuple):
    """A word or phrase in one sense. The full text `offered` it so many times, and its annotators `chose` it."""

    lemmas: Sequence[str]
    part: int
    frame: int
    exemplars: int
    offered: int
    chose: int

    @property
    def rate(self) -> float:
        return (self.chose + 0.2) / (self.offered + 1)


class Candidate(NamedTuple):
    """A unit that fits the sentence at these words."""

    unit: Unit
    words: tuple[int, ...]
    inflected: bool


class Lexicon:
    def __init__(self, units: Sequence[Unit], lemmas: Mapping[str, Sequence[str]]) -> None:
        self.units, self.lemmas = units, lemmas
        self._by_opening: dict[tuple[str, ...], list[Unit]] = defaultdict(list)
        for unit in units:
            self._by_opening[tuple(unit.lemmas[:2])].append(unit)

    def candidates(self, forms: Sequence[str], at: int) -> list[Candidate]:
        """The units that begin at word `at`."""
        found = []
        for lemma in self._readings(forms[at]):
            inflected = lemma != forms[at]
            found += [Candidate(unit, (at,), inflected) for unit in self._by_opening.get((lemma,), ())]
            for second in range(at + 1, min(at + 2 + LONGEST_GAP, len(forms))):
                for following in self._readings(forms[second]):
                    for unit in self._by_opening.get((lemma, following), ()):
                        may_part = PARTS_OF_SPEECH[unit.part] == "v"
                        if (second == at + 1 or may_part) and self._continues(unit, forms, second):
                            words = at, *range(second, second + len(unit.lemmas) - 1)
                            found.append(Candidate(unit, words, inflected))
        return found

    def _readings(self, form: str) -> tuple[str, ...]:
        return form, *self.lemmas.get(form, ())

    def _continues(self, unit: Unit, forms: Sequence[str], second: int) -> bool:
        return second + len(unit.lemmas) - 1 <= len(forms) and all(
            lemma in self._readings(forms[at]) for at, lemma in enumerate(unit.lemmas[2:], second + 1)
        )


class Evidence(NamedTuple):
    """What the lexicon says of some words, as the network's inputs. Candidates are padded with zeros."""

    word_features: NDArray[np.float32]
    candidate_frames: NDArray[np.int64]
    candidate_kinds: NDArray[np.int64]
    candidate_features: NDArray[np.float32]


def to_evidence(words: Sequence[Sequence[Candidate]]) -> Evidence:
    shape = len(words), max([1, *map(len, words)])
    summaries = np.zeros((len(words), WORD_FEATURES), np.float32)
    frames, kinds = np.zeros(shape, np.int64), np.zeros(shape, np.int64)
    features = np.zeros((*shape, CANDIDATE_FEATURES), np.float32)
    for row, candidates in enumerate(words):
        if not candidates:
            continue
        chosen = sum(candidate.unit.chose for candidate in candidates)
        for column, (unit, at, inflected) in enumerate(candidates):
            frames[row, column], kinds[row, column] = unit.frame, 2 * unit.part + inflected
            counts = log1p(unit.chose) / 2, log1p(unit.offered) / 2, log1p(unit.exemplars) / 2
            share = (unit.chose + 0.3) / (chosen + 1)
            features[row, column] = *counts, unit.rate, share, len(at) > 1, at[-1] - at[0] >= len(at)
            summaries[row, 2 * unit.part] = 1
            summaries[row, 2 * unit.part + 1] += unit.rate
        summaries[row, -5:-2] = features[row, :, :3].max(0)
        summaries[row, -2] = (chosen + 0.5) / (max(candidate.unit.offered for candidate in candidates) + 1)
        summaries[row, -1] = features[row, :, 5].max()
    return Evidence(summaries, frames, kinds, features)

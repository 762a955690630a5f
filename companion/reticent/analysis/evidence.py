"""Joins per-token attention into the whole-word spans that a person would blur."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import regex
from numpy.typing import NDArray

from reticent.analysis.lexicon import word_set

# A word keeps its apostrophes, hyphens, accents, invisible joiners, number punctuation and leading sign.
_WORD = regex.compile(
    r"https?://\S+|[#@\p{Sc}]?[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}]|[_\p{Cf}'’-]+(?=[\p{L}\p{N}])|(?<=\d)[.,:](?=\d))*+%?"
)
_JOINABLE_GAP = regex.compile(r"[\p{Zs}\p{Cf}*_~]*+(?:[,&/.@+'’\"-][\p{Zs}*_]*+)?")
_SENTENCE_GAP = regex.compile(r"(?<=\w{3})\.\s")

_STRAY = 0.75

# These never stand alone and never end a span.
_SLIGHT = word_set(
    """a an the my our your his her their its i i'm im i've ive i'd i'll we we're he she they it it's me you am is are
    was were be been being has have had to of in on at for from with by as and or but so that this just"""
)


class Phrase(NamedTuple):
    start: int
    end: int
    weight: float
    other: bool


class Words:
    """A window's words, and the tokens of each."""

    def __init__(self, text: str, offsets: Sequence[tuple[int, int]]) -> None:
        self.ranges = [word.span() for word in _WORD.finditer(text)]
        self.slight = [text[start:end].lower().replace("’", "'") in _SLIGHT for start, end in self.ranges]
        self.joins_previous = [
            bool(_JOINABLE_GAP.fullmatch(text, end, start)) and not _SENTENCE_GAP.match(text, end)
            for (_, end), (start, _) in zip([(0, 0), *self.ranges], self.ranges, strict=False)
        ]
        words, tokens = np.array(self.ranges).reshape(-1, 2), np.array(offsets)
        self._inside = (tokens[:, 0] < words[:, 1:]) & (tokens[:, 1] > words[:, :1])

    def phrases(self, evidence: NDArray[np.float32], other: NDArray[np.float32], share: float) -> list[Phrase]:
        """Runs of the words whose attention is at least `share` of the highest on a word that means something.

        A run with no word near that peak is a stray and is dropped.
        """
        weights = (self._inside * evidence).max(1)
        peak = max((weight for weight, slight in zip(weights, self.slight, strict=True) if not slight), default=0)
        if not peak:
            return []
        runs: list[list[int]] = []
        for index in np.flatnonzero(weights >= share * peak).tolist():
            between = range(runs[-1][-1] + 1, index) if runs else range(3)
            bridged = len(between) < 3 and all(self.slight[at] and self.joins_previous[at] for at in between)
            if bridged and self.joins_previous[index]:
                runs[-1].append(index)
            else:
                runs.append([index])
        phrases = []
        for run in runs:
            while run and self.slight[run[-1]]:
                run.pop()
            if run and weights[[at for at in run if not self.slight[at]]].max() >= _STRAY * peak:
                tokens = self._inside[run].any(0)
                is_other = float(evidence[tokens] @ other[tokens]) > 0.5 * float(evidence[tokens].sum())
                start, end = self.ranges[run[0]][0], self.ranges[run[-1]][1]
                phrases.append(Phrase(start, end, float(weights[run].max()), is_other))
        return phrases

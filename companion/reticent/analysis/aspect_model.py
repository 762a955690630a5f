"""Runs the aspect model over a draft's windows."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from reticent.analysis.evidence import Phrase, Words
from reticent.analysis.report import Finding, Span
from reticent.analysis.runtime import MODELS, TextCache, once, open_model, reading
from reticent.analysis.spelling import shipped_speller
from reticent.analysis.taxonomy import ASPECT_IDS, NEUTRAL
from reticent.analysis.tokens import tokenize
from reticent.analysis.windows import windows

# No threshold, however cautious the user, is below this score.
FLOOR = 0.05
_NEUTRAL = ASPECT_IDS.index(NEUTRAL)


@dataclass(frozen=True)
class Reading:
    """What the model says of one window. `phrases` has each aspect that scored above the floor, by index."""

    scores: NDArray[np.float32]
    phrases: dict[int, list[Phrase]]
    summary: NDArray[np.float32]


class AspectModel:
    def __init__(self, folder: Path) -> None:
        # The other models run beside this one on a thread each; this one runs again for the suggestions.
        self._session, config = open_model(folder, threads=2)
        with reading(folder / "config.json"):
            self.thresholds = np.array([config["thresholds"][aspect] for aspect in ASPECT_IDS], dtype=float)
            self.span_share = float(config["span_share"])
        self._speller = shipped_speller()
        self.read = TextCache(self._read)

    def _read(self, window: str) -> Reading:
        """One window at a time: dynamic quantisation would make a row depend on the rest of its batch."""
        tokens = self._speller.mend(window, tokenize(window))
        scores, evidence, other, summary = self._session.run(None, {"ids": np.array([tokens.ids], dtype=np.int64)})
        words = Words(window, tokens.offsets)
        likely = [index for index in np.flatnonzero(scores >= FLOOR).tolist() if index != _NEUTRAL]
        phrases = {index: words.phrases(evidence[index], other[index], self.span_share) for index in likely}
        return Reading(scores, phrases, summary)

    def detect(self, text: str, caution: float = 0.0) -> tuple[dict[str, float], list[Finding]]:
        """The scores, and a finding for each phrase. An aspect scores its highest window; neutral, its lowest."""
        odds = self.thresholds / (1 - self.thresholds) * np.exp(-caution)
        thresholds = odds / (1 + odds)
        scores, neutral = np.zeros(len(ASPECT_IDS)), 1.0
        findings = []
        for offset, end in windows(text):
            result = self.read(text[offset:end])
            scores, neutral = np.maximum(scores, result.scores), min(neutral, float(result.scores[_NEUTRAL]))
            for index, phrases in result.phrases.items():
                if result.scores[index] < thresholds[index]:
                    continue
                score = round(float(result.scores[index]), 4)
                for phrase in phrases:
                    start, stop = offset + phrase.start, offset + phrase.end
                    span = Span(start, stop, text[start:stop], round(phrase.weight, 3))
                    findings.append(
                        Finding(ASPECT_IDS[index], "other" if phrase.other else "self", score, "model", (span,))
                    )
        scores[_NEUTRAL] = neutral
        return dict(zip(ASPECT_IDS, scores.round(6).tolist(), strict=True)), findings


@once
def aspect_model() -> AspectModel:
    return AspectModel(MODELS / "aspects")

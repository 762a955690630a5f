"""How much of the writer is in a text: emotional and informational disclosure, from its frames and two encoders."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from reticent.analysis.aspect_model import aspect_model
from reticent.analysis.frames.embedding import FrameEmbedder
from reticent.analysis.frames.frame import Frame
from reticent.analysis.frames.parse import by_sentence, named_frames, parse_sentence
from reticent.analysis.frames.parser import shipped_parser
from reticent.analysis.runtime import MODELS, TextCache, once, open_model, reading
from reticent.analysis.windows import sentences, windows

FOLDER = MODELS / "disclosure"

# A sentence's parse holds about 25 kB of states, so only those of a long draft are kept.
SENTENCES_KEPT = 256


class Disclosure(NamedTuple):
    emotional: float = 0.0
    informational: float = 0.0


def strongest(parts: Iterable[Disclosure]) -> Disclosure:
    """A text discloses if any part of it does."""
    return Disclosure(*map(max, zip(Disclosure(), *parts, strict=True)))


def aspect_features(window: str) -> NDArray[np.float32]:
    """What the aspect model has already said of the window: its summary, and its scores as logits."""
    result = aspect_model().read(window)
    scores = result.scores.clip(1e-4, 1 - 1e-4)
    return np.concatenate([result.summary, np.log(scores / (1 - scores))])


class DisclosureModel:
    """`personal` is the score from which a comment counts as personal, and `strong` that for the quiet note."""

    def __init__(self, folder: Path = FOLDER) -> None:
        self._session, config = open_model(folder)
        with reading(folder / "config.json"):
            self.personal, self.strong = Disclosure(**config["personal"]), Disclosure(**config["strong"])
        self._parser = shipped_parser()
        self._embedder = FrameEmbedder(self._parser)
        self.parse_sentence = TextCache(partial(parse_sentence, self._parser), SENTENCES_KEPT)
        self.read_window = TextCache(self._read_window)

    def _read_window(self, window: str) -> tuple[tuple[Frame, ...], Disclosure]:
        parse = by_sentence(window, self.parse_sentence)
        frames = named_frames(self._parser, parse)
        # A quotation is someone else's words.
        if window.startswith(">") or not any(map(str.isalnum, window)) or not parse.offsets:
            return frames, Disclosure()
        inputs = {"words": parse.states, "aspects": aspect_features(window), **self._embedder.inputs(parse)._asdict()}
        (scores,) = self._session.run(None, inputs)
        return frames, Disclosure(*(round(score, 4) for score in scores.tolist()))

    def read(self, text: str) -> tuple[list[Frame], Disclosure]:
        frames, scores = [], []
        for start, end in windows(text):
            found, disclosure = self.read_window(text[start:end])
            frames += [frame.moved(start) for frame in found]
            scores.append(disclosure)
        return frames, strongest(scores)

    def read_from_the_end(self, text: str) -> None:
        """Fills the caches backwards, to meet a `read` of the same text that another thread has begun."""
        for start, end in reversed(windows(text)):
            if (window := text[start:end]) not in self.read_window:
                for first, last in reversed(sentences(window)):
                    self.parse_sentence(window[first:last])
                self.read_window(window)


def reaches(disclosure: Disclosure, thresholds: Disclosure) -> bool:
    return any(score >= threshold for score, threshold in zip(disclosure, thresholds, strict=True))


@once
def disclosure_model() -> DisclosureModel:
    return DisclosureModel()

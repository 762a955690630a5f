"""Joins FrameNet's tokens into text as people type it, and maps them to the parser's words."""

import random
import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from reticent.analysis.frames.words import Words, split_words
from reticent_model.augment import roughen

_TYPED = {"``": '"', "''": '"', "`": "'", "-LRB-": "(", "-RRB-": ")"}
_CLITIC = re.compile(r"n't|'(?:s|m|d|re|ve|ll)", re.IGNORECASE)


@dataclass(frozen=True)
class Aligned:
    """A sentence as raw text, its words, and for each word the FrameNet token in which it starts."""

    text: str
    words: Words
    token_of: list[int]

    def words_in(self, tokens: Iterable[int]) -> tuple[int, ...]:
        wanted = set(tokens)
        return tuple(word for word, token in enumerate(self.token_of) if token in wanted)


def align(tokens: Sequence[str], rough: random.Random | None = None) -> Aligned:
    """With `rough`, the text may come out in lower case, with typos or without punctuation."""
    text, starts = "", []
    for token in tokens:
        if text and not _CLITIC.fullmatch(token):
            text += " "
        starts.append(len(text))
        text += _TYPED.get(token, token)
    if rough:
        text, move = roughen(text, rough)
        starts = [move(start) for start in starts]
    words = split_words(text)
    return Aligned(text, words, [bisect_right(starts, start) - 1 for start, _ in words.offsets])

"""Parses one window of a draft, a sentence at a time. A parse holds offsets and no text."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from reticent.analysis.frames.frame import Element, Frame
from reticent.analysis.frames.parser import Filler, Parser, Target
from reticent.analysis.frames.words import Words, split_words
from reticent.analysis.windows import Range, sentences, windows

STATE_WIDTH = 384

# Only runs of marks or single letters fit more words than this into a window. They are read in shorter pieces.
MOST_WORDS = 80


class Evoked(NamedTuple):
    target: Target
    fillers: list[Filler]


@dataclass(frozen=True)
class Parse:
    """`offsets` and `states` have an entry for each of the window's words, by which `evoked` counts."""

    offsets: list[Range]
    states: NDArray[np.float32]
    evoked: list[Evoked]


def _pieces(window: str) -> Iterator[tuple[int, Words]]:
    for start, end in sentences(window):
        sentence = window[start:end]
        words = split_words(sentence)
        if len(words) <= MOST_WORDS:
            yield start, words
        else:
            yield from ((start + a, split_words(sentence[a:b])) for a, b in windows(sentence, MOST_WORDS))


def parse_window(parser: Parser, window: str) -> Parse:
    offsets: list[Range] = []
    states, evoked = [np.zeros((0, STATE_WIDTH), np.float32)], []
    for start, words in _pieces(window):
        if not words:
            continue
        reading, before = parser.read(words), len(offsets)
        targets = parser.targets(reading)
        for target, fillers in zip(targets, parser.fillers(reading, targets), strict=True):
            moved = [filler._replace(first=before + filler.first, last=before + filler.last) for filler in fillers]
            evoked.append(Evoked(Target(tuple(before + word for word in target.words), target.frame), moved))
        offsets += [(start + a, start + b) for a, b in words.offsets]
        states.append(reading.states)
    return Parse(offsets, np.concatenate(states), evoked)


def named_frames(parser: Parser, parse: Parse) -> tuple[Frame, ...]:
    frames = []
    for (words, frame), fillers in parse.evoked:
        elements = tuple(
            Element(parser.roles[frame][role], parse.offsets[first][0], parse.offsets[last][1], score)
            for role, first, last, score in fillers
        )
        frames.append(Frame(parser.frames[frame], parse.offsets[words[0]][0], parse.offsets[words[-1]][1], elements))
    return tuple(frames)

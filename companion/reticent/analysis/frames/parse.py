"""Parses one window of a draft, a sentence at a time. A parse holds offsets and no text."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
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


def _joined(parts: Iterable[tuple[int, Parse]]) -> Parse:
    """One parse from those of a text's parts, each given with where it starts."""
    offsets: list[Range] = []
    states, evoked = [np.zeros((0, STATE_WIDTH), np.float32)], []
    for start, part in parts:
        before = len(offsets)
        for target, fillers in part.evoked:
            moved = [Filler(role, before + first, before + last, score) for role, first, last, score in fillers]
            evoked.append(Evoked(Target(tuple(before + word for word in target.words), target.frame), moved))
        offsets += [(start + a, start + b) for a, b in part.offsets]
        states.append(part.states)
    return Parse(offsets, np.concatenate(states), evoked)


def _parse_words(parser: Parser, words: Words) -> Parse:
    if not words:
        return _joined([])
    reading = parser.read(words)
    targets = parser.targets(reading)
    return Parse(words.offsets, reading.states, list(map(Evoked, targets, parser.fillers(reading, targets))))


def parse_sentence(parser: Parser, sentence: str) -> Parse:
    words = split_words(sentence)
    if len(words) <= MOST_WORDS:
        return _parse_words(parser, words)
    return _joined((a, _parse_words(parser, split_words(sentence[a:b]))) for a, b in windows(sentence, MOST_WORDS))


def by_sentence(window: str, parse: Callable[[str], Parse]) -> Parse:
    return _joined((start, parse(window[start:end])) for start, end in sentences(window))


def parse_window(parser: Parser, window: str) -> Parse:
    return by_sentence(window, partial(parse_sentence, parser))


def named_frames(parser: Parser, parse: Parse) -> tuple[Frame, ...]:
    frames = []
    for (words, frame), fillers in parse.evoked:
        elements = tuple(
            Element(parser.roles[frame][role], parse.offsets[first][0], parse.offsets[last][1], score)
            for role, first, last, score in fillers
        )
        frames.append(Frame(parser.frames[frame], parse.offsets[words[0]][0], parse.offsets[words[-1]][1], elements))
    return tuple(frames)

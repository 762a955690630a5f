"""Cuts a draft into sentences, and into short sentence-aligned windows that an edit elsewhere does not move."""

import zlib
from collections.abc import Iterable, Iterator
from itertools import pairwise

import regex

from reticent.analysis.runtime import TextCache

Range = tuple[int, int]

# A whole tweet, or about 64 tokens.
WINDOW_CHARACTERS = 290

_GAP = regex.compile(r"\s+")
_SENTENCE_GAP = regex.compile(r"[.!?…。！？][\"'”’)\]*_]{0,3}\s+|\n\s*")
_ABBREVIATION = regex.compile(r"(?<=(?<![\w'’])(?:mrs?|ms|dr|st|mt|prof|vs|apt|\p{L}))\.", regex.IGNORECASE)
_OPENS_CLAUSE = regex.compile(r"(?<=[,;:]\s{1,3})|(?:and|but|so|because|then|anyway|when)\s", regex.IGNORECASE)
_QUOTE = regex.compile(r"(?:^>.*\n?)+", regex.MULTILINE)

_WORD, _CLAUSE, _SENTENCE, _LINE, _PARAGRAPH = range(5)


def _sentence_gaps(text: str) -> Iterator[tuple[int, int]]:
    """Each gap between sentences, as the position where it ends and the kind of boundary it is."""
    for gap in _SENTENCE_GAP.finditer(text):
        if newlines := gap[0].count("\n"):
            yield gap.end(), _PARAGRAPH if newlines > 1 else _LINE
        elif not _ABBREVIATION.match(text, gap.start()):
            yield gap.end(), _SENTENCE


def _gaps(text: str, limit: int) -> Iterator[tuple[int, int]]:
    """The gaps between sentences, those within a sentence too long for a window, and the end of the text."""
    start = 0
    for end, kind in [*_sentence_gaps(text), (len(text), _PARAGRAPH + 1)]:
        if end - start > limit:
            for gap in _GAP.finditer(text, start, end):
                if gap.end() < end:
                    yield gap.end(), _CLAUSE if _OPENS_CLAUSE.match(text, gap.end()) else _WORD
        yield end, kind
        start = end


def _pieces(text: str, cuts: Iterable[int]) -> Iterator[Range]:
    """The ranges between cuts, trimmed of white space, without the empty ones."""
    for start, end in pairwise([0, *cuts, len(text)]):
        piece = text[start:end]
        if trimmed := piece.strip():
            first = start + len(piece) - len(piece.lstrip())
            yield first, first + len(trimmed)


def sentences(text: str) -> list[Range]:
    return list(_pieces(text, (position for position, _ in _sentence_gaps(text))))


def _cuts(text: str, limit: int) -> list[int]:
    """Cuts at a gap when the stretch in which it is the strongest gap is too long for one window.

    A gap's strength is its kind, then a hash of the words after it. So a cut depends only on the text within `limit`
    characters of it, where filling windows from the left would let one edit move every later boundary.
    """
    if len(text) <= limit:
        return []
    cuts = []
    open_gaps: list[tuple[tuple[int, int], int]] = [((_PARAGRAPH + 2, 0), 0)]
    for position, kind in _gaps(text, limit):
        strength = kind, zlib.crc32(text[position : position + 16].encode("utf-8", "surrogatepass"))
        while open_gaps[-1][0] < strength:
            _, gap = open_gaps.pop()
            if position - open_gaps[-1][1] > limit:
                cuts.append(gap)
        # In repeated text many gaps tie, and cutting at each would leave a window a word.
        if open_gaps[-1][0] != strength or position - open_gaps[-1][1] > limit // 2:
            open_gaps.append((strength, position))
    return sorted(cuts)


def _windows(text: str, limit: int = WINDOW_CHARACTERS) -> list[Range]:
    quote_edges = (edge for quote in _QUOTE.finditer(text) for edge in quote.span())
    found = []
    for offset, block_end in _pieces(text, quote_edges):
        block = text[offset:block_end]
        for start, end in _pieces(block, _cuts(block, limit)):
            # Only a run with no white space in it can still be too long.
            found += [(offset + at, offset + min(at + limit, end)) for at in range(start, end, limit)]
    return found


# Each model asks for the windows of the same draft. Short texts are quick to cut, and would crowd it out.
_LONG = 4 * WINDOW_CHARACTERS
_of_long_drafts = TextCache(_windows, 8)


def windows(text: str, limit: int = WINDOW_CHARACTERS) -> list[Range]:
    """Ranges of at most `limit` characters that cover all but white space. A `>` quotation never shares a window."""
    if limit == WINDOW_CHARACTERS and len(text) > _LONG:
        return list(_of_long_drafts(text))
    return _windows(text, limit)

"""Finds the user's own words in any case or accent."""

import functools
import unicodedata
from collections.abc import Iterator

import regex

from reticent.analysis.report import Finding, Span
from reticent.analysis.taxonomy import WATCHLIST

_LOOKALIKES = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'", "‘": "'"})
_MARKS = regex.compile(r"\p{M}*")
# Scripts that put no spaces between words have no word edges to respect.
_SPACED = r"[\p{L}\p{N}--[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}]]"
_EDGE = rf"(?:(?<!{_SPACED})|(?!{_SPACED}))"


def _fold_character(character: str) -> str:
    parts = unicodedata.normalize("NFKD", character).casefold().translate(_LOOKALIKES)
    return "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))


def fold(text: str) -> tuple[str, list[int]]:
    """The text without case, accents or invisible characters, and where each of its characters came from."""
    if text.isascii():
        return text.lower(), list(range(len(text)))
    table = {character: _fold_character(character) for character in set(text)}
    pieces = [table[character] for character in text]
    return "".join(pieces), [at for at, piece in enumerate(pieces) for _ in piece]


@functools.lru_cache(maxsize=4)
def _pattern(words: tuple[str, ...]) -> regex.Pattern[str] | None:
    entries = [fold(word)[0].split() for word in sorted(words, key=len, reverse=True)]
    choices = "|".join(r"[\s_-]*+".join(map(regex.escape, parts)) for parts in entries if parts)
    return regex.compile(f"{_EDGE}(?:{choices}){_EDGE}", regex.V1) if choices else None


def find_watched(text: str, words: tuple[str, ...]) -> Iterator[Finding]:
    if pattern := _pattern(words):
        folded, origins = fold(text)
        for match in pattern.finditer(folded):
            start, end = origins[match.start()], origins[match.end() - 1] + 1
            if marks := _MARKS.match(text, end):
                end = marks.end()
            yield Finding(WATCHLIST.id, "self", 1.0, "watchlist", (Span(start, end, text[start:end]),))

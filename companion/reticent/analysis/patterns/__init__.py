"""Validated patterns for what a model is bad at: numbers and addresses."""

from collections.abc import Iterator
from typing import NamedTuple

import regex

from reticent.analysis.patterns import addresses, emails, identifiers, phones
from reticent.analysis.runtime import TextCache
from reticent.analysis.windows import Range

# Same-length replacements, so that offsets hold: odd spaces and dashes, full-width forms, and surrogates.
_PLAIN = {
    **dict.fromkeys([0xA0, 0x2007, 0x2009, 0x202F, 0x3000, *range(0xD800, 0xE000)], " "),
    **dict.fromkeys([0x2010, 0x2011, 0x2012, 0x2013, 0x2212], "-"),
    **{wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)},
}
_ODD = regex.compile(r"[^\0-\x7f]+")
_INVISIBLE = regex.compile(r"\p{Cf}")
_URL = regex.compile(r"https?://\S+")
# Every pattern holds one of these, and with its cues lies within _REACH characters of it.
_SIGN = regex.compile(r"[\d@]+|\bdot\b|\.\s?[\])}>]|\w\.[a-z]{2}", regex.IGNORECASE)
_REACH = 100

# The first to claim a stretch of text keeps it.
_FINDERS = (
    ("email", "contact", emails.find),
    ("identifier", "contact", identifiers.find),
    ("coordinates", "current_location", addresses.find_coordinates),
    ("phone", "contact", phones.find),
    ("street", "home_location", addresses.find_streets),
    ("postcode", "home_location", addresses.find_postcodes),
)


class Match(NamedTuple):
    kind: str
    aspect: str
    start: int
    end: int


def _stretches(text: str) -> Iterator[Range]:
    """The parts of the text that are near a sign of a pattern, widened to whole words."""
    start = end = 0
    for sign in _SIGN.finditer(text):
        if sign.end() + _REACH > end:
            if sign.start() - _REACH > end:
                yield start, end
                start = max(end, text.rfind(" ", end, sign.start() - _REACH))
            end = text.find(" ", sign.end() + _REACH) % (len(text) + 1)
    yield start, end


def _find_in_stretch(text: str) -> list[Match]:
    without_links = _URL.sub(lambda link: "\0" * len(link[0]), text)
    claimed, matches = bytearray(len(text)), []
    for kind, aspect, find in _FINDERS:
        # A link is full of numbers that mean nothing, but a map link does give a place away.
        for start, end in find(text if kind == "coordinates" else without_links):
            if not any(claimed[start:end]):
                claimed[start:end] = b"\1" * (end - start)
                matches.append(Match(kind, aspect, start, end))
    return matches


_cached = TextCache(_find_in_stretch)


def find_patterns(text: str) -> Iterator[Match]:
    plain = _ODD.sub(lambda odd: odd[0].translate(_PLAIN), text)
    origins: range | list[int] = range(len(text))
    if invisible := {match.start() for match in _INVISIBLE.finditer(plain)}:
        origins = [at for at in origins if at not in invisible]
        plain = _INVISIBLE.sub("", plain)
    for offset, end in _stretches(plain):
        for match in _cached(plain[offset:end]):
            yield match._replace(start=origins[offset + match.start], end=origins[offset + match.end - 1] + 1)

"""Validated patterns for what a model is bad at: numbers and addresses."""

from collections.abc import Iterator
from typing import NamedTuple

import regex

from reticent.analysis.patterns import addresses, emails, identifiers, phones

# Same-length replacements, so that offsets hold: odd spaces and dashes, full-width forms, and surrogates.
_PLAIN = {
    **dict.fromkeys([0xA0, 0x2007, 0x2009, 0x202F, 0x3000, *range(0xD800, 0xE000)], " "),
    **dict.fromkeys([0x2010, 0x2011, 0x2012, 0x2013, 0x2212], "-"),
    **{wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)},
}
_INVISIBLE = regex.compile(r"\p{Cf}")
_URL = regex.compile(r"https?://\S+")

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


def find_patterns(text: str) -> Iterator[Match]:
    plain = text.translate(_PLAIN)
    origins: range | list[int] = range(len(text))
    if _INVISIBLE.search(plain):
        origins = [at for at, character in enumerate(plain) if not _INVISIBLE.match(character)]
        plain = _INVISIBLE.sub("", plain)
    without_links = _URL.sub(lambda link: "\0" * len(link[0]), plain)
    claimed = bytearray(len(plain))
    for kind, aspect, find in _FINDERS:
        # A link is full of numbers that mean nothing, but a map link does give a place away.
        for start, end in find(plain if kind == "coordinates" else without_links):
            if not any(claimed[start:end]):
                claimed[start:end] = b"\1" * (end - start)
                yield Match(kind, aspect, origins[start], origins[end - 1] + 1)

"""Towns, regions and countries, from GeoNames. `reticent_model.gazetteer` builds the file."""

import gzip
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

import regex

from reticent.analysis.runtime import MODELS, once, reading
from reticent.analysis.watchlist import fold

PATH = MODELS / "places.tsv.gz"
_WORD = regex.compile(r"[\p{L}\p{M}]+(?:['’.][\p{L}]+)*")
_NOT_A_LETTER = regex.compile(r"[^a-z]")
_LONGEST_NAME = 4


class Place(NamedTuple):
    """`area` is a town's region, empty if towns in several share the name. A region or country has no population."""

    area: str
    population: int | None


def place_key(name: str) -> str:
    """Without spaces, so that a hashtag finds its place too."""
    return _NOT_A_LETTER.sub("", fold(name)[0].replace("saint ", "st").replace("saint-", "st"))


@once
def _rows() -> list[str]:
    """Sorted lines of key, area and population. Bisecting them spares building a dictionary at start."""
    with reading(PATH):
        return gzip.decompress(PATH.read_bytes()).decode().splitlines()


def _lookup(key: str) -> Place | None:
    rows = _rows()
    at = bisect_left(rows, f"{key}\t")
    if not key or at == len(rows) or not rows[at].startswith(f"{key}\t"):
        return None
    _, area, size = rows[at].split("\t")
    return Place(area, None if size == "area" else int(size))


def us_state(code: str) -> str | None:
    state = _lookup(f",{code.lower()}")
    return state and state.area


def places_in(text: str) -> Iterator[tuple[int, int, Place]]:
    """The longest names from left to right, with their ranges."""
    words, at = [word.span() for word in _WORD.finditer(text)], 0
    while at < len(words):
        for last in reversed(range(at, min(at + _LONGEST_NAME, len(words)))):
            name = text[words[at][0] : words[last][1]]
            if "," not in name and (place := _lookup(place_key(name))):
                yield words[at][0], words[last][1], place
                at = last
                break
        at += 1

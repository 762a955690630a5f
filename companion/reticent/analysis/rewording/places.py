"""Turns a town into its region, and a venue or an address into no place in particular."""

from collections.abc import Iterator

import regex

from reticent.analysis.patterns import find_patterns
from reticent.analysis.report import Edit
from reticent.analysis.rewording.gazetteer import Place, places_in, us_state
from reticent.analysis.rewording.grammar import CLOSED, PREPOSITIONS, VERBS, WORD, Spot, plain, words_of
from reticent.analysis.rewording.times import TIME

VAGUE = "a big city|a city|a small town|a local spot|the area|local|somewhere|out and about"

_CITY, _BIG_CITY = 60_000, 500_000

_CAPTION = regex.compile(r"\(@ (?P<venue>[^@()]+)\)|@ (?P<venue>[^@#]+?)(?= *(?:#|https?://|$))")
_VENUE = regex.compile(
    r"(?:airport|hotel|hospital|station|beach|park|gym|bar|pub|cafe|mall|library|stadium|campus|museum|office)$"
)
_NAME_PART = regex.compile(r"(?:,? (?:of |the |de |& |- )?|['’]s )(?!I\b)\p{Lu}[\p{L}\p{M}'’]*(?:\.\p{Lu}\.?)*|['’]s\b")
_STATE_CODE = regex.compile(r"(?:^|,? )(\p{Lu}\p{Lu})$|, (\p{Ll}\p{Ll})$")
_PLACE_PREPOSITIONS = {"in", "at", "to", "from", "near", "around", "outside", "into", "through", "on"}


def _size(population: int) -> str:
    return "a big city" if population >= _BIG_CITY else "a city" if population >= _CITY else "a small town"


def _name(spot: Spot) -> tuple[int, int] | None:
    """The place's whole name: the spot less its verbs and times, plus the capitalised words that carry it on."""
    time = TIME.search(spot.text, spot.start + 1, spot.end)
    words = list(WORD.finditer(spot.text, spot.start, time.start() if time else spot.end))
    leading = [at for at, word in enumerate(words[:-1]) if word[0] in _PLACE_PREPOSITIONS or plain(word[0]) in VERBS]
    if leading and all(
        word[0].islower() or plain(word[0]) in CLOSED or word[0].endswith("ing") for word in words[: leading[0]]
    ):
        words = words[leading[0] + 1 :]
    while words and plain(words[0][0]) in CLOSED and len(words) > 1:
        words.pop(0)
    while words and plain(words[-1][0]) in CLOSED and not words[-1][0].isupper():
        words.pop()
    if not words:
        return None
    start, end = words[0].start(), words[-1].end()
    shouting = spot.text.isupper() or spot.text.istitle()
    while not shouting and (part := _NAME_PART.match(spot.text, end)) and not TIME.match(spot.text, end + 1):
        if plain(part[0].strip(", ")) in CLOSED and not part[0].isupper():
            break
        end = part.end()
    while (
        not shouting
        and (word := spot.before(start))[1]
        and word[0]
        and word[0] not in CLOSED
        and spot.text[word[1]].isupper()
    ):
        start = word[1]
    return start, end


def _town(name: str) -> Place | None:
    """The town, if the name is just a town and perhaps its region, which then settles which town it is."""
    code = _STATE_CODE.search(name) if name != "LA" else None
    state = us_state(code[1] or code[2]) if code else None
    rest = name[: code.start()] if code and state else name
    found = list(places_in(rest))
    if not state and len(found) > 1 and found[-1][2].population is None and found[-1][1] == len(rest):
        state, rest = found[-1][2].area, rest[: found[-1][0]]
    if found and found[0][:2] == (0, len(rest.split(",")[0].rstrip())):
        return Place(state or found[0][2].area, found[0][2].population or 0)
    last_is_area = found and found[-1][2].population is None and rest[: found[-1][0]].endswith(", ")
    area = state or (found[-1][2].area if last_is_area else None)
    return Place(area, 0) if area else None


def caption(spot: Spot) -> Iterator[Edit]:
    """A check-in at the end of a post: "@ Venue"."""
    match = _CAPTION.search(spot.text)
    if match and match.start() < spot.end and match.end() > spot.start:
        start, end = match.span("venue")
        venue = spot.text[start:end]
        town = _town(venue.strip(" .…"))
        # Many a venue shares its name, or its first word, with a small town.
        if town and town.area and ("," in venue or ((town.population or 0) >= _CITY and not venue.endswith("…"))):
            yield Edit(start, end, town.area)
        yield Edit(start, end, "a local spot")


def place(spot: Spot) -> Iterator[Edit]:
    address = next((m for m in find_patterns(spot.text) if m.start < spot.end and m.end > spot.start), None)
    found = _name(spot)
    if not found:
        return
    start, end = (address.start, max(address.end, found[1])) if address else found
    town = _town(spot.text[start:end])
    start -= spot.text[start - 1 : start] == "#"
    if not (address or town or _VENUE.search(spot.text, start, end) or any(map(str.isupper, spot.text[start:end]))):
        return
    determiner, phrase_start = spot.determiner(start)
    if determiner in ("the", "") and spot.before(phrase_start)[0] in ("beautiful", "sunny", "lovely", "downtown"):
        phrase_start = spot.before(phrase_start)[1]
    preposition, preposition_start = spot.before(phrase_start)
    if spot.modifies_next(end) and (determiner or preposition not in _PLACE_PREPOSITIONS):
        yield spot.replace(start, end, "local")
    elif address:
        located = preposition in ("at", "in", "on")
        yield (
            spot.replace(preposition_start, end, "in the area")
            if located
            else spot.replace(start, end, "somewhere local")
        )
    elif town and (preposition != "at" or not 0 < (town.population or 0) < _CITY):
        lead = "in" if preposition in ("at", "on") else preposition if preposition in _PLACE_PREPOSITIONS else ""
        wordings = [town.area, _size(town.population) if town.population else "the area"]
        for wording in filter(None, wordings):
            yield spot.replace(preposition_start if lead else phrase_start, end, f"{lead} {wording}".strip())
    elif preposition in PREPOSITIONS or determiner or not set(words_of(spot.text[start:end])) & VERBS:
        if preposition in ("in", "on"):
            yield spot.replace(preposition_start, end, "in the area")
        else:
            yield spot.replace(phrase_start, end, "a local spot")

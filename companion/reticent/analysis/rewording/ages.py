"""Turns an exact age into its decade."""

from collections.abc import Iterator

import regex

from reticent.analysis.report import Edit
from reticent.analysis.rewording.grammar import Spot

_UNITS = (
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip
_TENS = "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"
_NUMBER = rf"\d{{1,2}}(?:\.5)?|(?:{'|'.join(_TENS)})(?:[ -](?:{'|'.join(_UNITS[:9])}))?|{'|'.join(reversed(_UNITS))}"

_TAG = regex.compile(
    r"(?<![\w'’])(?:(?P<n>\d\d) ?/? ?(?:[mf]|nb)|(?:[mf]|nb) ?/? ?(?P<n>\d\d))(?!\w)", regex.IGNORECASE
)
_BIRTH_YEAR = regex.compile(r"(?<![\w'’])(?:(?:19|20)|['’])(?P<decade>\d)\d\b")
_AGE = regex.compile(
    r"(?:\b(?P<lead>at(?: the)? age(?: of)?|aged?|at|by|turn(?:s|ed|ing)?) )?"
    r"(?:(?:only|just|almost|nearly|about|around|like|barely) )?~?"
    rf"(?<!\w)(?P<n>{_NUMBER})(?P<ordinal>st|nd|rd|th)?(?:-(?:{_NUMBER}))?(?:ish)?"
    r"(?P<unit>[ -]?(?:(?:years?|yrs?|(?P<months>months?|weeks?))(?:[ -](?:olds?|young|of age))?|y/?o|y\.o\.))?(?!\w)",
    regex.IGNORECASE,
)
_OWNER = regex.compile(
    r"(?r)\b(?:(?P<my>i|im|me)|(?P<our>we)|(?P<their>they)|(?P<his>he|son|brother|dad|father|husband|boyfriend|bf"
    r"|uncle|grandpa)"
    r"|(?P<her>she|daughter|sister|mom|mum|mother|wife|girlfriend|gf|aunt|grandma))\b",
    regex.IGNORECASE,
)
_NOW = regex.compile(r"\b(?:turning|turns|today|tomorrow|yesterday|just|next)\b", regex.IGNORECASE)

VAGUE = (
    rf"(?:(?:early|mid|late)[ -])?(?:\d0['’]?s|teens|(?:{'|'.join(ten[:-1] for ten in _TENS)})(?:ies|y-something))"
    "|teenage|teenager|a kid|young|little one|a year older|a certain age"
)


def _value(number: str) -> int:
    if number[0].isdigit():
        return int(float(number))
    parts = regex.split("[ -]", number.lower())
    return sum(10 * (_TENS.index(part) + 2) if part in _TENS else _UNITS.index(part) + 1 for part in parts)


def _overlapping(pattern: regex.Pattern[str], spot: Spot) -> regex.Match[str] | None:
    return next(
        (found for found in pattern.finditer(spot.text) if found.start() < spot.end and found.end() > spot.start), None
    )


def _whose(spot: Spot, position: int) -> str:
    owner = _OWNER.search(spot.text, 0, position)
    whose = (owner and owner.lastgroup) or "my"
    return "their" if spot.other and whose == "my" else whose


def _decade(age: int, whose: str) -> str:
    return f"in {whose} {_TENS[age // 10 - 2][:-1] + 'ies' if age >= 20 else 'teens'}"


def age_tag(spot: Spot) -> Iterator[Edit]:
    """ "34F" gives the gender away as well, and "30s" hides both."""
    if tag := _overlapping(_TAG, spot):
        age = int(tag["n"])
        if spot.follows_copula(tag.start()):
            yield Edit(tag.start(), tag.end(), _decade(age, _whose(spot, tag.start())))
        else:
            yield Edit(tag.start(), tag.end(), f"{age // 10}0s" if age >= 20 else "teens")


def birth_year(spot: Spot) -> Iterator[Edit]:
    if year := _overlapping(_BIRTH_YEAR, spot):
        century = "20" if year["decade"] in "012" else ""
        if spot.before(year.start())[0] == "in":
            yield Edit(year.start(), year.end(), f"the {century}{year['decade']}0s")
        else:
            yield spot.replace(year.start(), year.end(), f"{century}{year['decade']}0s")


def exact_age(spot: Spot) -> Iterator[Edit]:
    match = _overlapping(_AGE, spot)
    if not match:
        return
    age = 0 if match["months"] else _value(match["n"])
    lead, unit = (match["lead"] or "").lower(), (match["unit"] or "").lower()
    tens = _TENS[age // 10 - 2] if age >= 20 else None
    decade = _decade(age, _whose(spot, match.start())) if age >= 13 else None
    adjective = f"{tens}-something" if tens else "teenage" if age >= 13 else "young"

    if match["ordinal"]:
        named = spot.modifies_next(match.end())
        yield (
            spot.remove(match.start("n"), match.end()) if named else Edit(match.start("n"), match.end(), "special day")
        )
    elif lead.startswith("turn"):
        yield Edit(match.end("lead") + 1, match.end(), "a year older" if _NOW.search(spot.text) else "a certain age")
    elif lead and not (lead == "by" and unit):
        yield spot.replace(match.start(), match.end(), decade or "as a kid")
    elif spot.follows_copula(match.start()) or spot.before(match.start())[0] in ("now", "until", "since"):
        yield spot.replace(match.start(), match.end(), decade or "a kid")
    elif spot.determiner(match.start())[0] or (unit.endswith(("old", "o")) and spot.modifies_next(match.end())):
        noun = adjective if tens else "teenager" if age >= 13 else "little one"
        yield spot.replace(match.start(), match.end(), adjective if spot.modifies_next(match.end()) else noun)
    elif unit and not unit.endswith(("old", "o", "young", "age")):
        yield spot.replace(match.start("n"), match.end(), "many years" if age > 5 else "a while")
    else:
        yield spot.replace(match.start("n"), match.end(), adjective if tens else "a teenager" if age >= 13 else "a kid")

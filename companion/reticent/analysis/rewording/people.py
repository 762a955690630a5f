"""Takes names out, and keeps who the person is to the writer only vaguely."""

from collections.abc import Iterator

import regex

from reticent.analysis.lexicon import word_set
from reticent.analysis.report import Edit
from reticent.analysis.rewording.grammar import CLOSED, POSSESSIVES, PREPOSITIONS, VERBS, Removal, Spot

RELATIVES = word_set(
    """mother mom mum mama father dad sister sis brother bro son daughter aunt auntie uncle cousin niece nephew grandma
    grandmother grandpa grandfather granddad nan nana grandson granddaughter kid child baby stepmom stepdad twin"""
)
PARTNER = (
    r"(?:wife|wifey|husband|hubby|hubs|spouse|partner|[bg]f|(?:boy|girl) ?friend|fianc[eé]e?|significant other|"
    r"(?-i:SO))"
)
_ROLES = (
    ("a relative", RELATIVES),
    ("a friend", word_set("friend bestie bff buddy pal mate roommate flatmate neighbour neighbor girl boy")),
    ("someone at work", word_set("boss manager coworker co-worker colleague client")),
)
VAGUE = (
    "a relative|a friend|someone at work|someone I know|someone close|someone from \\w+ past|private|loved one|someone"
)

_GREETING = regex.compile(
    r"\b(?:thanks?|you|hi|hey|hello|dear|congrats|congratulations|birthday|bday|day|luck|rip|peace|welcome|bye|night"
    r"|love|miss"
    r"|sorry|done|job|baby|little|miss|mrs?\.?|dr\.?),? $",
    regex.IGNORECASE,
)
_INTRODUCTION = regex.compile(r"\b(?:my name['’]?s|my name is|call me|i['’]?m|i am) $", regex.IGNORECASE)
_NAME = regex.compile(r"(?:[\p{L}\p{M}.-]|['’](?!s\b)| (?=\p{L}))+(?<!\.)")


def name(spot: Spot) -> Iterator[Edit]:
    start = spot.start
    for word in regex.finditer(r"\S+ ", spot.words):
        if word[0].strip().lower() not in CLOSED | RELATIVES:
            break
        start = spot.start + word.end()
    found = _NAME.match(spot.text, start, spot.end)
    if not found:
        return
    end = spot.end if "'" not in spot.words.replace("’", "'")[-2:] else found.end()
    role, role_start = spot.before(start)
    if spot.text[start - 2 : start] == ", ":
        role, role_start = Spot(spot.text[: start - 2] + " ", 0, 0).before(start - 1)
        end += bool(role and spot.determiner(role_start)[0] and spot.text[end : end + 2] == ", ")
    determiner, phrase_start = spot.determiner(role_start)
    partner = "someone close to me" if regex.fullmatch(PARTNER, role) else None
    wording = partner or next((wording for wording, roles in _ROLES if role in roles), None)
    owns = spot.text[end : end + 2] in ("'s", "’s")

    if introduction := _INTRODUCTION.search(spot.text, 0, start):
        yield spot.replace(introduction.start(), end, "I'd rather not give my name")
    elif role in ("named", "called"):
        yield spot.remove(role_start, end)
    elif wording and determiner:
        yield spot.replace(phrase_start, end, wording)
        yield Removal(role_start + len(role), end, "", spot.text[start:end].rstrip(","))
    elif regex.search(r"\bname(?: is| was|['’]s) $", spot.text[:start], regex.IGNORECASE):
        yield Edit(start, end, "private")
    elif (
        determiner in POSSESSIVES and role.isalpha() and role not in CLOSED and not spot.modifies_next(end) and not owns
    ):
        yield spot.remove(start, end)
    elif owns:
        yield spot.replace(spot.determiner(start)[1], end, "someone")
    elif spot.before(start)[0] in PREPOSITIONS or spot.after(end)[0] in VERBS | {"and", "&"}:
        yield spot.replace(start, end, "someone I know")
    elif _GREETING.search(spot.text, 0, start) or (not spot.before(start)[0] and not spot.after(end)[0]):
        yield spot.remove(start, end)
    else:
        yield spot.replace(spot.determiner(start)[1], end, "someone I know")

"""Blurs the day on which something happens: with a place or an event, the day is half the detail."""

import regex

from reticent.analysis.report import Edit
from reticent.analysis.rewording.grammar import Spot

_DAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day"
_MONTH = (
    r"jan(?:uary)?|feb(?:ruary)?|march|april|may|june|july|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?"
    r"|dec(?:ember)?"
)
DATE = (
    rf"(?:{_MONTH})\.? (?:the )?\d\d?(?:st|nd|rd|th)?|(?:the )?\d\d?(?:st|nd|rd|th)? (?:of )?(?:{_MONTH})|the \d\d?"
    r"(?:st|nd|rd|th)(?! \w)"
)
TIME = regex.compile(
    rf"(?<![\w#])(?:(?:(?:on|this|next|last|this coming) )?(?:{_DAY}(?:,? (?:{DATE}))?|{DATE})|tomorrow|tonight"
    r"|yesterday"
    r"|(?:this|next|last) (?:weekend|week))(?: (?:morning|afternoon|evening|night))?"
    r"(?: (?:at|from) \d\d?(?::\d\d)? ?(?:[ap]m)?)?(?![\w'’])",
    regex.IGNORECASE,
)
_PAST = regex.compile(
    r"\b(?:last|yesterday|was|were|had|got|went|did|\w{3,}(?<!book|schedul|excit)ed)\b", regex.IGNORECASE
)
_FUTURE = regex.compile(r"\b(?:next|tomorrow|will|going to|gonna|starts?)\b|['’]ll\b", regex.IGNORECASE)
_GOVERNS_A_DAY = {
    "for",
    "until",
    "till",
    "since",
    "by",
    "from",
    "every",
    "of",
    "a",
    "the",
    "to",
    "before",
    "after",
    "my",
}

VAGUE = "soon|recently"


def blur_time(spot: Spot, planned: bool) -> Edit | None:
    """The sentence's first day after the spot, or else before it. Unless `planned`, its tense must be plain."""
    match = TIME.search(spot.text, spot.start) or TIME.search(spot.text)
    if not match or spot.before(match.start())[0] in _GOVERNS_A_DAY:
        return None
    clause = regex.split(r"[,;]| but | and ", spot.text[: match.end()])[-1]
    if planned or _FUTURE.search(clause):
        return spot.replace(match.start(), match.end(), "soon")
    return spot.replace(match.start(), match.end(), "recently") if _PAST.search(clause) else None

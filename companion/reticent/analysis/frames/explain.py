"""Explains a finding in plain words from the parse: "who: my sister · condition: cancer"."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

import regex

from reticent.analysis.frames.frame import Element, Frame
from reticent.analysis.frames.plain_words import DETAILS, FACTS, PERSON_FRAMES, PERSON_ROLES
from reticent.analysis.report import About, Finding, Span, overlap
from reticent.analysis.windows import WINDOW_CHARACTERS

# A wrong explanation is worse than none, so only sure, short elements are quoted.
SURE = 0.5
MOST_WORDS = 6
MOST_DETAILS = 2

_WRITER = regex.compile(r"(?:i|we)(?:['’]?(?:m|ve|d|ll|re))?|me|my|myself|us|our", regex.IGNORECASE)
_PRONOUN_OR_NAME = regex.compile(
    r"(?i:he|she|they|him|her|his|them|their)"
    r"|(?!(?:It|This|That|You|Your|The|There|Who|What|Which|We|Me|My|Our|\w+one|\w+body)\b)(?:\p{Lu}\p{Ll}+ ?)+"
)
_DENIED = regex.compile(r"(?<=(?:\b(?:not|no|never|dont|isnt|nor)|n['’]t)\b[\w ]{0,24})", regex.IGNORECASE)
_LEAD_IN = regex.compile(
    r"(?:(?:(?:i|we)(?:['’]?(?:m|ve|re))?|am|is|are|was|has|have|had|been|in|at|to|as|for|with|by|from|when)\s+)*",
    regex.IGNORECASE,
)
_SENTENCE_CASE = regex.compile(r"^(?:My|Our|His|Her|Their|He|She|They)\b")
_POSSESSIVES = {"his": "he", "her": "she", "their": "they"}

Part = Span | Frame | Element


def explain(finding: Finding, text: str, frames: Sequence[Frame]) -> str | None:
    """None unless the parse adds something to the finding's own words. `frames` are in the order of their targets."""
    if finding.aspect not in FACTS:
        return None
    label, roles = FACTS[finding.aspect]
    for span in finding.spans:
        around = _around(span, text, frames)
        named = (e for frame in around for e in _quotable(frame, text) if e.role in roles and overlap(e, span))
        fact = _without_lead_in(next(named, span), text)
        if _DENIED.match(text, fact.start) or fact.text.lower() in ("it", "here", "there"):
            continue
        around = _around(fact, text, frames)
        who = next(_people(around, fact, text, finding.about, frames), None)
        parts = {"who": who} if who else {}
        parts[label] = _tidy(fact, text)
        details = [detail for frame in around[:2] for detail in _details(frame, fact, text)]
        parts |= [(name, words) for name, words in details if name not in parts and words != who][:MOST_DETAILS]
        if len(parts) > 1:
            return " · ".join(f"{name}: {words}" for name, words in parts.items())
    return None


def _is_quotable(element: Element, text: str) -> bool:
    return element.score >= SURE and len(text[element.start : element.end].split()) <= MOST_WORDS


def _quotable(frame: Frame, text: str) -> Iterator[Element]:
    return (element for element in frame.elements if _is_quotable(element, text))


def _around(span: Span, text: str, frames: Sequence[Frame]) -> list[Frame]:
    """The frames that the span's words evoke, then those in which they are part of a short element."""
    first, last = (
        bisect_left(frames, edge, key=lambda frame: frame.start)
        for edge in (span.start - WINDOW_CHARACTERS, span.end + WINDOW_CHARACTERS)
    )
    near = frames[first:last]
    evoked = [frame for frame in near if overlap(frame, span)]
    filled = [frame for frame in near for e in frame.elements if overlap(e, span) and _is_quotable(e, text)]
    return list(dict.fromkeys(evoked + filled))


def _beside(frame: Frame, fact: Span, text: str) -> Iterator[Element]:
    return (e for e in _quotable(frame, text) if not overlap(e, fact) and not overlap(e, frame))


def _people(around: Sequence[Frame], fact: Span, text: str, about: About, frames: Sequence[Frame]) -> Iterator[str]:
    """Only those who agree with the finding on whether it is about the writer."""
    for element in (e for frame in around for e in _beside(frame, fact, text) if e.role in PERSON_ROLES):
        words = _tidy(element, text)
        if _WRITER.fullmatch(words):
            if about == "self":
                yield "you"
        elif about == "other" and (
            _PRONOUN_OR_NAME.fullmatch(words) or any(f.name in PERSON_FRAMES and overlap(f, element) for f in frames)
        ):
            yield _POSSESSIVES.get(words, words)


def _details(frame: Frame, fact: Span, text: str) -> Iterator[tuple[str, str]]:
    for element in _beside(frame, fact, text):
        if element.role in DETAILS and not _WRITER.fullmatch(words := _tidy(_without_lead_in(element, text), text)):
            yield DETAILS[element.role], words


def _without_lead_in(part: Part, text: str) -> Span:
    """Drops the words that a label makes needless, as the first of "in Denver" or "has cancer"."""
    lead_in = _LEAD_IN.match(text, part.start, part.end)
    start = lead_in.end() if lead_in else part.start
    return Span(start, part.end, text[start : part.end])


def _tidy(part: Part, text: str) -> str:
    return _SENTENCE_CASE.sub(lambda match: match[0].lower(), " ".join(text[part.start : part.end].split()))

"""Clean removals, for when no vaguer wording fits: a hashtag, a clause, or at last the sentence."""

from collections.abc import Iterator

import regex

from reticent.analysis.report import Edit
from reticent.analysis.rewording.grammar import ARTICLES, POSSESSIVES, PREPOSITIONS, PRONOUNS, VERBS, Spot, words_of

_TAG = regex.compile(r"#\w+")
_WORDS = regex.compile(r"(?<!\S)\p{L}[\p{L}'’,]* \p{L}")
_BRACKETED = regex.compile(r"\([^()]*\)|\[[^\[\]]*\](?!\()")
_JOINT = regex.compile(
    r"[,;]? (?:and|but|so|because|since|when|while|though|although|which|until)(?= (?:i|im|we|he|she|they|it|my|now"
    r"|then)\b)"
    r"|, (?:and|but|so|which)\b|[,;](?= )| [-–—|]+(?= )|\.{2,}|…",
    regex.IGNORECASE,
)
_SUBORDINATE = {"if", "when", "because", "since", "while", "although", "though", "as", "after", "before", "once"}


def hashtags(spot: Spot) -> Iterator[Edit]:
    """Hashtags that are no part of the sentence's grammar."""
    tags = [tag for tag in _TAG.finditer(spot.text) if tag.start() < spot.end and tag.end() > spot.start]
    if tags and tags[0].start() <= spot.start and tags[-1].end() >= spot.end:
        start, end = tags[0].start(), tags[-1].end()
        previous, following = spot.before(start)[0], spot.after(end)[0]
        if previous not in PREPOSITIONS | POSSESSIVES | ARTICLES | VERBS and following not in VERBS | PREPOSITIONS:
            yield spot.remove(start, end)


def _stands_alone(clause: str) -> bool:
    words = words_of(clause)
    has_verb = any(word in VERBS or "'" in word or word.endswith("ed") for word in words)
    return (
        len(words) >= 3 and words[0] not in _SUBORDINATE and has_verb and bool(set(words) & (PRONOUNS | {"my", "this"}))
    )


def clause(spot: Spot) -> Iterator[Edit]:
    """An aside, or a first or last clause whose loss leaves a sentence."""
    for aside in _BRACKETED.finditer(spot.text):
        if aside.start() < spot.start and spot.end <= aside.end():
            yield spot.remove(*aside.span())
            return
    joints = list(_JOINT.finditer(spot.text))
    earlier = [joint for joint in joints if joint.end() <= spot.start]
    later = [joint for joint in joints if joint.start() >= spot.end]
    if spot.text.count("(") or spot.text.count('"'):
        return  # A cut could leave half of the pair.
    if earlier and not later and _stands_alone(spot.text[: earlier[-1].start()]):
        yield spot.remove(earlier[-1].start(), max(spot.end, len(spot.text.rstrip(".!?…"))))
    elif later and not earlier and _stands_alone(spot.text[later[0].end() :]):
        yield spot.remove(0, later[0].end())
    elif earlier and later and _stands_alone(spot.text[: earlier[-1].start()]):
        yield spot.remove(earlier[-1].start(), later[0].start())


def has_more(text: str, start: int, end: int) -> bool:
    """Whether any prose stands outside the range."""
    return bool(_WORDS.search(text, 0, start) or _WORDS.search(text, end))


def sentence(text: str, start: int, end: int) -> Edit:
    """Takes the space on one side too, and a line break only if the line would be left empty."""
    opens_line = text[start - 1 : start] in ("", "\n")
    rest = text[end:].lstrip(None if opens_line else " \t")
    if not start or (rest and rest[0] not in "\r\n"):
        return Edit(start, len(text) - len(rest), "")
    return Edit(len(text[:start].rstrip(None if opens_line else " \t")), end, "")

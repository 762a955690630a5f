"""Tells when a detail is too vague or trivial to hold a post: a decade, a country, a cold, a wording of ours."""

import functools

import regex

from reticent.analysis.lexicon import word_set
from reticent.analysis.report import Finding, Span
from reticent.analysis.rewording import ages, people, places, times
from reticent.analysis.rewording.gazetteer import places_in
from reticent.analysis.rewording.grammar import CLOSED, conjugate, words_of
from reticent.analysis.rewording.rules import Rule
from reticent.analysis.rewording.wordings import RULES, WITHHELD
from reticent.analysis.runtime import once
from reticent.analysis.taxonomy import PLACES

_TRIVIAL = (
    r"(?:(?:bad|head|little|slight|nasty|stupid) )?(?:cold|cough|headache|sore throat|runny nose|sniffles|hiccups"
    r"|hay ?fever"
    r"|paper ?cut|sunburn|bruise|blister)s?(?! sores?)"
)
# Words that only carry a detail: "diagnosed with", "live in".
_CARRIERS = word_set(
    """diagnosed diagnosis dealing suffer suffering live lives lived living moved moving grew born raised based going
    heading headed flying driving trip visiting staying earn earns earning making working worked old years year day
    turn turns turned turning salary income wage wages seeing attending starting started looking"""
)
_REACH = 40


def _forms(wording: str) -> set[str]:
    """A wording in every tense, and without the article that "my" or "the" replaces."""
    likes = "go", "goes", "going", "went"
    tenses = {regex.sub(r"\{(\w+)\}", lambda verb: conjugate(verb[1], like), wording) for like in likes}  # noqa: B023
    return {regex.escape(regex.sub(r"^(?:an?|some) ", "", tense), literal_spaces=True) for tense in tenses}


def _wordings(aspect: str) -> set[str]:
    rules = [rule for rule in RULES.get(aspect, ()) if isinstance(rule, Rule)]
    return {form for rule in rules for wording in rule.wordings if wording for form in _forms(wording)}


@once
def _vague_words() -> regex.Pattern[str]:
    ours = sorted({form for aspect in RULES for form in _wordings(aspect)}, key=len, reverse=True)
    fixed = [people.VAGUE, places.VAGUE, ages.VAGUE, times.VAGUE, _TRIVIAL, WITHHELD.strip("()"), "special|many years"]
    return regex.compile(rf"\b(?:{'|'.join([*ours, *fixed])})\b", regex.IGNORECASE)


@functools.lru_cache(maxsize=4096)
def _is_vague(text: str, start: int, end: int, place: bool) -> bool:
    """Whether the range touches a vague wording and has nothing else of substance."""
    ranges = [match.span() for match in _vague_words().finditer(text)]
    if place:
        ranges += [(first, last) for first, last, named in places_in(text) if named.population is None]
    left = "".join(" " if any(first <= at < last for first, last in ranges) else text[at] for at in range(start, end))
    hollow = all(word in CLOSED or word in _CARRIERS or word == "s" for word in words_of(left))
    return hollow and left != text[start:end]


def _telling(text: str, aspect: str, span: Span) -> bool:
    offset = max(0, span.start - _REACH)
    return not _is_vague(text[offset : span.end + _REACH], span.start - offset, span.end - offset, aspect in PLACES)


def telling_spans(text: str, finding: Finding) -> tuple[Span, ...]:
    """The spans that are not vague. A pattern or a watched word never is."""
    if finding.source == "watchlist" or (finding.aspect == "contact" and finding.source == "pattern"):
        return finding.spans
    return tuple(span for span in finding.spans if _telling(text, finding.aspect, span))

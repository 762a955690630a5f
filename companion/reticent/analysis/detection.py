"""Finds what a text gives away: the aspect model, the patterns and the watch-list, merged."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

import regex

from reticent.analysis.aspect_model import aspect_model
from reticent.analysis.patterns import find_patterns
from reticent.analysis.preferences import Preferences
from reticent.analysis.report import About, Finding, Span
from reticent.analysis.watchlist import find_watched

PATTERN_SCORE = 0.99
PLACES = "home_location", "current_location", "planned_place"

_SOMEONE_ELSES = regex.compile(
    r"(?<=\b(?:his|her|their|he|she|they|him|them|(?!it|here|that|what|let|there)\p{L}+['’]s (?=\p{L}+ is))\b"
    r"(?:(?!\b(?:i|me|my|we|our|us|mine)\b)[^.!?\n]){0,30})",
    regex.IGNORECASE,
)
# Bare numbers are for the patterns to judge, since the model takes versions and GUIDs for phone numbers. And a word
# such as "email" only introduces a detail.
_NOT_CONTACT = regex.compile(
    r"(?:\b[\da-f]{4,}+\b|[\d\W]|v\d|\b(?:e?mail|call|text|ring|phone|number|id|build|version|me|my|at|on|is)\b)++",
    regex.IGNORECASE,
)


def _pattern_findings(text: str, modelled: list[Finding]) -> Iterator[Finding]:
    """A pattern knows an address when it sees one; the model knows better whose it is and why it is mentioned."""
    covering: dict[int, list[Finding]] = defaultdict(list)
    for finding in modelled:
        if finding.aspect in (*PLACES, "contact"):
            for position in range(finding.spans[0].start, finding.spans[0].end):
                covering[position].append(finding)
    for match in find_patterns(text):
        aspects = PLACES if match.aspect in PLACES else (match.aspect,)
        rivals = [found for at in range(match.start, match.end) for found in covering[at] if found.aspect in aspects]
        best = max(rivals, key=lambda finding: finding.score, default=None)
        other = _SOMEONE_ELSES.match(text, match.start) or (best and best.about == "other")
        span = Span(match.start, match.end, text[match.start : match.end])
        yield Finding((best or match).aspect, "other" if other else "self", PATTERN_SCORE, "pattern", (span,))


def _uncovered(text: str, finding: Finding, exact: set[tuple[str, int]]) -> Iterator[Finding]:
    """What is left of a model's finding beside the exact ranges of patterns: "Leeds" in "12 Oak Road, Leeds"."""
    (span,) = finding.spans
    free = "".join("\0" if (finding.aspect, at) in exact else text[at] for at in range(span.start, span.end))
    if finding.aspect == "contact" and (free != span.text or _NOT_CONTACT.fullmatch(free)):
        return
    if free == span.text:
        yield finding
        return
    for rest in regex.finditer(r"(?<=\0\W*)\p{L}[^\0]+\p{L}", free):
        start, end = span.start + rest.start(), span.start + rest.end()
        yield replace(finding, spans=(Span(start, end, text[start:end], span.weight),))


def _merged(findings: Iterable[Finding]) -> list[Finding]:
    """One finding for each aspect and `about`, with the score and source of its surest span."""
    groups: dict[tuple[str, About], list[Finding]] = defaultdict(list)
    for finding in findings:
        groups[finding.aspect, finding.about].append(finding)
    return [
        replace(
            max(group, key=lambda finding: (finding.source != "model", finding.score)),
            spans=tuple(sorted((finding.spans[0] for finding in group), key=lambda span: span.start)),
        )
        for group in groups.values()
    ]


def detect(text: str, preferences: Preferences, english: bool = True) -> tuple[dict[str, float], list[Finding]]:
    """The scores, and findings that have no action yet."""
    scores, modelled = aspect_model().detect(text, preferences.preset.caution) if english else ({}, [])
    matched = list(_pattern_findings(text, modelled))
    if scores and matched:
        scores |= {finding.aspect: max(scores[finding.aspect], PATTERN_SCORE) for finding in matched}
        scores["neutral"] = min(scores["neutral"], round(1 - PATTERN_SCORE, 6))
    exact = {(finding.aspect, at) for finding in matched for at in range(finding.spans[0].start, finding.spans[0].end)}
    kept = [rest for finding in modelled for rest in _uncovered(text, finding, exact)]
    return scores, _merged([*matched, *kept, *find_watched(text, preferences.watchlist)])

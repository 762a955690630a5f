"""Finds what a text gives away: the aspect model, the patterns and the watch-list, merged."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import regex

from reticent.analysis.aspect_model import aspect_model
from reticent.analysis.patterns import find_patterns
from reticent.analysis.report import About, Finding, Span
from reticent.analysis.taxonomy import NEUTRAL, PLACES
from reticent.analysis.watchlist import find_watched

PATTERN_SCORE = 0.99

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


@dataclass(frozen=True)
class Detector:
    """Gives findings that have no action yet. `caution` is the sensitivity preset's."""

    english: bool = True
    caution: float = 0.0
    watchlist: tuple[str, ...] = ()

    def with_scores(self, text: str) -> tuple[dict[str, float], list[Finding]]:
        scores, modelled = aspect_model().detect(text, self.caution) if self.english else ({}, [])
        matched = list(_pattern_findings(text, modelled))
        if scores and matched:
            scores |= {finding.aspect: max(scores[finding.aspect], PATTERN_SCORE) for finding in matched}
            scores[NEUTRAL] = min(scores[NEUTRAL], round(1 - PATTERN_SCORE, 6))
        exact = {(found.aspect, at) for found in matched for at in range(found.spans[0].start, found.spans[0].end)}
        kept = [rest for finding in modelled for rest in _uncovered(text, finding, exact)]
        return scores, _merged([*matched, *kept, *find_watched(text, self.watchlist)])

    def __call__(self, text: str) -> list[Finding]:
        return self.with_scores(text)[1]

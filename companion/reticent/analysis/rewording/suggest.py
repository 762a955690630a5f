"""Gives each finding its suggestions, and the draft its "Blur all"."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from reticent.analysis.report import Edit, Finding, Span, Suggestion, apply_edits
from reticent.analysis.rewording.options import MAX_REWORDINGS, Detail, Option
from reticent.analysis.rewording.trial import Detect, EditSet, origins_after, passing_options
from reticent.analysis.rewording.vague import telling_spans
from reticent.analysis.windows import sentences, windows

Choices = list[Option]

# In a longer draft the second look would mean reading most of it again.
BLUR_TWICE_UP_TO = 1000


def _choices(text: str, spans: Sequence[tuple[Finding, Span]], english: bool, detect: Detect) -> list[Choices]:
    """Each span's checked options. The draft is tried a window at a time, so an edit elsewhere costs nothing."""
    inside = {at for _, span in spans for at in range(span.start + 1, span.end)}
    edges = [*(start for start, _ in windows(text) if start not in inside), len(text)]
    bounds = sentences(text)
    by_passage: dict[int, dict[int, Detail]] = defaultdict(dict)
    for index, (finding, span) in enumerate(spans):
        passage = bisect_right(edges, span.start) - 1
        offset = edges[passage]
        first, last = (bounds[bisect_right(bounds, (at, len(text))) - 1] for at in (span.start, span.end - 1))
        by_passage[passage][index] = Detail(
            finding.aspect,
            span.start - offset,
            span.end - offset,
            (first[0] - offset, last[1] - offset),
            other=finding.about == "other",
            exact=finding.source != "model",
        )
    choices: dict[int, Choices] = {}
    for passage, details in by_passage.items():
        start, end = edges[passage : passage + 2]
        passed = passing_options(text[start:end], tuple(details.values()), len(edges) == 2, english, detect)
        for index, options in zip(details, passed, strict=True):
            choices[index] = [option.shifted(start) for option in options]
    return [choices[index] for index in range(len(spans))]


def _combined(spans: Iterable[Choices], rank: int = 0) -> tuple[tuple[Edit, ...], list[Option]]:
    """Each span's option of that rank, or one that fits beside the others. Wider edits go first and cover more."""
    ranked = [[*choices[rank:], *choices[:rank]] for choices in spans if choices]
    ranked.sort(key=lambda choices: -max(edit.end - edit.start for edit in choices[0].edits))
    chosen = EditSet()
    used = [option for choices in ranked if (option := next(filter(chosen.add, choices), None))]
    return tuple(chosen.edits), sorted(used, key=lambda option: option.edits)


def _suggestions(spans: Sequence[Choices]) -> tuple[Suggestion, ...]:
    found = {}
    for rank in range(MAX_REWORDINGS):
        edits, used = _combined(spans, rank)
        if labels := list(dict.fromkeys(option.label for option in used)):
            label = " · ".join(labels[:3]) + (" · …" if len(labels) > 3 else "")
            found[edits] = Suggestion(label, "remove" if all(option.removes for option in used) else "reword", edits)
    return tuple(found.values())


def suggest(
    text: str, findings: Sequence[Finding], english: bool, detect: Detect
) -> tuple[list[Finding], tuple[Edit, ...]]:
    """The findings with their suggestions, and the edits of "Blur all". `detect` must be hashable."""
    wanted = [finding for finding in findings if finding.severity != "low" or finding.action != "note"]
    spans = [(finding, span) for finding in wanted for span in telling_spans(text, finding)]
    if not spans:
        return list(findings), ()
    by_finding: dict[int, list[Choices]] = defaultdict(list)
    for (finding, _), choices in zip(spans, _choices(text, spans, english, detect), strict=True):
        by_finding[id(finding)].append(choices)

    # Where two findings ask for the same words, the surer one's wording wins.
    surest = sorted(wanted, key=lambda finding: -finding.score)
    warned = [choices for finding in surest if finding.action != "note" for choices in by_finding[id(finding)]]
    blur, _ = _combined(warned)
    if not any(map(str.isalnum, apply_edits(text, blur))):
        # "Blur all" never empties a draft.
        blur, _ = _combined(choices for choices in warned if choices and choices[0].edits[0].text)
    return [replace(finding, suggestions=_suggestions(by_finding[id(finding)])) for finding in findings], blur


def blur_again(text: str, blur: tuple[Edit, ...], blur_of: Callable[[str], tuple[Edit, ...]]) -> tuple[Edit, ...]:
    """Adds the edits for what shows only once the draft is blurred, where they leave the first edits alone."""
    if not blur or len(text) > BLUR_TWICE_UP_TO:
        return blur
    origins, edits = origins_after(len(text), blur), EditSet()
    edits.add(Option(blur, ""))
    for edit in blur_of(apply_edits(text, blur)):
        start = origins[edit.start]
        end = start + edit.end - edit.start
        if origins[edit.start : edit.end] == list(range(start, end)):
            edits.add(Option((Edit(start, end, edit.text),), ""))
    return tuple(edits.edits) if any(map(str.isalnum, apply_edits(text, edits.edits))) else blur

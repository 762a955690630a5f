"""Tries the options on the draft, and keeps those after which the detail is gone or vague."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from reticent.analysis.report import Edit, Finding, Span, Suggestion, apply_edits
from reticent.analysis.rewording.options import MAX_REWORDINGS, Option, options
from reticent.analysis.rewording.vague import telling_spans
from reticent.analysis.windows import Range, sentences

Detector = Callable[[str], list[Finding]]

MAX_ROUNDS = 6


@dataclass
class _Detail:
    """One span of one finding, with the options left to try and those that passed."""

    finding: Finding
    span: Span
    sentence: Range
    untried: list[Option]
    passed: list[Option] = field(default_factory=list)

    @property
    def unsettled(self) -> bool:
        """A removal is tried only while nothing has passed."""
        return bool(self.untried) and (not self.passed or not (self.untried[0].removes or self.passed[0].removes))


class _EditSet:
    """Edits that do not overlap. Two findings may ask for the very same edit."""

    def __init__(self) -> None:
        self.edits: list[Edit] = []

    def _clashes(self, edit: Edit) -> bool:
        at = bisect_right(self.edits, edit)
        return any(e != edit and e.start < edit.end and edit.start < e.end for e in self.edits[max(0, at - 1) : at + 1])

    def add(self, option: Option) -> bool:
        if any(map(self._clashes, option.edits)):
            return False
        for edit in option.edits:
            at = bisect_right(self.edits, edit)
            if self.edits[at - 1 : at] != [edit]:
                self.edits.insert(at, edit)
        return True


def _origins(length: int, edits: Sequence[Edit]) -> list[int]:
    """For each character of the edited text, its position in the draft. New words point at what they replaced."""
    origins: list[int] = []
    position = 0
    for edit in edits:
        origins += [*range(position, edit.start), *[edit.start] * len(edit.text)]
        position = edit.end
    return [*origins, *range(position, length)]


def _try_round(text: str, details: Sequence[_Detail], known: set[tuple[str, int]], detect: Detector) -> None:
    """Applies every unsettled detail's next option at once and checks the result, so a round costs one analysis."""
    batch = _EditSet()
    tried = [(detail, detail.untried.pop(0)) for detail in details if detail.unsettled and batch.add(detail.untried[0])]
    reworded, origins = apply_edits(text, batch.edits), _origins(len(text), batch.edits)
    left: set[tuple[str, int]] = set()
    surfaced: set[tuple[str, int]] = set()
    for finding in detect(reworded):
        for span in telling_spans(reworded, finding) if finding.severity != "low" else ():
            marks = {(finding.aspect, origin) for origin in origins[span.start : span.end]}
            left |= marks
            if not marks & known:
                surfaced |= marks
    for detail, option in tried:
        aspect = detail.finding.aspect
        touched = [*range(detail.span.start, detail.span.end), *(edit.start for edit in option.edits if edit.text)]
        near = range(max(detail.sentence[0], detail.span.start - 100), min(detail.sentence[1], detail.span.end + 100))
        if not any((aspect, at) in left for at in touched) and not any((aspect, at) in surfaced for at in near):
            detail.passed.append(option)


def _combined(details: Iterable[_Detail], choice: int) -> tuple[list[Edit], list[Option]]:
    """Each detail's option of that rank, or one that fits beside the others. Wider edits go first and cover more."""
    ranked = [[*detail.passed[choice:], *detail.passed[:choice]] for detail in details if detail.passed]
    ranked.sort(key=lambda passed: -max(edit.end - edit.start for edit in passed[0].edits))
    chosen = _EditSet()
    used = [option for passed in ranked if (option := next(filter(chosen.add, passed), None))]
    return chosen.edits, sorted(used, key=lambda option: option.edits)


def _suggestions(details: Sequence[_Detail]) -> tuple[Suggestion, ...]:
    found = {}
    for choice in range(MAX_REWORDINGS):
        edits, used = _combined(details, choice)
        labels = list(dict.fromkeys(option.label for option in used))
        if labels:
            label = " · ".join(labels[:3]) + (" · …" if len(labels) > 3 else "")
            removes = all(option.removes for option in used)
            found[tuple(edits)] = Suggestion(label, "remove" if removes else "reword", tuple(edits))
    return tuple(found.values())


def suggest(
    text: str, findings: Sequence[Finding], english: bool, detect: Detector
) -> tuple[list[Finding], tuple[Edit, ...]]:
    """The findings with their suggestions, and the edits of "Blur all"."""
    wanted = [finding for finding in findings if finding.severity != "low" or finding.action != "note"]
    bounds = sentences(text) if wanted else []
    details: list[_Detail] = []
    for finding in wanted:
        for span in telling_spans(text, finding):
            first, last = (bounds[bisect_right(bounds, (at, len(text))) - 1] for at in (span.start, span.end - 1))
            sentence = first[0], last[1]
            details.append(_Detail(finding, span, sentence, list(options(text, sentence, finding, span, english))))
    known = {(found.aspect, at) for found in wanted for span in found.spans for at in range(span.start, span.end)}
    for _ in range(MAX_ROUNDS):
        if not any(detail.unsettled for detail in details):
            break
        _try_round(text, details, known, detect)

    suggested = [
        replace(finding, suggestions=_suggestions([detail for detail in details if detail.finding is finding]))
        for finding in findings
    ]
    warned = [detail for detail in details if detail.finding.action != "note"]
    blur = _combined(warned, 0)[0]
    if not any(map(str.isalnum, apply_edits(text, blur))):
        # "Blur all" never empties a draft.
        blur = _combined((detail for detail in warned if detail.passed and detail.passed[0].edits[0].text), 0)[0]
    return suggested, tuple(blur)

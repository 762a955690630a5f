"""Tries the options on one passage of a draft, and keeps those after which the detail is gone or vague."""

import functools
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from reticent.analysis.report import Edit, Finding, apply_edits
from reticent.analysis.rewording.options import Detail, Option, options
from reticent.analysis.rewording.vague import telling_spans

Detect = Callable[[str], list[Finding]]
Marks = set[tuple[str, int]]


class EditSet:
    """Edits that do not overlap, in order. Two findings may ask for the very same edit."""

    def __init__(self) -> None:
        self.edits: list[Edit] = []

    def _overlapping(self, edit: Edit) -> slice:
        first = bisect_right(self.edits, edit.start, key=lambda other: other.end)
        return slice(first, bisect_left(self.edits, edit.end, key=lambda other: other.start))

    def add(self, option: Option) -> bool:
        """Adds the option's edits if they all fit. Removals that overlap, if only by a space, become one."""
        for edit in option.edits:
            if any(rival != edit and (rival.text or edit.text) for rival in self.edits[self._overlapping(edit)]):
                return False
        for edit in option.edits:
            found = self._overlapping(edit)
            joined = [edit, *self.edits[found]]
            self.edits[found] = [Edit(min(each.start for each in joined), max(each.end for each in joined), edit.text)]
        return True


@dataclass
class _Trial:
    detail: Detail
    untried: list[Option]
    passed: list[Option]

    @property
    def open(self) -> bool:
        """A removal is tried only while nothing has passed. The last option takes the words out whole: no trial."""
        return len(self.untried) > 1 and (not self.passed or not (self.untried[0].removes or self.passed[0].removes))


def origins_after(length: int, edits: Sequence[Edit]) -> list[int]:
    """For each character of the edited text, its position in the passage. New words point at what they replaced."""
    origins: list[int] = []
    position = 0
    for edit in edits:
        origins += [*range(position, edit.start), *[edit.start] * len(edit.text)]
        position = edit.end
    return [*origins, *range(position, length)]


def _round(passage: str, trials: Sequence[_Trial], known: set[int], detect: Detect, first: bool) -> None:
    """Applies every open trial's next option at once, so that a round costs one run of the model.

    The first round, whose result is usually "Blur all", reads the whole passage. Later ones read only the sentences
    that they change.
    """
    batch = EditSet()
    tried = [(trial, trial.untried.pop(0)) for trial in trials if trial.open and batch.add(trial.untried[0])]
    reworded, origins = apply_edits(passage, batch.edits), origins_after(len(passage), batch.edits)
    if not first:
        sentences = {trial.detail.sentence for trial, _ in tried}
        kept = [at for at, origin in enumerate(origins) if any(start <= origin <= end for start, end in sentences)]
        reworded, origins = "".join(reworded[at] for at in kept), [origins[at] for at in kept]
    left: Marks = set()
    surfaced: Marks = set()
    for finding in detect(reworded):
        for span in telling_spans(reworded, finding):
            marks = {(finding.aspect, origin) for origin in origins[span.start : span.end]}
            left |= marks
            if known.isdisjoint(origin for _, origin in marks):
                surfaced |= marks
    for trial, option in tried:
        detail = trial.detail
        touched = [*range(detail.start, detail.end), *(edit.start for edit in option.edits if edit.text)]
        near = range(max(0, detail.sentence[0]), min(len(passage), detail.sentence[1]))
        still_told = any((detail.aspect, at) in left for at in touched)
        if not still_told and not any((detail.aspect, at) in surfaced for at in near):
            trial.passed.append(option)


@functools.lru_cache(maxsize=1024)
def passing_options(
    passage: str, details: tuple[Detail, ...], alone: bool, english: bool, detect: Detect
) -> list[list[Option]]:
    """Each detail's options that passed, best first. `alone` says that the passage is the whole draft."""
    trials = [_Trial(detail, list(options(passage, detail, alone, english)), []) for detail in details]
    known = {at for detail in details for at in range(detail.start, detail.end)}
    first = True
    while any(trial.open for trial in trials):
        _round(passage, trials, known, detect, first)
        first = False
    return [trial.passed or trial.untried for trial in trials]

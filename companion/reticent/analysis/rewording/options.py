"""Lists the ways to blur one span, best first. None of them is checked yet."""

from collections.abc import Iterator
from dataclasses import dataclass

from reticent.analysis.report import Edit
from reticent.analysis.rewording import removal
from reticent.analysis.rewording.grammar import Removal, Spot
from reticent.analysis.rewording.times import blur_time
from reticent.analysis.rewording.wordings import DATED, RULES, WITHHELD
from reticent.analysis.windows import Range

MAX_REWORDINGS = 2
_LONGEST_LABEL = 40


@dataclass(frozen=True)
class Detail:
    """One span of a finding, in a passage. A sentence too long for one window reaches beyond its passage."""

    aspect: str
    start: int
    end: int
    sentence: Range
    other: bool = False
    exact: bool = False


@dataclass(frozen=True)
class Option:
    edits: tuple[Edit, ...]
    label: str
    removes: bool = False

    def shifted(self, offset: int) -> "Option":
        edits = tuple(Edit(edit.start + offset, edit.end + offset, edit.text) for edit in self.edits)
        return Option(edits, self.label, self.removes)


def _option(edit: Edit, time: Edit | None = None) -> Option:
    """`time` blurs the day as well, where it fits beside a rewording."""
    if isinstance(edit, Removal):
        gone = edit.gone if len(edit.gone) <= _LONGEST_LABEL else edit.gone[:_LONGEST_LABEL] + "…"
        return Option((edit,), f"Remove “{gone}”", True)
    edits = sorted([edit, time]) if time and (time.end <= edit.start or edit.end <= time.start) else [edit]
    return Option(tuple(edits), (" " if edits[0].end + 1 == edits[-1].start else " … ").join(e.text for e in edits))


def _rewordings(spot: Spot, aspect: str) -> list[Option]:
    """Those of the first rule that has any."""
    time = blur_time(spot, aspect == "planned_place") if aspect in DATED else None
    rules = removal.hashtags, *RULES.get(aspect, ())
    edits: list[Edit] = next(filter(None, (list(rule(spot)) for rule in rules)), [])
    if time and not edits and time.start < spot.end and time.end > spot.start:
        edits = [time]
    return [_option(edit, time) for edit in edits[:MAX_REWORDINGS]]


def options(passage: str, detail: Detail, alone: bool, english: bool) -> Iterator[Option]:
    offset, stop = max(detail.sentence[0], 0), min(detail.sentence[1], len(passage))
    spot = Spot(passage[offset:stop], detail.start - offset, detail.end - offset, detail.other)
    if english:
        yield from (option.shifted(offset) for option in _rewordings(spot, detail.aspect))
    exact = detail.exact or detail.aspect == "contact"
    if not exact and (offset, stop) == detail.sentence:
        yield from (_option(edit).shifted(offset) for edit in removal.clause(spot))
        if not alone or removal.has_more(passage, offset, stop):
            yield Option((removal.sentence(passage, offset, stop),), "Remove the sentence", True)
            return
    withheld = Edit(detail.start, detail.end, WITHHELD if exact and english else "[…]")
    yield Option((withheld,), f"Replace with {withheld.text}", True)

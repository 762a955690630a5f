"""Lists the ways to blur one span, best first. None of them is checked yet."""

from collections.abc import Iterator
from dataclasses import dataclass

from reticent.analysis.report import Edit, Finding, Span
from reticent.analysis.rewording import removal
from reticent.analysis.rewording.grammar import Removal, Spot
from reticent.analysis.rewording.times import blur_time
from reticent.analysis.rewording.wordings import DATED, RULES, WITHHELD
from reticent.analysis.windows import Range

MAX_REWORDINGS = 2
# How much of a run-on sentence a rule may see on each side of a span.
_REACH = 200
_LONGEST_LABEL = 40


@dataclass(frozen=True)
class Option:
    edits: tuple[Edit, ...]
    label: str
    removes: bool = False


def _option(offset: int, edit: Edit, time: Edit | None = None) -> Option:
    """`time` blurs the day as well, where it fits beside a rewording."""
    if isinstance(edit, Removal):
        edits = [Edit(edit.start, edit.end, edit.text)]
        label = f"Remove “{edit.gone if len(edit.gone) <= _LONGEST_LABEL else edit.gone[:_LONGEST_LABEL] + '…'}”"
    else:
        edits = sorted([edit, time]) if time and (time.end <= edit.start or edit.end <= time.start) else [edit]
        label = (" " if edits[0].end + 1 == edits[-1].start else " … ").join(each.text for each in edits)
    shifted = tuple(Edit(each.start + offset, each.end + offset, each.text) for each in edits)
    return Option(shifted, label, isinstance(edit, Removal))


def options(text: str, sentence: Range, finding: Finding, span: Span, english: bool) -> Iterator[Option]:
    offset, stop = max(sentence[0], span.start - _REACH), min(sentence[1], span.end + _REACH)
    spot = Spot(text[offset:stop], span.start - offset, span.end - offset, finding.about == "other")
    time = blur_time(spot, finding.aspect == "planned_place") if english and finding.aspect in DATED else None
    rules = [removal.hashtags, *RULES.get(finding.aspect, ())] if english else []
    edits: list[Edit] = next(filter(None, (list(rule(spot)) for rule in rules)), [])
    if time and not edits and time.start < spot.end and time.end > spot.start:
        edits = [time]
    yield from (_option(offset, edit, time) for edit in edits[:MAX_REWORDINGS])

    exact = finding.source != "model" or finding.aspect == "contact"
    if not exact and (offset, stop) == sentence:
        yield from (_option(offset, edit) for edit in removal.clause(spot))
        if whole := removal.sentence(text, *sentence):
            yield Option((whole,), "Remove the sentence", True)
            return
    withheld = Edit(span.start, span.end, WITHHELD if exact and english else "[…]")
    yield Option((withheld,), f"Replace with {withheld.text}", True)

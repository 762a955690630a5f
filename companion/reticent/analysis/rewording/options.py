"""Lists the ways to blur one span, best first. None of them is checked yet."""

from collections.abc import Iterator
from dataclasses import dataclass

import regex

from reticent.analysis.report import Edit, Finding, Span
from reticent.analysis.rewording import removal
from reticent.analysis.rewording.grammar import Spot
from reticent.analysis.rewording.times import blur_time
from reticent.analysis.rewording.wordings import DATED, RULES, WITHHELD
from reticent.analysis.windows import Range

MAX_REWORDINGS = 2
# How much of a run-on sentence a rule may see on each side of a span.
_REACH = 200


@dataclass(frozen=True)
class Option:
    edits: tuple[Edit, ...]
    label: str
    removes: bool = False


def collide(first: Edit, second: Edit) -> bool:
    return first != second and first.start < second.end and second.start < first.end


def _shifted(edit: Edit, offset: int) -> Edit:
    return Edit(edit.start + offset, edit.end + offset, edit.text)


def _option(spot: Spot, offset: int, edit: Edit, time: Edit | None = None) -> Option:
    old = spot.text[edit.start : edit.end]
    if (
        len(edit.text) < len(old)
        and old.lower().endswith(edit.text.lower().split(" ")[-1])
        and len(edit.text.split()) < 2
    ):
        gone = old[: len(old) - len(edit.text)].strip(" ,;:-–—")
        return Option((_shifted(edit, offset),), f"Remove “{gone if len(gone) <= 40 else gone[:39] + '…'}”", True)
    edits = sorted([edit, time]) if time and not collide(edit, time) else [edit]
    label = (" " if edits[0].end + 1 == edits[-1].start else " … ").join(each.text for each in edits)
    return Option(tuple(_shifted(each, offset) for each in edits), label)


def _whole_sentence(text: str, start: int, end: int) -> Option:
    """Takes the space on one side too, and no line break unless the line would be left empty."""
    after = regex.match(r"[ \t]+" if text[start - 1 : start] not in ("", "\n") else r"[ \t]+|\s*", text, pos=end)
    if after and after.end() < len(text):
        return Option((Edit(start, after.end(), ""),), "Remove the sentence", True)
    before = text[:start]
    return Option(
        (Edit(len(before.rstrip(" \t") if end < len(text) else before.rstrip()), end, ""),), "Remove the sentence", True
    )


def options(text: str, sentence: Range, finding: Finding, span: Span, english: bool) -> Iterator[Option]:
    offset, stop = max(sentence[0], span.start - _REACH), min(sentence[1], span.end + _REACH)
    spot = Spot(text[offset:stop], span.start - offset, span.end - offset, finding.about == "other")
    time = blur_time(spot, finding.aspect == "planned_place") if finding.aspect in DATED else None
    edits = list(removal.hashtags(spot))
    if english and not edits:
        edits = next(filter(None, (list(rule(spot)) for rule in RULES.get(finding.aspect, ()))), [])
    if time and not edits and time.start + offset < span.end and time.end + offset > span.start:
        edits, time = [time], None
    for edit in edits[:MAX_REWORDINGS]:
        yield _option(spot, offset, edit, time)
    if finding.source != "model" or finding.aspect == "contact":
        yield _option(spot, offset, Edit(spot.start, spot.end, WITHHELD if english else "[…]"))
    elif (offset, stop) != sentence:
        yield _option(spot, offset, spot.remove(spot.start, spot.end))
    else:
        yield from (_option(spot, offset, edit) for edit in removal.clause(spot))
        yield _whole_sentence(text, *sentence)

"""Decides what to do about each finding."""

from collections.abc import Iterable
from dataclasses import replace
from typing import cast

from reticent.analysis.inputs import Draft
from reticent.analysis.preferences import ACTIONS, Preferences
from reticent.analysis.report import Action, Finding
from reticent.analysis.rewording.vague import telling_spans

_SEVERITIES = "high", "medium", "low"


def decide(findings: Iterable[Finding], draft: Draft, preferences: Preferences) -> list[Finding]:
    """The findings that the user wants to hear of, each with its action, gravest first. A vague one is a note."""
    decided = []
    for finding in findings:
        action = "off" if finding.aspect in draft.ignore else preferences.action(finding.aspect, draft.context)
        if action == "off":
            continue
        if telling := telling_spans(draft.text, finding):
            decided.append(replace(finding, action=cast(Action, action), spans=telling))
        else:
            decided.append(replace(finding, action="note"))
    return sorted(
        decided,
        key=lambda found: (ACTIONS.index(found.action), _SEVERITIES.index(found.severity), found.spans[0].start),
    )

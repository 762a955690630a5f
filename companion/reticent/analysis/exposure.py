"""Says what a draft adds to what its writer has posted before."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from reticent.analysis.report import Report
from reticent.analysis.taxonomy import ASPECTS

_SITE_NAMES = {"reddit.com": "Reddit", "x.com": "X", "bsky.app": "Bluesky"}
_MOST_NAMED = 4


def own_aspects(report: Report) -> list[str]:
    """What the report warns of about the writer: the part of a post that the history keeps."""
    warned = (found.aspect for found in report.findings if found.about == "self" and found.action != "note")
    return [aspect for aspect in warned if aspect in ASPECTS]


def _listed(aspects: Sequence[str]) -> str:
    nouns = [ASPECTS[aspect].noun for aspect in aspects]
    if len(nouns) > _MOST_NAMED:
        nouns[_MOST_NAMED - 1 :] = [f"{len(nouns) - _MOST_NAMED + 1} other details"]
    return " and ".join(filter(None, [", ".join(nouns[:-1]), nouns[-1]]))


def with_exposure(report: Report, shared: Collection[str], site: str) -> Report:
    """The report with one more notice, if the draft adds an aspect to those `shared` on this account before."""
    before = [aspect for aspect in shared if aspect in ASPECTS]
    added = [aspect for aspect in own_aspects(report) if aspect not in shared]
    if not (before and added):
        return report
    where = _SITE_NAMES.get(site, site)
    notice = f"You have already shared your {_listed(before)} on {where}. This adds your {_listed(added)}."
    return replace(report, notices=(*report.notices, notice))

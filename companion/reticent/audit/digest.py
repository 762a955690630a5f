"""Adds checked posts up, in memory that does not grow with their number."""

import heapq
from collections import Counter
from dataclasses import dataclass, field

from reticent.analysis.report import Finding
from reticent.analysis.taxonomy import REPORTABLE, Aspect
from reticent.audit.run import Checked

WORST_POSTS = 100
QUOTES_SHOWN, QUOTES_KEPT = 12, 400

_WEIGHTS = {"hold": 3.0, "underline": 1.0, "note": 0.0}
# These say who or where a person is, and so tie every other post to them.
_IDENTIFYING = {"name", "contact", "employer", "home_location", "birthday", "watchlist"}


def _weight(finding: Finding) -> float:
    identifying = 2 if finding.aspect in _IDENTIFYING else 1
    return _WEIGHTS[finding.action] * finding.score * identifying * (1 if finding.about == "self" else 0.6)


@dataclass
class Quote:
    words: str
    url: str | None
    count: int = 0


@dataclass
class Told:
    """What the posts say of one aspect, about the writer or about others."""

    aspect: Aspect
    posts: int = 0
    _quotes: dict[str, Quote] = field(default_factory=dict)

    def add(self, finding: Finding, url: str | None) -> None:
        self.posts += 1
        for key, words in {span.text.casefold(): span.text for span in finding.spans}.items():
            self._quotes.setdefault(key, Quote(words, url)).count += 1
        if len(self._quotes) > 2 * QUOTES_KEPT:
            self._quotes = dict(heapq.nlargest(QUOTES_KEPT, self._quotes.items(), key=lambda item: item[1].count))

    @property
    def quotes(self) -> list[Quote]:
        return heapq.nlargest(QUOTES_SHOWN, self._quotes.values(), key=lambda quote: quote.count)


class Digest:
    def __init__(self) -> None:
        self.warned = 0
        self.posts_by_month: Counter[tuple[int, int]] = Counter()
        self.warned_by_month: Counter[tuple[int, int]] = Counter()
        self._told: dict[tuple[str, str], Told] = {}
        self._worst: list[tuple[float, int, Checked]] = []

    def add(self, checked: Checked) -> None:
        warned = [finding for finding in checked.report.findings if finding.action != "note"]
        if checked.time:
            self.posts_by_month[checked.time.year, checked.time.month] += 1
            self.warned_by_month[checked.time.year, checked.time.month] += bool(warned)
        if not warned:
            return
        self.warned += 1
        for finding in warned:
            told = self._told.setdefault((finding.about, finding.aspect), Told(REPORTABLE[finding.aspect]))
            told.add(finding, checked.post.url)
        keep = heapq.heappush if len(self._worst) < WORST_POSTS else heapq.heappushpop
        keep(self._worst, (sum(map(_weight, warned)), -self.warned, checked))

    def told(self, about: str) -> list[Told]:
        found = (told for (whose, _), told in self._told.items() if whose == about)
        return sorted(found, key=lambda told: (told.aspect.severity != "high", -told.posts))

    @property
    def worst(self) -> list[Checked]:
        return [checked for _, _, checked in sorted(self._worst, reverse=True)]

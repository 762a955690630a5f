"""Checks an export's posts on every core, as a stream."""

import os
from collections import Counter, deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from typing import Any

from reticent.analysis.inputs import MAX_CHARACTERS, Draft
from reticent.analysis.pipeline import screen
from reticent.analysis.preferences import Preferences
from reticent.analysis.report import Report
from reticent.audit.dates import AMBIGUOUS, read_date, shows_day_first
from reticent.audit.files import File
from reticent.audit.posts import ArchiveError, Passed, Post, Skipped
from reticent.audit.readers import read_export

BATCH = 16
# Bad rows past this many are counted, not listed.
MAX_LISTED = 10_000


@dataclass(frozen=True)
class Checked:
    post: Post
    time: datetime | None
    report: Report

    def to_dict(self) -> dict[str, Any]:
        return {
            "id": self.post.id,
            "url": self.post.url,
            "time": self.time and self.time.isoformat().replace("+00:00", "Z"),
            "level": self.report.level,
            "aspects": list(dict.fromkeys(finding.aspect for finding in self.report.findings)),
        }


class Audit:
    """Making one reads the export through once: it counts the posts, finds the bad rows and settles the date order."""

    def __init__(self, files: list[File], name: str, day_first: bool | None = None) -> None:
        self._files, self.name = files, name
        self.posts = self.skipped_count = 0
        self.skipped: list[Skipped] = []
        self.passed: Counter[str] = Counter()
        self._undated: dict[str, tuple[Post, int]] = {}
        orders = set()
        for entry in self._entries():
            if isinstance(entry, Post):
                self.posts += 1
                orders.add(shows_day_first(entry.time))
            elif isinstance(entry, Passed):
                self.passed[entry.kind] += 1
            else:
                self.skipped_count += 1
                self.skipped += [entry] if self.skipped_count <= MAX_LISTED else []
        if self.skipped and not self.posts and not self.passed:
            first = self.skipped[0]
            raise ArchiveError(f"No post could be read. {first.row.file}, row {first.row.number}: {first.reason}.")
        orders.discard(None)
        self._day_first = orders.pop() if day_first is None and len(orders) == 1 else day_first

    def _entries(self) -> Iterator[Post | Skipped | Passed]:
        for entry in read_export(self._files, self.name):
            if isinstance(entry, Post) and len(entry.text) > MAX_CHARACTERS:
                yield Skipped(entry.row, f"it is longer than {MAX_CHARACTERS:,} characters")
            else:
                yield entry

    @property
    def notes(self) -> list[str]:
        """Why some posts have no date. Whole once `results` has run."""
        return [
            f'{post.row.file}, row {post.row.number}: "{post.time[:40]}" {why}. Posts left undated for this: {count:,}.'
            for why, (post, count) in self._undated.items()
        ]

    @property
    def needs_date_order(self) -> bool:
        """Whether some dates were left out because they could be read day first or month first."""
        return AMBIGUOUS in self._undated

    def _dated(self, post: Post) -> datetime | None:
        time, why = read_date(post.time, self._day_first)
        if why:
            first, count = self._undated.get(why, (post, 0))
            self._undated[why] = first, count + 1
        return time

    def results(self, preferences: Preferences) -> Iterator[Checked]:
        """In the export's order. Threads serve, since the model releases the interpreter's lock while it runs."""

        def check(batch: list[Post]) -> list[tuple[Post, Report]]:
            return [(post, screen(Draft(post.text, context=post.context), preferences)) for post in batch]

        posts = (entry for entry in self._entries() if isinstance(entry, Post))
        batches = iter(lambda: list(islice(posts, BATCH)), [])
        workers = os.cpu_count() or 1
        pool = ThreadPoolExecutor(workers, "audit")
        try:
            pending: deque[Future[list[tuple[Post, Report]]]] = deque(
                pool.submit(check, batch) for batch in islice(batches, 2 * workers)
            )
            while pending:
                done = pending.popleft().result()
                pending.extend(pool.submit(check, batch) for batch in islice(batches, 1))
                yield from (Checked(post, self._dated(post), report) for post, report in done)
        finally:
            pool.shutdown(cancel_futures=True)

"""Feeds an audit into the exposure history."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from reticent.analysis.exposure import own_aspects
from reticent.audit.run import Checked
from reticent.store.history import History, Posted

_BATCH = 500


def seeding(results: Iterable[Checked], history: History, account: str | None = None) -> Iterator[Checked]:
    """Passes the results on and records them. `account` overrides the name that the export gives."""
    batch: list[Posted] = []
    for checked in results:
        if aspects := own_aspects(checked.report):
            context = replace(checked.post.context, account=account or checked.post.context.account)
            batch.append(Posted(context, checked.time.date() if checked.time else None, aspects))
        if len(batch) == _BATCH:
            history.record(batch)
            batch = []
        yield checked
    history.record(batch)

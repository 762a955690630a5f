"""A Mastodon `outbox.json`: ActivityPub activities, whose posts are HTML."""

import html
import re
from collections.abc import Iterator
from typing import Any

from reticent.analysis.inputs import Context, as_site
from reticent.audit.files import File
from reticent.audit.jsonlist import dig, dig_text, json_entries
from reticent.audit.posts import PRIVATE, REPOST, Entry, Post, Row, Skipped

OUTBOX = re.compile(r"outbox\.json", re.IGNORECASE)
ITEMS = r'"orderedItems"\s*:\s*\['


def _plain_text(content: str) -> str:
    broken = re.sub(r"<br\s*/?>|</p>", "\n", content)
    return html.unescape(re.sub(r"<[^<>]*>", "", broken)).strip()


def _is_direct(note: Any) -> bool:
    """Addressed to named people only."""
    audience = [name for field in ("to", "cc") if isinstance(names := dig(note, field), list) for name in names]
    return bool(audience) and not any(str(name).endswith(("Public", "/followers")) for name in audience)


def _entry(row: Row, activity: Any) -> Entry:
    note = dig(activity, "object")
    if dig(activity, "type") == "Announce":
        return REPOST
    if not isinstance(dig(note, "content"), str):
        return Skipped(row, "it has no text")
    if _is_direct(note):
        return PRIVATE
    text = "\n".join(filter(None, [dig_text(note, "summary"), _plain_text(note["content"])]))
    actor, address = dig_text(activity, "actor"), dig_text(note, "id")
    context = Context(as_site(actor or address, "actor"), account=actor.rpartition("/")[2] or None)
    time = dig_text(note, "published") or dig_text(activity, "published")
    return Post(
        row, address.rpartition("/")[2] or str(row.number), text, time, dig_text(note, "url") or address, context
    )


def read_mastodon(file: File) -> Iterator[Entry]:
    for item in json_entries(file, ITEMS):
        yield item if isinstance(item, Skipped) else _entry(*item)

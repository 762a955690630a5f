"""Posts in named columns: a Reddit export, or any CSV, JSONL or JSON list."""

import csv
import json
import re
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain, islice
from typing import Any

from reticent.analysis.inputs import Context, as_community, as_site
from reticent.audit.files import File, lines
from reticent.audit.jsonlist import dig_text, json_entries
from reticent.audit.posts import REPOST, RETWEET, ArchiveError, Entry, Post, Row, Skipped

REDDIT = re.compile(r"(?:comments|posts)\.csv", re.IGNORECASE)
REDDIT_ACCOUNT = re.compile(r"statistics\.csv", re.IGNORECASE)

# Column names, in order of preference, without case, spaces or punctuation.
_TEXT = (
    "text",
    "body",
    "fulltext",
    "content",
    "selftext",
    "tweettext",
    "posttext",
    "tweet",
    "post",
    "comment",
    "message",
)
_ID = "id", "idstr", "postid", "tweetid", "commentid"
_TIME = "time", "date", "createdat", "createdutc", "created", "timestamp", "datetime", "published"
_URL = "permalink", "url", "link"
_DELIMITERS = ",;\t|"
_HEADER_WITHIN = 20


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def _entry(row: Row, fields: Mapping[str, Any], context: Context) -> Entry:
    def first(names: tuple[str, ...]) -> str:
        return next(filter(None, (dig_text(fields, name).strip() for name in names)), "")

    text = "\n".join(filter(None, [first(("title",)), first(_TEXT)]))
    if not text:
        return Skipped(row, "it has no text")
    if RETWEET.match(text):
        return REPOST
    url = first(_URL)
    if url.startswith("/r/"):
        url = f"https://www.reddit.com{url}"
    site = "reddit.com" if "subreddit" in fields else as_site(first(("site",)) or (url if "://" in url else ""), "site")
    context = replace(context, site=site, community=as_community(first(("subreddit", "community")), "community"))
    return Post(row, first(_ID) or str(row.number), text, first(_TIME), url or None, context)


def _records(source: Iterator[str], delimiter: str, number: int) -> Iterator[tuple[int, list[str] | None]]:
    """Each record with its first line's number, or None for a broken one.

    A stray quote makes the CSV reader swallow the lines after it, so those are read again.
    """
    again: deque[str] = deque()
    taken: list[str] = []

    def next_line() -> str:
        taken.append(again.popleft() if again else next(source))
        return taken[-1]

    while True:
        taken.clear()
        try:
            yield number, next(csv.reader(iter(next_line, None), delimiter=delimiter, strict=True))
            number += len(taken)
        except StopIteration:
            return
        except csv.Error:
            yield number, None
            again.extendleft(reversed(taken[1:]))
            number += 1


def _header(opening: list[str], name: str) -> tuple[int, str, list[str]]:
    """The line that names a text column, its delimiter and its names. A title above it may have the word too."""
    found = []
    for at, line in enumerate(opening):
        for delimiter in _DELIMITERS:
            names = [_key(cell) for cell in line.split(delimiter)]
            if set(names) & {*_TEXT, "title"}:
                found.append((-len(set(names) & {*_TEXT, *_ID, *_TIME, *_URL}), at, delimiter, names))
    if not found:
        raise ArchiveError(f'{name} has no column of posts. Name one "text" or "body" in its first row.')
    return min(found, key=lambda header: header[:2])[1:]


def read_csv(file: File, context: Context) -> Iterator[Entry]:
    with file.open() as text:
        source = lines(text, file.name)
        opening = list(islice(source, _HEADER_WITHIN))
        if any("\0" in line for line in opening[:1]):
            raise ArchiveError(
                f"{file.name} is not UTF-8 text, or UTF-16 with a byte-order mark. Save it as CSV UTF-8."
            )
        at, delimiter, names = _header(opening, file.name)
        for number, cells in _records(chain(opening[at + 1 :], source), delimiter, at + 2):
            row = Row(file.name, number)
            if cells is None:
                yield Skipped(row, "it has a stray quotation mark or too long a field")
            elif not any(map(str.strip, cells)) or list(map(_key, cells)) == names:
                continue
            elif len(names) == 1:
                yield _entry(row, {names[0]: delimiter.join(cells)}, context)
            elif any(map(str.strip, cells[len(names) :])):
                yield Skipped(row, f"it has {len(cells)} columns and the header has {len(names)}")
            else:
                yield _entry(row, dict(zip(names, cells, strict=False)), context)


def _object_entry(row: Row, value: Any) -> Entry:
    if not isinstance(value, dict):
        return Skipped(row, "it is not a JSON object")
    return _entry(row, {_key(name): field for name, field in value.items()}, Context())


def read_jsonl(file: File) -> Iterator[Entry]:
    with file.open() as text:
        for number, line in enumerate(lines(text, file.name), 1):
            try:
                if line.strip():
                    yield _object_entry(Row(file.name, number), json.loads(line, strict=False))
            except (ValueError, RecursionError):
                yield Skipped(Row(file.name, number), "it is not valid JSON")


def read_json_list(file: File) -> Iterator[Entry]:
    for item in json_entries(file):
        yield item if isinstance(item, Skipped) else _object_entry(*item)


def reddit_account(file: File) -> str | None:
    with file.open() as text:
        found = re.search(r"^account name\W+([\w-]+)", text.read(1 << 16), re.MULTILINE | re.IGNORECASE)
        return found[1] if found else None

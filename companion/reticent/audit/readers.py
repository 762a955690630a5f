"""Tells what kind of export a set of files is, and reads it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath

from reticent.analysis.inputs import Context
from reticent.audit import mastodon, tables, x
from reticent.audit.files import File, check_inflation
from reticent.audit.posts import ArchiveError, Entry

_KNOWN = x.TWEETS, x.NOTES, mastodon.OUTBOX, tables.REDDIT
_PLAIN = re.compile(r"[^.].*\.(?:csv|tsv|jsonl|ndjson)", re.IGNORECASE)


def _named(files: list[File], *patterns: re.Pattern[str]) -> list[File]:
    return [file for file in files if any(pattern.fullmatch(file.name) for pattern in patterns)]


def _read_by_content(file: File, context: Context) -> Iterator[Entry]:
    """Browsers and people rename files, so a name decides nothing here."""
    with file.open() as text:
        opening = text.read(1 << 16).lstrip()
    if not opening:
        return iter(())
    if opening.startswith("window.YTD.tweet"):
        return x.read_x([replace(file, path=PurePosixPath("tweets.js"))])
    if opening.startswith("{"):
        return mastodon.read_mastodon(file) if re.search(mastodon.ITEMS, opening) else tables.read_jsonl(file)
    if re.match(r"\[\s*[{\]]", opening):
        return tables.read_json_list(file)
    return tables.read_jsonl(file) if file.path.suffix.lower() == ".jsonl" else tables.read_csv(file, context)


def read_export(files: list[File], name: str) -> Iterator[Entry]:
    wanted = _named(files, *_KNOWN) or _named(files, _PLAIN) or (files if len(files) == 1 else [])
    if not wanted:
        raise ArchiveError(
            f"{name} holds no posts that Reticent can read. It looks for tweets.js, comments.csv, posts.csv, "
            "outbox.json, or a CSV or JSONL file."
        )
    check_inflation([*wanted, *_named(files, x.ACCOUNT, tables.REDDIT_ACCOUNT)])
    of_x = _named(wanted, x.TWEETS, x.NOTES)
    if of_x:
        yield from x.read_x([*of_x, *_named(files, x.ACCOUNT)])
    context = Context(account=next(map(tables.reddit_account, _named(files, tables.REDDIT_ACCOUNT)), None))
    for file in wanted:
        if file not in of_x:
            yield from _read_by_content(file, context)

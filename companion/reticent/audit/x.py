"""An X archive: `tweets.js` and its parts, the older `tweet.js`, and long posts in `note-tweet.js`."""

import html
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import Any

from reticent.analysis.inputs import Context
from reticent.audit.dates import read_date
from reticent.audit.files import File
from reticent.audit.jsonlist import dig, dig_text, json_entries
from reticent.audit.posts import REPOST, RETWEET, Entry, Post, Row, Skipped

TWEETS = re.compile(r"(?:community-)?tweets?(?:-part\d+)?\.js", re.IGNORECASE)
NOTES = re.compile(r"note-tweets?(?:-part\d+)?\.js", re.IGNORECASE)
ACCOUNT = re.compile(r"account\.js", re.IGNORECASE)


class _LongPosts:
    """A long post has another id than its cut-off copy among the tweets, so the two are matched by how they start."""

    def __init__(self) -> None:
        self._by_opening: dict[str, list[Post]] = defaultdict(list)

    @staticmethod
    def _letters(text: str) -> str:
        return re.sub(r"https?://\S+|@\w+|\W", "", text)

    def add(self, post: Post) -> None:
        self._by_opening[self._letters(post.text)[:8]].append(post)

    def whole_text(self, tweet: Post) -> str:
        letters = self._letters(tweet.text)
        candidates = self._by_opening.get(letters[:8], [])
        for post in candidates:
            cut_off = "…" in tweet.text or read_date(post.time, None) == read_date(tweet.time, None)
            if cut_off and self._letters(post.text).startswith(letters[:-3]):
                candidates.remove(post)
                return post.text
        return tweet.text

    def unmatched(self) -> Iterator[Post]:
        return chain.from_iterable(self._by_opening.values())


def _entries(files: list[File], pattern: re.Pattern[str]) -> Iterator[tuple[Row, Any] | Skipped]:
    return chain.from_iterable(json_entries(file) for file in files if pattern.fullmatch(file.name))


def _long_post(row: Row, entry: Any, context: Context) -> Post | Skipped:
    note = dig(entry, "noteTweet")
    text = html.unescape(dig_text(note, "core", "text") or dig_text(note, "noteTweetResults", "text"))
    post = Post(row, dig_text(note, "noteTweetId"), text, dig_text(note, "createdAt"), None, context)
    return post if text else Skipped(row, "it has no text")


def _tweet(row: Row, entry: Any, context: Context) -> Entry:
    """Archives from before 2020 have no "tweet" around each entry."""
    tweet = dig(entry, "tweet") or entry
    text = html.unescape(dig_text(tweet, "full_text") or dig_text(tweet, "text"))
    number = dig_text(tweet, "id_str") or dig_text(tweet, "id")
    if not (text and number):
        return Skipped(row, "it has no id" if text else "it has no text")
    if RETWEET.match(text):
        return REPOST
    return Post(row, number, text, dig_text(tweet, "created_at"), f"https://x.com/i/web/status/{number}", context)


def read_x(files: list[File]) -> Iterator[Entry]:
    names = [dig_text(item[1], "account", "username") for item in _entries(files, ACCOUNT) if isinstance(item, tuple)]
    context, long_posts = Context("x.com", account=next(iter(names), None)), _LongPosts()
    for item in _entries(files, NOTES):
        note = item if isinstance(item, Skipped) else _long_post(*item, context)
        if isinstance(note, Post):
            long_posts.add(note)
        else:
            yield note
    for item in _entries(files, TWEETS):
        entry = item if isinstance(item, Skipped) else _tweet(*item, context)
        yield replace(entry, text=long_posts.whole_text(entry)) if isinstance(entry, Post) else entry
    yield from long_posts.unmatched()

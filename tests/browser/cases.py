"""The pages and drafts that the tests share."""

from typing import Any

import pytest

chromium_only = pytest.mark.parametrize("browser", ["chromium"], indirect=True)

X = "https://x.com/home"
X_DIALOG = "https://x.com/compose/post"
REDDIT = "https://www.reddit.com/r/AskReddit/comments/1"
MARKDOWN = f"{REDDIT}?markdown"
OLD_REDDIT = "https://old.reddit.com/r/AskReddit/comments/1"
BLUESKY = "https://bsky.app/"
MASTODON = "https://mastodon.example/home"
FORUM = "https://forum.example/"
DIALOG_FIELD = '[role="dialog"] [contenteditable="true"]'
DIALOG_POST = '[role="dialog"] .post'

COMPOSERS = {
    "x": X,
    "reddit": REDDIT,
    "reddit-shadow": f"{REDDIT}?shadow",
    "reddit-markdown": MARKDOWN,
    "old-reddit": f"{OLD_REDDIT}?res",
    "bluesky": BLUESKY,
    "mastodon": MASTODON,
}
every_composer = pytest.mark.parametrize("url", COMPOSERS.values(), ids=COMPOSERS)

REVEALING = "just got back from chemo, my sister Dana is driving me to Denver on Friday"
HARMLESS = "This traffic gives me cancer"
#: Found by a pattern, so that tests of the extension's own workings do not depend on the model.
ADDRESS = "desk@example.org"
HELD = f"write to {ADDRESS} for a copy"


def edited(text: str, edits: list[dict[str, Any]]) -> str:
    for edit in sorted(edits, key=lambda edit: -edit["start"]):
        text = text[: edit["start"]] + edit["text"] + text[edit["end"] :]
    return text


def first_suggestion(report: dict[str, Any], words: str) -> dict[str, Any]:
    """The companion's best rewording of these words."""
    return next(
        suggestion
        for finding in report["findings"]
        for span in finding["spans"]
        for suggestion in finding["suggestions"]
        if words in span["text"]
        and any(edit["start"] < span["end"] and span["start"] < edit["end"] for edit in suggestion["edits"])
    )

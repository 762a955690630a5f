"""Feeds damaged requests and exports to the parsers, in this process. Anything but a clear refusal is a find."""

import io
import json
import random
import tempfile
import time
import traceback
import zipfile
from collections.abc import Callable
from pathlib import PurePosixPath

import click

from reticent.analysis.inputs import Draft, parse_json_object
from reticent.analysis.pipeline import analyse
from reticent.analysis.preferences import Preferences
from reticent.audit.dates import read_date
from reticent.audit.files import File, opened
from reticent.audit.posts import Post
from reticent.audit.readers import read_export
from reticent.errors import InputError
from reticent_model.aspects import corpus

TOKENS = [
    *b'" , ; : { } [ ] null true -1 1e999 NaN \\ud83d \\u0000 \\ @ # ( ) > <p>'.split(),
    *(b"0001-01-01T00:00+23:59", b"99999999999"),
    *(b"\n", b"\r", b"\t", b" ", b"\0", b"\xff\xfe", b"\xff\xff\xff\xff", "😀’\u200b\u0301İ٣²".encode()),
]
WHEN = "2021-03-14T09:30:00+01:00"
REQUEST = {
    "text": "hi",
    "thread": [{"text": "a", "time": WHEN, "mine": True}],
    "context": {"site": "x.com"},
    "ignore": [],
}
RULE = {"aspect": "age", "action": "off", "site": "reddit.com", "community": "a"}
SETTINGS = {
    "set": {"rules": [RULE], "watchlist": ["Zoë"], "paused_until": WHEN, "paused_sites": ["x.com"]},
    "rule": RULE,
}
TWEET = {"tweet": {"id_str": "1", "full_text": "a long one…", "created_at": "Sun Mar 14 09:30:00 +0000 2021"}}
NOTE = {"noteTweet": {"createdAt": WHEN, "core": {"text": "a long one indeed"}}}
TOOT = {
    "type": "Create",
    "actor": "https://a.example/u",
    "object": {"id": "a/1", "content": "<p>a</p>", "to": ["Public"]},
}
EXPORTS = {
    "tweets.js": f"window.YTD.tweets.part0 = {json.dumps([TWEET] * 2)}",
    "note-tweet.js": f"window.YTD.note_tweet.part0 = {json.dumps([NOTE])}",
    "outbox.json": json.dumps({"orderedItems": [TOOT]}),
    "comments.csv": 'id,date,subreddit,body\n1,14/03/2021 9:30 PM EST,a,"two\nlines"\n2,1615714200,b,c\n',
    "posts.jsonl": json.dumps({"id": 1, "text": "a", "time": WHEN}),
}


def damaged(data: bytes, rng: random.Random) -> bytes:
    for _ in range(rng.randint(1, 4)):
        at, other = rng.randrange(len(data) + 1), rng.randrange(len(data) + 1)
        piece = rng.choice([rng.choice(TOKENS), rng.choice(TOKENS), rng.randbytes(1), data[other : other + 20], b""])
        data = data[:at] + piece + data[at + rng.choice([0, 1, len(piece), 8]) :]
    return data


def zipped(method: int) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in EXPORTS.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return buffer.getvalue()


def request(data: bytes) -> None:
    Draft.from_request(parse_json_object(data))


def settings(data: bytes) -> None:
    fields = parse_json_object(data)
    changed = Preferences().changed(fields.get("set"), fields.get("rule"))
    if Preferences.parse(json.loads(json.dumps(changed.to_dict()))) != changed:
        raise AssertionError("settings changed on their way to the disk and back")


def export(data: bytes) -> None:
    with opened([File(PurePosixPath("export"), lambda: io.BytesIO(data))]) as files:
        for entry in read_export(files, "export"):
            if isinstance(entry, Post):
                read_date(entry.time, None)


def draft(data: bytes) -> None:
    json.dumps(analyse(Draft(data.decode("utf-8", "surrogateescape")), Preferences()).to_dict())


@click.command(help=__doc__)
@click.option("--seconds", default=60, show_default=True, help="For each of the four targets.")
@click.option("--seed", default=0)
def main(seconds: int, seed: int) -> None:
    written = corpus.read_posts(corpus.DATA / "written.jsonl")
    methods = zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA
    samples: dict[Callable[[bytes], None], list[bytes]] = {
        request: [json.dumps(REQUEST).encode()],
        settings: [json.dumps(SETTINGS).encode()],
        export: [*map(zipped, methods), *(content.encode() for content in EXPORTS.values())],
        draft: [post["text"].encode() for post in written if post["spans"]],
    }
    finds, rng = set(), random.Random(seed)
    for target, originals in samples.items():
        runs, deadline = 0, time.process_time() + seconds
        while time.process_time() < deadline:
            data, runs = damaged(rng.choice(originals), rng), runs + 1
            try:
                target(data)
            except InputError:
                pass
            except Exception as error:
                if (place := f"{type(error).__name__} in {traceback.extract_tb(error.__traceback__)[-1]}") not in finds:
                    finds.add(place)
                    handle, path = tempfile.mkstemp(prefix=f"reticent-{target.__name__}-")
                    with open(handle, "wb") as file:
                        file.write(data)
                    click.echo(f"{place}: {path}")
        click.echo(f"{target.__name__}: {runs:,} inputs")
    raise SystemExit(bool(finds))


if __name__ == "__main__":
    main()

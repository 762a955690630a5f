import csv
import io
import json
import zipfile
from datetime import UTC, datetime
from pathlib import PurePosixPath

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reticent.audit.dates import read_date
from reticent.audit.files import File, on_disk, opened
from reticent.audit.posts import PRIVATE, REPOST, ArchiveError, Post, Skipped
from reticent.audit.readers import read_export

WHEN = datetime(2021, 3, 14, 9, 30, tzinfo=UTC)


def read(path):
    with opened(on_disk(path)) as found:
        return list(read_export(found, path.name))


def read_bytes(data, name="posts.dat"):
    with opened([File(PurePosixPath(name), lambda: io.BytesIO(data))]) as found:
        return list(read_export(found, name))


def texts(entries):
    return [entry.text for entry in entries if isinstance(entry, Post)]


def zipped(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return buffer.getvalue()


def tweet(number, text):
    return {"id_str": str(number), "full_text": text, "created_at": "Sun Mar 14 09:30:00 +0000 2021"}


def script(name, entries):
    return f"window.YTD.{name} = {json.dumps(entries, indent=2)}"


LONG = "A long story about the bridge & the river that goes on until I say that I have epilepsy"
X_ARCHIVE = {
    "data/account.js": script("account.part0", [{"account": {"username": "sample"}}]),
    "data/tweets.js": script(
        "tweets.part0", [{"tweet": tweet(1, "fish &amp; chips")}, {"tweet": tweet(2, "RT @a: hi")}]
    ),
    "data/tweets-part1.js": script(
        "tweets.part1", [{"tweet": tweet(3, "@b A long story about the bri… https://t.co/x")}, 7]
    ),
    "data/note-tweet.js": script("note_tweet.part0", [{"noteTweet": {"noteTweetId": "9", "core": {"text": LONG}}}]),
    "data/direct-messages.js": script("direct_messages.part0", [{"text": "never read"}]),
}


@pytest.mark.parametrize("form", ["zip", "folder"])
def test_an_x_archive(tmp_path, form):
    if form == "zip":
        entries = read_bytes(zipped({f"twitter/{name}": content for name, content in X_ARCHIVE.items()}))
    else:
        (tmp_path / "data").mkdir()
        for name, content in X_ARCHIVE.items():
            (tmp_path / name).write_text(content)
        entries = read(tmp_path)
    posts = {entry.id: entry for entry in entries if isinstance(entry, Post)}
    assert {number: post.text for number, post in posts.items()} == {"1": "fish & chips", "3": LONG}
    assert (posts["3"].url, posts["3"].context.account) == ("https://x.com/i/web/status/3", "sample")
    assert read_date(posts["1"].time, None) == (WHEN, None)
    assert entries.count(REPOST) == 1
    assert [entry.to_dict() for entry in entries if isinstance(entry, Skipped)] == [
        {"file": "tweets-part1.js", "row": 2, "reason": "it has no text"}
    ]


def test_an_older_x_archive_under_any_name():
    assert texts(read_bytes(script("tweet.part0", [tweet(1, "old")]).encode(), "tweet (1).js")) == ["old"]


def test_a_file_cut_short_keeps_what_came_before():
    whole = script("tweets.part0", [tweet(number, "word " * 50) for number in range(600)]).encode()
    *posts, last = read_bytes(whole[:-100], "tweets.js")
    assert len(posts) == 599
    assert "cut short" in last.reason


def test_a_reddit_export():
    link = "https://www.reddit.com/r/Pics/comments/a/b/"
    comment, post = read_bytes(
        zipped(
            {
                "comments.csv": "id,permalink,date,ip,subreddit,gildings,link,parent,body,media\n"
                f'c1,{link},2021-03-14 09:30:00 UTC,,Pics,0,https://example.org,,"two\nlines",\n',
                "posts.csv": "id,permalink,date,ip,subreddit,gildings,title,url,body\n"
                f"p1,{link},2021-03-14 09:30:00 UTC,,Pics,0,A title,https://example.org,and a body\n",
                "statistics.csv": "statistic,value\naccount name,sample\n",
                "messages.csv": "id,body\nm1,never read\n",
            }
        )
    )
    assert [(each.id, each.text, each.url) for each in (comment, post)] == [
        ("c1", "two\nlines", link),
        ("p1", "A title\nand a body", link),
    ]
    assert vars(post.context) == {"site": "reddit.com", "community": "pics", "account": "sample"}


def test_a_mastodon_outbox():
    def create(content, to):
        note = {"id": "https://social.example/users/a/statuses/5", "url": "https://social.example/@a/5", "to": [to]}
        return {"type": "Create", "actor": "https://social.example/users/a", "object": {**note, "content": content}}

    items = [
        create("<p>I&#39;m <b>here</b></p><p>1 &lt; 2</p>", "https://www.w3.org/ns/activitystreams#Public"),
        create("<p>just for you</p>", "https://social.example/users/b"),
        {"type": "Announce", "object": "https://social.example/@b/1"},
    ]
    post, *rest = read_bytes(json.dumps({"@context": ["x"], "orderedItems": items}).encode(), "outbox.json")
    assert (post.id, post.text, post.url) == ("5", "I'm here\n1 < 2", "https://social.example/@a/5")
    assert rest == [PRIVATE, REPOST]


@pytest.mark.parametrize(
    "data",
    [
        'id,text\n1,"café, noir"\n2,two\n'.encode(),
        'id,text\r\n1,"café, noir"\r\n2,two'.encode("utf-8-sig"),
        'id,text\r1,"café, noir"\r2,two'.encode("cp1252"),
        "ID\tText\n1\tcafé, noir\n2\ttwo\n".encode("utf-16"),
        'sep=;\nText\n\n"Id"; "Full Text" ;\n1;café, noir;\n;;\n\n2;two;\n'.encode(),
        "text\ncafé, noir\ntwo\n".encode(),
        '{"id": 1, "Text": "café, noir"}\n\n{"id": 2, "text": "two"}\n'.encode("utf-16"),
        b'[{"id": 1, "body": "caf\\u00e9, noir"}, {"id": 2, "body": "two"}]',
    ],
)
def test_files_as_people_save_them(data):
    entries = read_bytes(data)
    assert texts(entries) == ["café, noir", "two"]
    assert len(entries) == 2


def test_a_bad_row_is_reported_and_the_rest_go_on():
    entries = read_bytes(b'id,text\n1,"never closed\n2,fine\n3,too,many\n4,\n5,"also fine"\n6,"open again\n7,last\n')
    assert texts(entries) == ["fine", "also fine", "last"]
    assert [entry.row.number for entry in entries if isinstance(entry, Skipped)] == [2, 4, 5, 7]
    assert texts(read_bytes(b'{"text": "a"}\n{oops\n[1]\n{"text": "b"}\n')) == ["a", "b"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"name,age\nx,3\n", "no column of posts"),
        ("id,text\n1,a".encode("utf-16-le"), "byte-order mark"),
        (zipped({"a.jpg": "x", "b.jpg": "y"}), "holds no posts"),
        (zipped(X_ARCHIVE, zipfile.ZIP_LZMA), "unpack the zip first"),
        (zipped(X_ARCHIVE).replace(b"PK\3\4", b"PK\3\4!"), "Cannot read"),
        (zipped(X_ARCHIVE)[:200], "not a whole zip"),
        (zipped({"data/tweets.js": " " * (40 << 20)}), "inflates to 40 MB"),
        (b"text\n" + b"a" * (3 << 20), "line of over 2 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_export_names_the_cause(data, cause):
    with pytest.raises(ArchiveError, match=cause):
        read_bytes(data)


@pytest.mark.parametrize(
    "spelled",
    [
        "2021-03-14T09:30:00.000Z",
        "2021-03-14 09:30:00 UTC",
        "2021-03-14T10:30:00+01:00",
        "2021/03/14 09:30",
        "14/03/2021 09:30",
        "14.03.2021 09:30",
        "3/14/21 9:30 AM",
        "March 14, 2021 9:30 am",
        "1615714200",
        "1615714200000",
        "44269.3958333",
    ],
)
def test_date_spellings(spelled):
    assert read_date(spelled, None) == (WHEN, None)


def test_a_date_is_never_guessed():
    assert read_date("01/02/2024", None) == (None, "could be day first or month first")
    assert [read_date("01/02/2024", order)[0].month for order in (True, False)] == [2, 1]
    assert [read_date(spelled, None)[0] for spelled in ("yesterday", "09:30", "9" * 400)] == [None] * 3


words = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0"), min_size=1).map("x{}x".format)


@given(st.lists(words, min_size=1, max_size=5), st.sampled_from(",;\t"), st.sampled_from(["utf-8", "utf-16"]))
def test_any_text_survives_csv_and_an_x_archive(posts, delimiter, encoding):
    table = io.StringIO()
    csv.writer(table, delimiter=delimiter).writerows([("id", "text"), *enumerate(posts)])
    assert texts(read_bytes(table.getvalue().encode(encoding))) == posts
    archive = script("tweets.part0", [tweet(1, post.replace("&", "&amp;")) for post in posts])
    assert texts(read_bytes(archive.encode(encoding))) == posts


@given(st.sampled_from([zipped(X_ARCHIVE), X_ARCHIVE["data/tweets.js"].encode(), b'id,text\n1,"a"\n']), st.data())
def test_damage_gives_entries_or_a_message(original, data):
    at = data.draw(st.integers(0, len(original)))
    try:
        entries = read_bytes(original[:at] + data.draw(st.binary(max_size=4)) + original[at + 2 :])
    except ArchiveError as error:
        assert "\n" not in str(error)
    else:
        assert all(isinstance(text, str) and text for text in texts(entries))

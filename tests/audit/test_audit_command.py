import json
import stat
import sys
from html.parser import HTMLParser

import pytest
from click.testing import CliRunner

from reticent.analysis.inputs import Context
from reticent.cli import main
from reticent.store.history import History
from reticent.store.settings import settings_document

POSTS = [
    {"id": "a", "text": "Nice bridge", "time": "01/02/2020"},
    {"id": "b", "text": "I'm 34 years old", "time": "03/04/2021", "url": "javascript:alert(1)"},
    {
        "id": "c",
        "text": "I have epilepsy, call 202-555-0143 <img src=//example.org/a> \ud83d",
        "time": "25/12/2023",
        "url": 'https://x.com/a/1"><script>',
    },
]


@pytest.fixture
def export(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "posts.jsonl").write_text("\n".join([*map(json.dumps, POSTS), "{oops"]))
    return tmp_path / "posts.jsonl"


def audit(*arguments):
    return CliRunner().invoke(main, ["audit", *map(str, arguments)])


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name in ("href", "src") and value[0] != "#"]

    def handle_data(self, data):
        self.text += data


def test_json(export):
    result = json.loads(audit(export, "--json").stdout)
    assert result["posts"] == 3
    assert result["skipped"] == [{"file": "posts.jsonl", "row": 4, "reason": "it is not valid JSON"}]
    age, grave = result["findings"]
    # The last post's date shows that this file puts the day first.
    assert age == {
        "id": "b",
        "url": POSTS[1]["url"],
        "time": "2021-04-03T00:00:00Z",
        "level": "warn",
        "aspects": ["age"],
    }
    assert {"health_condition", "contact"} <= set(grave["aspects"])
    assert not list(export.parent.glob("*.html"))


def test_the_page_is_private_inert_and_puts_the_worst_first(export):
    result = audit(export)
    assert result.exit_code == 0
    assert "row 4" in result.stderr
    path = export.with_name("reticent-audit.html")
    assert sys.platform == "win32" or stat.S_IMODE(path.stat().st_mode) == 0o600
    page = Page(path.read_text(encoding="utf-8"))
    assert not page.tags & {"script", "img", "link", "iframe"}
    assert set(page.links) == {POSTS[2]["url"]}
    worst = page.text.rpartition("Posts to delete first")[2]
    assert worst.index("<img src=//example.org/a>") < worst.index("34 years old")
    assert "Nice bridge" not in page.text


def test_ambiguous_dates_are_named_until_told(export):
    export.write_text(json.dumps(POSTS[1]))
    unsure = audit(export, "--json")
    assert json.loads(unsure.stdout)["findings"][0]["time"] is None
    assert '"03/04/2021" could be day first or month first' in unsure.stderr
    assert "Pass --day-first or --month-first." in unsure.stderr
    assert json.loads(audit(export, "--json", "--month-first").stdout)["findings"][0]["time"].startswith("2021-03-04")


def test_faults_are_one_line_and_the_export_is_never_overwritten(export):
    before = export.read_bytes()
    for arguments in (
        [export, "--out", export],
        [export, "--out", "no/such/a.html"],
        ["missing.zip"],
        [export, "--seed-history"],
    ):
        result = audit(*arguments)
        assert (result.exit_code, len(result.stderr.splitlines())) == (2, 1)
    assert export.read_bytes() == before


def test_an_audit_seeds_the_history_once(export, isolated_home):
    settings_document(isolated_home).update(lambda settings: settings.changed({"history": True}))
    for _ in range(2):
        audit(export, "--json", "--seed-history", "--account", "@Sample")
    history = History(isolated_home)
    assert {"contact", "health_condition"} <= set(history.shared(Context("x.com", account="sample")))
    assert {(row.site, row.times, row.last) for row in history.summary()} == {("x.com", 1, "2023-12-25")}

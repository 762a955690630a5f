import sqlite3
import stat
import sys
from contextlib import closing
from datetime import date

import pytest

from reticent.analysis.inputs import Context
from reticent.errors import StoreError
from reticent.store.history import History, Posted

MAIN = Context("reddit.com", "pics", "main_account")


@pytest.fixture
def history(tmp_path):
    history = History(tmp_path)
    history.record([Posted(MAIN, date(2026, 1, 2), ["age", "employer"]), Posted(MAIN, date(2026, 1, 3), ["employer"])])
    return history


def test_a_throwaway_and_another_site_stay_apart(history):
    assert history.shared(Context("reddit.com", "news", "u/Main_Account")) == ["employer", "age"]
    assert history.shared(Context("reddit.com", "pics", "throwaway")) == []
    assert history.shared(Context("x.com", account="main_account")) == []


def test_the_account_is_salted_and_the_file_private(history, tmp_path):
    other = History(tmp_path / "other")
    other.record([Posted(MAIN, None, ["age"])])
    assert other.summary()[0].account != history.summary()[0].account
    assert b"main_account" not in history.path.read_bytes()
    assert sys.platform == "win32" or stat.S_IMODE(history.path.stat().st_mode) == 0o600


def test_erasing_leaves_no_file(history, tmp_path):
    history.erase()
    assert (history.shared(MAIN), history.summary()) == ([], [])
    assert not list(tmp_path.glob("history*"))


def test_a_damaged_file_is_set_aside(history, tmp_path):
    history.path.write_bytes(b"not a database" * 20)
    assert history.shared(MAIN) == []
    assert [path.read_bytes() for path in tmp_path.glob("*.damaged-*")] == [b"not a database" * 20]


def test_a_newer_file_is_left_untouched(history):
    with closing(sqlite3.connect(history.path)) as database:
        database.execute("PRAGMA user_version = 99")
    before = history.path.read_bytes()
    with pytest.raises(StoreError, match="newer"):
        history.record([Posted(MAIN, None, ["name"])])
    assert history.path.read_bytes() == before

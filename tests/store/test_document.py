import errno
import json
import os
import stat
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from reticent.errors import StoreError
from reticent.store.pairings import Pairings
from reticent.store.settings import settings_document

SETTINGS_V1 = {
    "sensitivity": "strict",
    "rules": [{"aspect": "health_condition", "site": "reddit.com", "community": "diabetes", "action": "off"}],
    "watchlist": ["Zoë"],
    "paused_until": "2026-01-01T00:00:00+00:00",
    "paused_sites": ["x.com"],
    "private_messages": True,
}
PAIRINGS_V1 = [
    {
        "id": "0123456789ab",
        "name": "Chromium",
        "kind": "browser",
        "created": "2026-01-01T00:00:00+00:00",
        "digest": "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
    }
]


def watch(home, word):
    return settings_document(home).update(lambda old: old.changed({"watchlist": [*old.watchlist, word]}))


def test_version_1_files_open_whole(tmp_path):
    (tmp_path / "settings.json").write_text(json.dumps({"version": 1, "data": SETTINGS_V1}))
    (tmp_path / "pairings.json").write_text(json.dumps({"version": 1, "data": PAIRINGS_V1}))
    assert settings_document(tmp_path).read().to_dict().items() >= SETTINGS_V1.items()
    assert Pairings(tmp_path).by_token("abc").name == "Chromium"


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX modes")
def test_files_are_the_users_alone_and_hold_no_token(isolated_home):
    _, token = Pairings(isolated_home).add("script", "script")
    assert token not in (isolated_home / "pairings.json").read_text()
    assert not any(stat.S_IMODE(path.stat().st_mode) & 0o077 for path in [isolated_home, *isolated_home.iterdir()])


@pytest.mark.parametrize("content", [b"", b'{"version": 1, "da', b"[]", b"\xff\x00", b'{"version": 1, "data": 7}'])
def test_a_damaged_file_is_set_aside(tmp_path, caplog, content):
    (tmp_path / "settings.json").write_bytes(content)
    assert watch(tmp_path, "Mia").watchlist == ("Mia",)
    (aside,) = tmp_path.glob("settings.json.damaged-*")
    assert aside.read_bytes() == content
    assert aside.name in caplog.text


def test_a_newer_file_is_left_untouched(tmp_path):
    content = '{"version": 99, "data": {"new": true}}'
    (tmp_path / "settings.json").write_text(content)
    with pytest.raises(StoreError, match="newer Reticent"):
        watch(tmp_path, "Mia")
    assert (tmp_path / "settings.json").read_text() == content


def test_a_full_disk_keeps_the_old_file(tmp_path, monkeypatch):
    watch(tmp_path, "Mia")

    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StoreError, match="disk has room"):
        watch(tmp_path, "Leo")
    assert settings_document(tmp_path).read().watchlist == ("Mia",)


def test_writers_at_the_same_time_lose_nothing(tmp_path):
    words = [f"word{number}" for number in range(12)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda word: watch(tmp_path, word), words))
    assert set(settings_document(tmp_path).read().watchlist) == set(words)

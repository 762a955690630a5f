import json
import re
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from reticent.desktop import about, extension, routes
from reticent.desktop.instance import KEY_HEADER
from reticent.desktop.tickets import LIFETIME_SECONDS, Tickets
from reticent.desktop.upgrade import SETTLED_LOOKS, ProgramWatch
from reticent.server import listener

from .support import DRAFT, InProcess, Recorder, eventually


def test_every_route_needs_the_key_and_a_pairing_is_not_one(app):
    token = app.pair()["token"]
    names = re.findall(r'keyed\.post\("/([\w-]+)"\)', Path(routes.__file__).read_text())
    assert {"decide", "delete-data", "settings"} <= set(names)
    for name in names:
        for headers in {}, {KEY_HEADER: token}, {KEY_HEADER: app.key, "Origin": "https://forum.example"}:
            assert app.send(f"/app/api/{name}", {}, headers)[0] == 403, name


def test_a_link_works_once(app):
    ticket = {"ticket": app.window("link")["link"].partition("#ticket=")[2]}
    assert app.send("/app/api/enter", ticket, {}) == (200, {"key": app.key})
    assert app.send("/app/api/enter", ticket, {})[0] == 403


def test_a_link_expires():
    now = [0.0]
    tickets = Tickets("", lambda: now[0])
    secret = tickets.issue().link.partition("=")[2]
    now[0] = LIFETIME_SECONDS + 1
    assert not tickets.redeem(secret)


def test_a_pause_stops_browsers_but_not_try_it(app):
    token = app.pair()["token"]
    app.window("pause", paused=True)
    assert app.v1("check", token, text=DRAFT)["paused"] and app.window("check", text=DRAFT)["hold"]


def test_an_export_imports_again_and_never_replaces_another(app, person):
    app.window("settings", set={"watchlist": ["Zoë"]}, rule={"aspect": "age", "action": "off"})
    before = app.window("settings")
    first = Path(app.window("export")["path"])
    app.window("settings", set={"watchlist": [], "rules": []})
    assert Path(app.window("export")["path"]) != first
    assert first.parent == person / "Downloads" and first.stat().st_mode & 0o077 == 0
    assert app.window("import", text="\ufeff" + first.read_text()) == before


def test_an_import_does_not_turn_the_history_on(app):
    text = json.dumps({"version": 1, "data": {"sensitivity": "strict", "history": True}})
    imported = app.window("import", text=text)
    assert (imported["sensitivity"], imported["history"]) == ("strict", False)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "does not hold"),
        ("[]", "does not hold"),
        ('{"version": 1, "data": {}}', "does not hold"),
        ('{"version": 1, "data": null}', "does not hold"),
        ('{"version": 2, "data": 7}', "newer"),
        ('{"version": 1, "data": {"sensitivity": "loud"}}', "sensitivity"),
    ],
)
def test_a_bad_import_changes_nothing(app, text, words):
    before = app.window("settings", set={"watchlist": ["Zoë"]})
    assert words in app.window("import", text=text)["error"]["message"]
    assert app.window("settings") == before


def test_deleting_removes_what_is_ours_and_nothing_else(app, home):
    token = app.pair()["token"]
    app.window("settings", set={"watchlist": ["Zoë"]})
    app.window("autostart", enabled=True)
    app.window("welcomed")
    (home / "logs").mkdir()
    for name in "logs/reticent.log.1", "settings.json.damaged-1", ".settings.json.ab12cd_4", "logs/mine.txt", "mine":
        (home / name).write_text("Zoë")
    app.v1("pair", name="Edge")

    assert app.window("delete-data") == {}
    assert {path.name for path in home.rglob("*") if path.is_file() and path.stat().st_size} == {"mine", "mine.txt"}
    state = app.window("state")
    assert state["first_run"] and not state["waiting"] and not state["status"]["starts_at_login"]
    assert app.v1("check", token, text=DRAFT)["error"]["code"] == "unpaired"


def test_a_damaged_file_is_reported_until_dismissed(app, home):
    app.pair()
    (home / "settings.json").write_text("{ half a fi")
    status = app.window("state")["status"]
    (problem,) = status["problems"]
    assert status["level"] == "attention" and problem["id"] in problem["message"]
    app.window("dismiss", id=problem["id"])
    assert app.window("state")["status"]["level"] == "running"
    assert (home / problem["id"]).read_text() == "{ half a fi"


def test_a_newer_file_is_reported_and_left_alone(app, home):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(newer := '{"version": 99, "data": "later"}')
    state = app.window("state")
    assert state["settings"] is None and "newer Reticent" in state["status"]["problems"][0]["message"]
    assert "error" in app.window("pause", paused=True)
    assert (home / "settings.json").read_text() == newer


def test_a_taken_port_is_worked_around_without_pairing_again(app, home, usual_ports):
    pairing, nonce = app.pair(), "n" * 16
    app.close()
    usual_ports[1].close()
    with closing(InProcess(home, None)) as moved:
        assert moved.port == listener.PORTS[1] and moved.can_check(pairing["token"])
        proof = moved.v1("hello", client=pairing["client"], nonce=nonce)["proof"]
        assert proof == moved.companion.pairings.all()[0].proof(moved.port, nonce)


def test_with_every_port_taken_the_window_says_so(home, usual_ports):
    with closing(InProcess(home, None)) as app:
        assert "all in use" in app.window("state")["status"]["problems"][0]["message"]


def test_the_extension_is_unpacked_and_repaired_in_place(home):
    extension.unpack(home)
    manifest = extension.folder(home) / "chromium" / "manifest.json"
    manifest.write_text("an older version")
    assert not extension.is_current(home)
    extension.unpack(home)
    assert "key" in json.loads(manifest.read_bytes()), "the key pins the extension's id"
    with zipfile.ZipFile(extension.folder(home) / extension.FIREFOX_ZIP) as archive:
        assert "gecko" in json.loads(archive.read("manifest.json"))["browser_specific_settings"]


def test_a_store_link_replaces_the_steps_and_opens_in_that_browser(app, tmp_path, monkeypatch):
    brave = Recorder(tmp_path / "bin", "brave-browser")
    monkeypatch.setenv("PATH", brave.first_on_path())
    monkeypatch.setattr(extension, "STORES", stores := tmp_path / "stores.json")

    def listed():
        return next(each for each in app.window("browsers")["browsers"] if each["name"] == "Brave")

    stores.write_text('{"chromium": null, "firefox": null}')
    assert (listed()["found"], listed()["method"]) == (True, "unpacked")
    stores.write_text('{"chromium": "https://store.example/reticent", "firefox": null}')
    assert listed()["method"] == "store"
    app.window("add-extension", browser="Brave")
    assert eventually(brave.calls) == [["https://store.example/reticent"]]


def test_a_model_card_carries_no_markup_or_link(tmp_path, monkeypatch):
    (tmp_path / "aspects").mkdir()
    (tmp_path / "aspects" / "README.md").write_text("# Aspects\n\n<b>A</b> [paper](https://papers.example)\n")
    monkeypatch.setattr(about, "MODELS", tmp_path)
    assert about.model_cards() == [{"title": "Aspects", "blocks": [["p", ["span", "<b>A</b> ", ["span", "paper"]]]]}]


def test_an_upgrade_is_told_from_a_removal_once_it_has_settled(tmp_path):
    program, newer = tmp_path / "reticent", tmp_path / "newer"
    for path in program, newer:
        path.touch()
    watch = ProgramWatch(program)
    assert not any(watch.look() for _ in range(SETTLED_LOOKS + 1))
    for change, replaced in (lambda: newer.replace(program), True), (program.unlink, False):
        change()
        assert [watch.look() for _ in range(SETTLED_LOOKS + 1)] == [False] * SETTLED_LOOKS + [True]
        assert watch.replaced == replaced

"""The window's pages in a real Chromium, against the real server."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from reticent.desktop import extension

from .pages import press, visit
from .support import DRAFT, PHONE, eventually

AXE = Path(__file__).parents[2] / "extension" / "node_modules" / "axe-core" / "axe.min.js"
MARKUP = "<img src=x onerror=alert(1)>"


def key_to(page, name):
    """Tabs to a control, and presses Enter."""
    for _ in range(40):
        if page.evaluate("document.activeElement.textContent") == name:
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {name}")


def test_the_first_run_works_by_keyboard_alone(page, app, home):
    key_to(page, "Get started")
    expect(page.get_by_text(str(extension.folder(home)))).to_be_visible()
    assert app.desktop.autostart.state() == "on"
    key_to(page, "Next")
    asked = app.v1("pair", name=MARKUP)
    expect(page.get_by_role("dialog")).to_contain_text(f"{MARKUP} asks to pair{asked['code']}")
    expect(page.get_by_role("button", name="Deny")).to_be_focused()
    key_to(page, "Approve")
    assert app.can_check(eventually(lambda: app.v1("pair/status", request=asked["request"]).get("token")))
    expect(page.get_by_text(f"Paired with {MARKUP}")).to_be_visible()
    key_to(page, "Next")
    expect(page.locator("mark", has_text="Denver")).to_be_attached()
    key_to(page, "Finish")
    expect(page.locator("h1")).to_have_text("Try it")
    page.reload()
    expect(page.locator("h1")).to_have_text("Try it")
    key_to(page, "About")
    expect(page.locator("h1")).to_have_text("About")


def test_escape_denies_a_pairing_and_one_answered_elsewhere_goes_away(page, app):
    first = app.v1("pair", name="Edge")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    eventually(lambda: app.v1("pair/status", request=first["request"])["status"] == "denied")
    second = app.v1("pair", name="Firefox")
    expect(page.get_by_role("dialog")).to_contain_text(second["code"])
    app.companion.approvals.decide(second["request"], True)
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert app.v1("pair/status", request=second["request"])["status"] == "approved"


def test_try_it_underlines_rewords_and_undoes(page):
    visit(page, "try")
    box, text = page.get_by_label("Draft"), f"😀👩‍👩‍👧 {MARKUP}\n{DRAFT}"
    box.fill(text)
    expect(page.locator("mark", has_text=PHONE)).to_have_text(PHONE)
    expect(page.locator("#verdict")).to_contain_text("would hold this post")
    expect(page.locator("main img")).to_have_count(0)
    press(page, "Blur all")
    expect(box).not_to_have_value(re.compile(PHONE))
    assert box.input_value().startswith(f"😀👩‍👩‍👧 {MARKUP}")
    page.keyboard.press("Control+z")
    expect(box).to_have_value(text)
    visit(page, "about")
    visit(page, "try")
    expect(box).to_have_value(text)
    box.fill("a" * 100_001)
    expect(page.locator("#verdict")).to_contain_text("Not checked. The draft has 100,001 characters")


def test_try_it_shows_the_frame_parse(page, app):
    text = "My sister bought a car yesterday."
    frames = app.window("check", text=text)["frames"]
    visit(page, "try")
    page.get_by_label("Draft").fill(text)
    assert frames
    expect(page.locator(".frame h3")).to_have_text([frame["frame"].replace("_", " ") for frame in frames])
    expect(page.locator(".frame .target")).to_contain_text([frame["target"]["text"] for frame in frames])
    expect(page.locator(".frame .part:not(.target)")).to_have_count(sum(len(frame["elements"]) for frame in frames))
    expect(page.get_by_role("meter")).to_have_count(2)


def test_settings_apply_at_once(page, app):
    token = app.pair()["token"]
    visit(page, "settings")
    page.get_by_label("Strict").check()
    for word in MARKUP, "Zoë":
        page.get_by_label("Word or phrase").fill(word)
        page.keyboard.press("Enter")
    expect(page.get_by_role("button", name=f"Remove {MARKUP}")).to_be_visible()
    page.get_by_text("Personal attributes").click()
    page.get_by_label("Age", exact=True).select_option("off")
    expect(page.get_by_text("1 changed")).to_be_visible()
    expect(page.get_by_label("Age", exact=True)).to_be_visible()
    page.get_by_label("Kind of detail").select_option("contact")
    page.get_by_label("Where", exact=True).fill("not a place")
    press(page, "Add exception")
    expect(page.locator("#toast")).to_contain_text("Enter a site")
    page.get_by_label("Where", exact=True).fill("https://old.reddit.com/r/Tickets/new")
    press(page, "Add exception")
    page.get_by_label("Pause on a site").fill("www.X.com")
    press(page, "Pause")
    page.get_by_label("Check private messages too").check()
    expected = {
        "sensitivity": "strict",
        "rules": [
            {"aspect": "age", "action": "off"},
            {"aspect": "contact", "site": "reddit.com", "community": "tickets", "action": "off"},
        ],
        "watchlist": [MARKUP, "Zoë"],
        "paused_until": None,
        "paused_sites": ["x.com"],
        "private_messages": True,
    }
    eventually(lambda: expected.items() <= app.v1("settings", token).items(), "every change to be saved")

    page.get_by_label("Word or phrase").fill("half typed")
    app.v1("settings", token, set={"watchlist": ["from the extension"]})
    expect(page.get_by_text("from the extension")).to_be_visible()
    expect(page.get_by_label("Word or phrase")).to_have_value("half typed")


def test_a_change_that_is_refused_says_why_and_shows_what_is_stored(page, person):
    visit(page, "settings")
    page.get_by_label("Word or phrase").fill("x" * 201)
    press(page, "Add")
    expect(page.locator("#toast")).to_contain_text("200 characters")
    expect(page.get_by_label("Word or phrase")).to_have_value("x" * 201)
    (person / ".config").touch()
    page.get_by_label("Start at login").click()
    expect(page.locator("#toast")).to_contain_text("Cannot change")
    expect(page.get_by_label("Start at login")).not_to_be_checked()


def test_export_import_and_undo(page, app, person):
    app.window("settings", set={"watchlist": ["exported"]})
    visit(page, "settings")
    press(page, "Export to Downloads")
    exported = person / "Downloads" / "reticent-settings.json"
    expect(page.locator("#toast")).to_contain_text(str(exported))
    app.window("settings", set={"watchlist": ["newer"]})
    expect(page.get_by_role("button", name="Remove newer")).to_be_visible()
    page.locator("input[type=file]").set_input_files(exported)
    expect(page.get_by_role("button", name="Remove exported")).to_be_visible()
    press(page, "Undo")
    expect(page.get_by_role("button", name="Remove newer")).to_be_visible()


def test_revoking_and_deleting_ask_first(page, app):
    browser, script = app.pair()["token"], app.companion.pairings.add("backup", "script")[1]
    visit(page, "browsers")
    press(page, "Revoke backup")
    press(page, "Revoke")
    expect(page.get_by_role("button", name="Revoke backup")).to_have_count(0)
    assert "error" in app.v1("settings", script)
    visit(page, "about")
    press(page, "Delete all my data")
    press(page, "Cancel")
    assert app.can_check(browser)
    press(page, "Delete all my data")
    press(page, "Delete everything")
    expect(page.locator("h1")).to_have_text("A spell checker for privacy")
    assert "error" in app.v1("settings", browser)


def test_the_page_says_when_the_companion_has_gone_and_keeps_the_draft(page, app):
    visit(page, "try")
    page.get_by_label("Draft").fill(DRAFT)
    app.close()
    expect(page.locator("main")).to_contain_text(re.compile(f"no longer connected.*{DRAFT}"))


@pytest.mark.skipif(not AXE.exists(), reason="needs axe-core: run `npm ci` in extension/")
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_no_page_has_a_serious_accessibility_fault(page, app, scheme):
    page.emulate_media(color_scheme=scheme)
    page.evaluate(AXE.read_text(encoding="utf-8"))

    def examine(landmark):
        expect(page.get_by_text(landmark).first).to_be_visible()
        found = page.evaluate("async () => (await axe.run()).violations")
        grave = [each for each in found if each["impact"] in ("serious", "critical")]
        assert not [(each["id"], each["nodes"][0]["html"]) for each in grave], landmark

    examine("Get started")
    press(page, "Get started")
    examine("address bar")
    app.pair()
    visit(page, "try")
    press(page, "An introduction")
    examine("What it gives away")
    for name, landmark in ("settings", "Healthcare"), ("about", "Versions"), ("browsers", "Revoke"):
        visit(page, name)
        examine(landmark)
    app.v1("pair", name="Edge")
    examine("asks to pair")

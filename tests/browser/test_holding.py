"""Post is held for a revealing draft, and only for one. Every test asserts on what the site was given."""

import pytest

from .cases import (
    ADDRESS,
    DIALOG_FIELD,
    DIALOG_POST,
    HARMLESS,
    HELD,
    OLD_REDDIT,
    REDDIT,
    REVEALING,
    X_DIALOG,
    X,
    chromium_only,
    every_composer,
)
from .harness.tab import FIELD, POST
from .harness.waiting import wait_for


@every_composer
def test_a_revealing_draft_is_underlined_named_and_held(visit, companion, url):
    findings = companion.call("check", text=REVEALING)["findings"]
    treatment = next(finding for finding in findings if finding["aspect"] == "treatment")
    tab = visit(url)
    tab.click(FIELD)
    tab.type(REVEALING)
    for words in ("chemo", "Dana", "Denver"):
        tab.mark(words)
    tab.expect_part(".chip", treatment["name"])

    tab.post()
    tab.expect_part("dialog", "gives away", treatment["name"], treatment["why"], "Edit", "Post anyway")
    tab.choose("Edit")
    tab.expect_gone("dialog")
    tab.type("!")
    tab.expect_draft(f"{REVEALING}!")

    # The shortcut comes straight after a keystroke, so there is no report yet.
    tab.type("!")
    tab.press("Control+Enter")
    tab.expect_part("dialog", "Post anyway")
    assert tab.submitted() == []
    tab.choose("Post anyway")
    tab.expect_submitted(f"{REVEALING}!!")
    tab.expect_gone(".chip")
    assert tab.marks() == []


@every_composer
@chromium_only
def test_a_harmless_draft_posts_untouched_by_click_and_by_shortcut(visit, url):
    tab = visit(url)
    tab.write(HARMLESS)
    tab.post()
    tab.expect_submitted(HARMLESS)
    tab.expect_draft("")
    tab.write("Nice one")
    tab.press("Control+Enter")
    tab.expect_submitted(HARMLESS, "Nice one")
    assert tab.part(".card") is None


@pytest.mark.parametrize("url", [X, REDDIT, OLD_REDDIT])
@chromium_only
def test_a_click_that_beats_the_report_is_held(visit, stand_in, url):
    tab = visit(url)
    stand_in.flowing.clear()
    tab.write(HELD)
    tab.post()
    tab.expect_part(".chip", "Checking")
    stand_in.flowing.set()
    tab.expect_part("dialog", ADDRESS, "Post anyway")
    assert tab.submitted() == []


@chromium_only
def test_a_checked_clear_draft_gets_the_users_own_click(visit):
    """This site ignores scripted clicks, so it can only have been given the real one, with nothing in between."""
    tab = visit(f"{X}?trusted")
    tab.write(HELD)
    tab.mark(ADDRESS)
    tab.press("Control+a")
    tab.paste(HARMLESS)
    tab.expect_draft(HARMLESS)
    wait_for(lambda: tab.part(".chip.hold"), lambda chip: chip is None)
    tab.post()
    assert tab.submitted() == [HARMLESS]


@pytest.mark.parametrize("url", [f"{X}?trusted", f"{REDDIT}?trusted"])
def test_where_scripted_clicks_are_ignored_the_next_real_click_posts(visit, url):
    tab = visit(url)
    tab.write(HELD)
    tab.post()
    tab.choose("Post anyway")
    tab.expect_part(".chip", "Press Post again")
    assert tab.submitted() == []
    tab.post()
    tab.expect_submitted(HELD)


@chromium_only
def test_post_anyway_unlocks_only_that_text(visit):
    tab = visit(f"{X}?trusted")
    tab.write(HELD)
    tab.post()
    tab.choose("Post anyway")
    tab.type(" now")
    tab.post()
    tab.expect_part("dialog", "Post anyway")
    assert tab.submitted() == []


@chromium_only
def test_a_double_click_neither_posts_nor_closes_the_card(visit):
    tab = visit(X)
    tab.write(HELD)
    tab.mark(ADDRESS)
    tab.page.dblclick(POST, force=True)
    assert "Post anyway" in tab.expect_part("dialog")
    assert tab.submitted() == []


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_pressing_the_post_button_from_the_keyboard_is_held(visit, key):
    tab = visit(OLD_REDDIT)
    tab.write(HELD)
    tab.mark(ADDRESS)
    tab.press("Tab")
    tab.press(key)
    tab.expect_part("dialog", "Post anyway")
    tab.tab_to("Post anyway")
    assert tab.submitted() == []
    tab.press(key)
    tab.expect_submitted(HELD)


@chromium_only
def test_a_shortcut_that_the_site_lacks_does_not_become_a_post(visit, stand_in):
    tab = visit(OLD_REDDIT)
    stand_in.flowing.clear()
    tab.write(HARMLESS)
    tab.press("Control+Enter")
    tab.expect_part(".chip", "Checking")
    stand_in.flowing.set()
    tab.expect_part(".chip", "Press Post again")
    assert tab.submitted() == []


@chromium_only
def test_one_underlined_aspect_is_named_and_does_not_stop_the_post(visit, companion):
    companion.call("settings", rule={"aspect": "contact", "action": "underline"})
    tab = visit(X)
    tab.write(HELD)
    assert tab.mark(ADDRESS)["style"] == "dotted"
    tab.expect_part(".chip.underline")
    tab.post()
    tab.expect_submitted(HELD)


def test_escape_closes_the_card_and_not_the_sites_dialog(visit):
    tab = visit(X_DIALOG)
    tab.write(HELD, DIALOG_FIELD)
    tab.open_mark(ADDRESS)
    tab.press("Escape")
    tab.expect_gone(".card")
    tab.click(DIALOG_POST)
    tab.expect_part("dialog")
    assert tab.focused() == "Edit"
    tab.press("Escape")
    tab.expect_gone("dialog")
    tab.expect_draft(HELD, DIALOG_FIELD)
    assert tab.submitted() == []

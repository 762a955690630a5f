"""The user's own rules, set from the card and the options page, and kept in the companion."""

import pytest

from .cases import ADDRESS, HELD, OLD_REDDIT, REDDIT, X, chromium_only
from .harness.waiting import wait_for, wait_until_equal

CONTACT_OFF = {"aspect": "contact", "action": "off"}
MARKUP = "<img src=x onerror=alert(1)>"


def rules(companion):
    return [{key: value for key, value in rule.items() if value} for rule in companion.call("settings")["rules"]]


@pytest.mark.parametrize(
    ("url", "choice", "saved"),
    [
        (REDDIT, "In this draft", []),
        (REDDIT, "In r/askreddit", [{**CONTACT_OFF, "site": "reddit.com", "community": "askreddit"}]),
        (X, "On x.com", [{**CONTACT_OFF, "site": "x.com"}]),
        (X, "Everywhere", [CONTACT_OFF]),
    ],
)
@chromium_only
def test_dont_warn_about_this_and_taking_it_back(visit, companion, url, choice, saved):
    tab = visit(url)
    tab.write(HELD)
    tab.post()
    for undoing in (True, False):
        tab.choose("Don’t warn about this")
        tab.choose(choice)
        tab.expect_part("dialog", "Not warning about")
        wait_until_equal(tab.marks, [])
        assert rules(companion) == saved
        if undoing:
            tab.choose("Undo")
            tab.expect_part("dialog", "Post anyway")
            assert rules(companion) == []
    assert tab.submitted() == []
    tab.choose("Post")
    tab.expect_submitted(HELD)

    tab.expect_draft("")
    tab.write(HELD)
    tab.post()
    if saved:
        tab.expect_submitted(HELD, HELD)
    else:
        tab.expect_part("dialog", "Post anyway")


@chromium_only
def test_undo_brings_back_the_rule_that_was_there_before(visit, companion):
    before = {"aspect": "contact", "action": "underline"}
    companion.call("settings", rule=before)
    tab = visit(X)
    tab.write(HELD)
    tab.open_mark(ADDRESS)
    tab.choose("Don’t warn about this")
    tab.choose("Everywhere")
    tab.choose("Undo")
    wait_until_equal(lambda: rules(companion), [before])
    tab.mark(ADDRESS)


@pytest.mark.parametrize(("pause", "resume"), [("Pause for an hour", "Resume now"), ("Pause on this site", "Resume")])
@chromium_only
def test_pausing_from_the_card_and_resuming_from_the_options(visit, pause, resume):
    tab = visit(X)
    tab.write(HELD)
    tab.mark(ADDRESS)
    tab.choose("Reticent:")
    tab.choose(pause)
    wait_until_equal(tab.marks, [])
    tab.expect_gone(".chip")
    tab.post()
    tab.expect_submitted(HELD)
    tab.write(HELD)
    visit("options.html").press_button(resume)
    tab.mark(ADDRESS)


def test_a_watch_list_word_is_flagged_in_any_case_or_accent_and_markup_stays_text(visit, companion):
    options = visit("options.html")
    options.expect_text("Watch-list")
    for word in ("Zoë", MARKUP):
        options.write(word, "#word")
        options.press("Enter")
        options.expect_text(word)
    assert options.js("() => document.querySelectorAll('main img').length") == 0

    tab = visit(OLD_REDDIT)
    tab.write(f"ZOE typed {MARKUP} again")
    tab.mark("ZOE")
    tab.post()
    tab.expect_part("dialog", "ZOE", MARKUP)
    assert tab.ui("(root) => root.querySelectorAll('img').length") == 0

    options.press_button("Remove Zoë")
    wait_until_equal(lambda: companion.call("settings")["watchlist"], [MARKUP])


@chromium_only
def test_presets_rules_and_exceptions_on_the_options_page(visit, companion):
    contact = next(aspect for aspect in companion.call("aspects")["aspects"] if aspect["id"] == "contact")
    page = visit("options.html").page
    page.get_by_label("Strict").check()
    wait_for(lambda: companion.call("settings")["sensitivity"] == "strict")
    page.get_by_text(contact["group"], exact=True).click()
    page.get_by_label(contact["name"], exact=True).select_option("underline")
    page.get_by_text("1 changed").wait_for()
    page.get_by_label("Kind of detail").select_option("contact")
    page.get_by_label("Where", exact=True).fill("r/AskReddit")
    page.get_by_label("What to do").select_option("hold")
    page.get_by_role("button", name="Add exception").click()
    page.get_by_text(f"{contact['name']} in r/askreddit").wait_for()

    for url, style in ((REDDIT, "solid"), (REDDIT.replace("AskReddit", "other"), "dotted")):
        tab = visit(url)
        tab.write(HELD)
        assert tab.mark(ADDRESS)["style"] == style

    page.get_by_role("button", name=f"Remove {contact['name']} in r/askreddit").click()
    wait_until_equal(lambda: len(rules(companion)), 1)
    page.get_by_label(contact["name"], exact=True).select_option("")
    wait_until_equal(lambda: rules(companion), [])
    page.get_by_label("Check private messages too").check()
    wait_for(lambda: companion.call("settings")["private_messages"])


@chromium_only
def test_the_card_shows_the_companions_explanations_and_notices(visit, stand_in):
    explanation, notice = "who: my sister · condition: cancer", "3 of the 4 comments above share something personal."

    def explain(report):
        findings = [{**finding, "explanation": explanation, "unknown": 1} for finding in report["findings"]]
        return {**report, "findings": findings, "notices": [notice]}

    stand_in.amend = explain
    tab = visit(X)
    tab.write("Nice one")
    tab.expect_part(".chip.quiet", notice)
    tab.post()
    tab.expect_submitted("Nice one")
    tab.write(HELD)
    tab.post()
    tab.expect_part("dialog", explanation, notice)

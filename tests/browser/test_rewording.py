"""Suggestions, Blur all and undo, in each real editor library."""

import pytest

from .cases import (
    ADDRESS,
    BLUESKY,
    FORUM,
    HELD,
    MASTODON,
    OLD_REDDIT,
    REDDIT,
    REVEALING,
    X,
    chromium_only,
    edited,
    every_composer,
    first_suggestion,
)
from .harness.tab import FIELD
from .harness.waiting import wait_for


@every_composer
def test_editing_and_undo_work_after_a_rewording_and_the_site_gets_the_new_text(visit, companion, url):
    lines = ["First a word.", "I live in Denver these days.", "That is all."]
    draft = "\n".join(lines)
    suggestion = first_suggestion(companion.call("check", text=draft), "Denver")
    reworded = edited(draft, suggestion["edits"])
    assert "Denver" not in reworded
    tab = visit(url)
    tab.click(FIELD)
    for line in lines[:-1]:
        tab.paste(line)
        tab.press("Enter")
    tab.type(lines[-1])

    for undoing in (True, False):
        tab.open_mark("Denver")
        tab.choose(suggestion["label"])
        tab.expect_draft(reworded)
        tab.expect_part(".chip", "Undo")
        if undoing:
            tab.press("Control+z")
            tab.expect_draft(draft)
            tab.press("End")

    tab.press("Control+End")
    tab.type("xy")
    tab.press("ArrowLeft")
    tab.press("Backspace")
    tab.expect_draft(f"{reworded}y")
    tab.post()
    tab.expect_submitted(f"{reworded}y")


@pytest.mark.parametrize("url", [X, REDDIT, BLUESKY, MASTODON])
def test_blur_all_is_one_step_to_undo(visit, companion, url):
    blurred = edited(REVEALING, companion.call("check", text=REVEALING)["blur"])
    assert not any(word in blurred for word in ("chemo", "Dana", "Denver"))
    tab = visit(url)
    tab.write(REVEALING)
    for undo in (lambda: tab.press("Control+z"), lambda: tab.choose("Undo"), None):
        tab.post()
        tab.choose("Blur all")
        tab.expect_draft(blurred)
        tab.expect_part(".chip", "Undo")
        assert tab.submitted() == []
        if undo:
            undo()
            tab.expect_draft(REVEALING)
            tab.mark("chemo")
    tab.post()
    tab.expect_submitted(blurred)


@chromium_only
def test_a_react_textarea_posts_the_rewording_with_no_further_typing(visit):
    tab = visit(MASTODON)
    tab.write("I am 34")
    tab.open_mark("34")
    tab.choose("in my thirties")
    tab.expect_draft("I am in my thirties")
    tab.post()
    tab.expect_submitted("I am in my thirties")


@pytest.mark.parametrize("url", [X, REDDIT, BLUESKY, OLD_REDDIT])
def test_a_whole_line_or_draft_can_be_removed_and_brought_back(visit, stand_in, url):
    def offer_removal(start):
        removal = {
            "label": "Remove",
            "kind": "remove",
            "edits": [{"start": start, "end": start + len(HELD), "text": ""}],
        }
        stand_in.amend = lambda report: {
            **report,
            "findings": [{**finding, "suggestions": [removal]} for finding in report["findings"]],
        }

    def remove_and_undo(draft):
        tab.expect_draft(draft)
        tab.post()
        tab.choose("Remove")
        tab.expect_draft(draft.replace(HELD, ""))
        tab.choose("Undo")
        tab.expect_draft(draft)

    offer_removal(0)
    tab = visit(url)
    tab.write(HELD)
    remove_and_undo(HELD)
    offer_removal(len("Hello\n"))
    tab.click(FIELD)
    tab.press("Control+Home")
    tab.type("Hello\n")
    remove_and_undo(f"Hello\n{HELD}")


@pytest.mark.parametrize("url", [X, OLD_REDDIT])
@chromium_only
def test_emoji_do_not_shift_an_underline_or_a_rewording(visit, companion, url):
    before, address = "😀👩‍👩‍👧 İ moved, mail ", "ana@example.org"
    report = companion.call("check", text=before + address)
    contact = next(finding for finding in report["findings"] if finding["aspect"] == "contact")
    tab = visit(url)
    tab.write(before + address)
    assert tab.mark(address)["words"] == address
    tab.open_mark(address)
    tab.choose(contact["suggestions"][0]["label"])
    expected = edited(before + address, contact["suggestions"][0]["edits"])
    assert expected.startswith("😀👩‍👩‍👧 İ moved") and "example" not in expected
    tab.expect_draft(expected)


@chromium_only
def test_blur_all_keeps_the_formatting_between_the_details(visit):
    tab = visit(BLUESKY)
    tab.write(f"{ADDRESS} ")
    tab.press("Control+b")
    tab.type("or")
    tab.press("Control+b")
    tab.type(" post@example.org will do")
    tab.post()
    tab.choose("Blur all")
    wait_for(tab.draft, lambda text: "example.org" not in text)
    assert tab.js("() => deep('strong').textContent") == "or"


@chromium_only
def test_blur_all_reaches_a_title_and_a_body(visit):
    tab = visit("https://www.reddit.com/r/a/submit")
    tab.write(HELD, '[name="title"]')
    tab.write("or to post@example.org instead", '[contenteditable="true"]')
    tab.post()
    tab.choose("Blur all")
    tab.expect_part(".chip", "Undo")
    tab.post()
    [post] = wait_for(tab.submitted)
    assert "example.org" not in post["title"] + post["body"]
    assert post["title"].endswith("for a copy") and post["body"].endswith("instead")


@chromium_only
def test_an_editor_that_refuses_the_change_keeps_its_text_and_offers_a_copy(visit, companion):
    suggestion = first_suggestion(companion.call("check", text=HELD), ADDRESS)
    tab = visit(FORUM)
    tab.write(HELD, "#rich")
    tab.js("(text) => { const box = deep('#rich'); box.oninput = () => { box.textContent = text } }", HELD)
    tab.open_mark(ADDRESS)
    tab.choose(suggestion["label"])
    tab.expect_part(".card", "didn’t take the change", edited(HELD, suggestion["edits"]), "Copy reworded draft")
    assert tab.draft("#rich") == HELD


@pytest.mark.parametrize("press", [None, "Enter", "Space"], ids=["mouse", "Enter", "Space"])
@chromium_only
def test_no_control_on_the_card_submits_the_sites_form(visit, companion, press):
    suggestion = first_suggestion(companion.call("check", text=HELD), ADDRESS)
    tab = visit(OLD_REDDIT)
    tab.write(HELD)
    for labels in (
        ["Close"],
        ["Edit"],
        [suggestion["label"]],
        ["Blur all"],
        ["Don’t warn about this", "In this draft"],
    ):
        tab.post()
        tab.expect_part("dialog")
        for label in labels:
            if press:
                tab.tab_to(label)
                tab.press(press)
            else:
                tab.choose(label)
        if labels[0] in (suggestion["label"], "Blur all"):
            tab.choose("Undo")
            tab.expect_draft(HELD)
    tab.expect_part("dialog", "Not warning about")
    assert tab.submitted() == []

"""Each site's other composers, what is sent with a draft, and what is never read."""

import pytest

from .cases import (
    ADDRESS,
    DIALOG_FIELD,
    DIALOG_POST,
    FORUM,
    HARMLESS,
    HELD,
    MASTODON,
    OLD_REDDIT,
    REDDIT,
    X_DIALOG,
    X,
    chromium_only,
)
from .harness.waiting import wait_for

pytestmark = chromium_only
PRIVATE = {
    "x": "https://x.com/messages/1",
    "reddit": "https://www.reddit.com/chat",
    "bluesky": "https://bsky.app/messages/1",
    "mastodon": f"{MASTODON}?direct",
}


def last_check(stand_in, text):
    return wait_for(lambda: [check for check in stand_in.checks() if check["text"] == text])[-1]


def test_every_post_of_an_x_thread_is_checked(visit):
    tab = visit(X_DIALOG)
    tab.write(HELD, DIALOG_FIELD)
    tab.click('[role="dialog"] [data-testid="addButton"]')
    tab.write(HARMLESS, '[data-testid="tweetTextarea_1"]')
    tab.click(DIALOG_POST)
    tab.expect_part("dialog", ADDRESS)
    assert tab.submitted() == []
    tab.choose("Post anyway")
    tab.expect_submitted([HELD, HARMLESS])


def test_a_quoted_post_is_not_taken_for_the_writers_own(visit, stand_in):
    tab = visit(f"{X_DIALOG}?quote")
    tab.write(HELD, DIALOG_FIELD)
    tab.click(DIALOG_POST)
    tab.choose("Post anyway")
    tab.expect_submitted(HELD)
    assert "thread" not in last_check(stand_in, HELD)


@pytest.mark.parametrize(
    "url",
    [
        "https://www.reddit.com/r/a/submit",
        "https://www.reddit.com/r/a/submit?markdown",
        "https://old.reddit.com/r/a/submit",
    ],
)
def test_a_reddit_title_is_checked_with_its_body(visit, url):
    tab = visit(url)
    tab.write(HELD, '[name="title"]')
    tab.write(HARMLESS, '[contenteditable="true"], textarea:not([name="title"])')
    tab.mark(ADDRESS)
    tab.post()
    tab.expect_part("dialog", ADDRESS)
    assert tab.submitted() == []
    tab.choose("Post anyway")
    tab.expect_submitted({"title": HELD, "body": HARMLESS})


def test_saving_an_edit_on_reddit_is_held(visit):
    tab = visit(f"{REDDIT}?edit")
    tab.write(f" {HELD}")
    tab.post()
    tab.expect_part("dialog", ADDRESS)
    assert tab.submitted() == []
    tab.choose("Post anyway")
    tab.expect_submitted(f"I agree. {HELD}")


def test_a_restored_draft_that_was_never_focused_is_held(visit):
    tab = visit(OLD_REDDIT)
    tab.js("(text) => { deep('textarea').value = text }", HELD)
    tab.post()
    tab.expect_part("dialog", ADDRESS)
    assert tab.submitted() == []


def test_enter_in_mastodons_content_warning_is_held(visit):
    tab = visit(MASTODON)
    tab.write(HARMLESS)
    tab.write(HELD, "#cw-spoiler-input")
    tab.mark(ADDRESS)
    tab.press("Enter")
    tab.choose("Post anyway")
    tab.expect_submitted({"warning": HELD, "text": HARMLESS})


@pytest.mark.parametrize(
    ("url", "authors", "context"),
    [
        (
            "https://x.com/a/status/1",
            ["pell", "quince", "tamsin", "me_myself"],
            {"site": "x.com", "account": "me_myself"},
        ),
        (X, [], {"site": "x.com", "account": "me_myself"}),
        (
            f"{REDDIT}?reply",
            ["pell", "quince", "tamsin", "me_myself"],
            {"site": "reddit.com", "community": "askreddit"},
        ),
        (REDDIT, ["marlow"], {"site": "reddit.com", "community": "askreddit"}),
        (OLD_REDDIT, ["marlow", "pell", "quince"], {"site": "reddit.com", "community": "askreddit"}),
    ],
)
def test_the_comments_above_and_the_context_go_with_the_draft(visit, stand_in, url, authors, context):
    visit(url).write("Same")
    check = last_check(stand_in, "Same")
    assert check["context"] == context
    assert [comment["author"] for comment in check.get("thread", [])] == authors
    for comment in check.get("thread", []):
        assert comment.get("mine", False) == (comment["author"] == context.get("account"))
        if comment["author"] == "pell":
            assert comment["text"] == "The bakery finally brought the rye loaf back."
            assert comment["time"] == "2026-03-02T10:00:00.000Z"


def test_an_x_reply_dialog_sends_the_post_it_answers(visit, stand_in):
    visit(f"{X_DIALOG}?reply").write("Same", DIALOG_FIELD)
    assert [comment["author"] for comment in last_check(stand_in, "Same")["thread"]] == ["quince"]


@pytest.mark.parametrize("url", PRIVATE.values(), ids=PRIVATE)
def test_private_messages_are_read_only_after_opting_in(visit, companion, stand_in, url):
    send = "Control+Enter" if "mastodon" in url else "Enter"
    tab = visit(url)
    tab.write(HELD)
    tab.press(send)
    tab.expect_submitted(HELD)
    assert stand_in.checks() == []

    companion.call("settings", set={"private_messages": True})
    tab = visit(url)
    tab.write(HELD)
    tab.mark(ADDRESS)
    tab.press(send)
    tab.expect_part("dialog", "Post anyway")
    assert tab.submitted() == []
    tab.choose("Post anyway")
    tab.expect_submitted(HELD)


def test_history_hears_once_of_a_posts_aspects_and_never_its_text(visit, stand_in):
    tab = visit(OLD_REDDIT)
    tab.write("my number is 202-555-0143")
    tab.post()
    tab.choose("Post anyway")
    tab.write("Same")
    last_check(stand_in, "Same")
    [posted] = wait_for(lambda: [request for request in stand_in.requests if request["path"] == "/v1/posted"])
    assert set(posted) == {"path", "token", "aspects", "context"}
    assert (posted["aspects"], posted["context"]) == (["contact"], {"site": "reddit.com", "community": "askreddit"})


def test_password_and_payment_fields_are_never_read(visit, stand_in):
    tab = visit(FORUM)
    for field in ("#password", "#beside-password", "#card", "#card-box", "#shown-password"):
        tab.write("4111 1111", field)
    tab.write(HELD, "#message")
    tab.mark(ADDRESS)
    assert not [request for request in stand_in.requests if "4111" in request.get("text", "")]


def test_an_editor_in_a_modal_dialog_has_a_card_that_can_be_clicked(visit):
    tab = visit(FORUM)
    tab.js("() => document.querySelector('dialog').showModal()")
    tab.write(HELD, "#in-dialog")
    tab.open_mark(ADDRESS)
    tab.choose("Close")
    tab.expect_gone(".card")
    assert tab.js("() => document.querySelector('dialog').open")

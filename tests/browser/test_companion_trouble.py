"""Whatever happens to the companion or the background, the draft survives and Post works."""

import pytest

from .cases import ADDRESS, HARMLESS, HELD, OLD_REDDIT, REDDIT, X, chromium_only
from .harness.waiting import wait_for


def test_killing_the_companion_mid_draft_loses_nothing_and_it_is_found_again(visit, companion):
    tab = visit(X)
    tab.write(HELD)
    tab.mark(ADDRESS)
    companion.kill()
    tab.type(" today")
    tab.expect_part(".chip", "Not checked")
    tab.choose("Reticent:")
    tab.expect_part(".card", "isn’t running", "You can still post")
    tab.press("Escape")
    tab.post()
    tab.expect_submitted(f"{HELD} today")

    tab.write(HELD)
    tab.expect_part(".chip", "Not checked")
    companion.start()
    tab.mark(ADDRESS)


@chromium_only
def test_a_companion_that_dies_while_post_waits_leaves_the_choice_to_the_user(visit, companion, stand_in):
    tab = visit(REDDIT)
    stand_in.flowing.clear()
    tab.write(HELD)
    tab.post()
    tab.expect_part(".chip", "Checking")
    companion.kill()
    stand_in.flowing.set()
    tab.expect_part("dialog", "wasn’t checked")
    assert tab.submitted() == []
    tab.choose("Post unchecked")
    tab.expect_submitted(HELD)


def test_a_slow_companion_offers_to_keep_waiting_or_post_unchecked(visit, stand_in):
    tab = visit(X)
    stand_in.flowing.clear()
    tab.write(HELD)
    tab.post()
    tab.expect_part("dialog", "Keep waiting", "Post unchecked")
    tab.choose("Post unchecked")
    tab.expect_submitted(HELD)

    tab.write(HARMLESS)
    tab.post()
    tab.choose("Keep waiting")
    tab.expect_part(".chip", "Checking")
    assert tab.submitted() == [HELD]
    stand_in.flowing.set()
    tab.expect_submitted(HELD, HARMLESS)


@chromium_only
def test_typing_while_post_waits_gives_up_that_post(visit, stand_in):
    tab = visit(X)
    stand_in.flowing.clear()
    tab.write(HARMLESS)
    tab.post()
    tab.choose("Keep waiting")
    tab.type(f". {HELD}")
    stand_in.flowing.set()
    tab.mark(ADDRESS)
    assert tab.submitted() == []
    assert tab.part("dialog") is None


@chromium_only
def test_stopping_the_background_in_mid_request_loses_nothing(visit, stand_in):
    tab = visit(X)
    tab.write("hello")
    wait_for(lambda: any(check["text"] == "hello" for check in stand_in.checks()))
    stand_in.flowing.clear()
    tab.paste(f" {HELD}")
    wait_for(lambda: any(HELD in check["text"] for check in stand_in.checks()))
    tab.cdp.send("ServiceWorker.enable")
    tab.cdp.send("ServiceWorker.stopAllWorkers")
    wait_for(lambda: sum(HELD in check["text"] for check in stand_in.checks()) > 1, what="a new background to ask")
    stand_in.flowing.set()
    tab.mark(ADDRESS)
    tab.post()
    tab.choose("Post anyway")
    tab.expect_submitted(f"hello {HELD}")


@pytest.mark.parametrize(
    ("behaviour", "explanation"),
    [("missing", "don’t match"), ("newer", "don’t match"), ("relay", "isn’t paired"), ("mute", "isn’t answering")],
)
@chromium_only
def test_a_stranger_on_the_port_is_explained_and_learns_nothing(visit, stand_in, behaviour, explanation):
    stand_in.behave(behaviour)
    tab = visit(OLD_REDDIT)
    tab.write(HELD)
    tab.expect_part(".chip", "Not checked")
    tab.choose("Reticent:")
    tab.expect_part(".card", explanation)
    tab.press("Escape")
    tab.post()
    if behaviour == "mute":
        tab.choose("Post unchecked")
    tab.expect_submitted(HELD)
    assert {(request["path"], request["token"]) for request in stand_in.requests} == {("/v1/hello", None)}


@chromium_only
def test_a_draft_that_is_too_long_says_so_and_posts(visit):
    text = "word " * 20_001
    tab = visit(OLD_REDDIT)
    tab.click("textarea")
    tab.paste(text)
    tab.expect_part(".chip", "Not checked")
    tab.choose("Reticent:")
    tab.expect_part(".card", "100,000")
    tab.press("Escape")
    tab.post()
    tab.expect_submitted(text)


@chromium_only
def test_no_draft_is_stored_or_logged(visit, browser, companion):
    tab = visit(X)
    tab.write(HELD)
    tab.post()
    tab.choose("Post anyway")
    tab.expect_submitted(HELD)
    assert set(browser.options.js("() => chrome.storage.local.get()")) == {"pairing", "port"}
    assert not [path for path in companion.home.rglob("*") if path.is_file() and ADDRESS.encode() in path.read_bytes()]

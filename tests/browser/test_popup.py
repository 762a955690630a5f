"""The toolbar popup and pairing: each state is named, with its fix."""

import pytest

from .cases import ADDRESS, FORUM, HELD, X, chromium_only
from .harness.waiting import wait_for, wait_until_equal

LOOPBACK = "http://127.0.0.1/*"


@pytest.fixture
def popup_over(visit):
    """A test cannot press the toolbar, so the popup is a background tab of the window whose active tab is the site."""

    def show(tab):
        popup = visit("popup.html")
        tab.page.bring_to_front()
        popup.page.reload()
        return popup

    return show


def test_an_absent_companion_is_named_and_trying_again_finds_it(visit, companion):
    companion.kill()
    popup = visit("popup.html")
    popup.expect_text("isn’t running", "Start Reticent")
    companion.start()
    popup.press_button("Try again")
    popup.expect_text("Connected")


@pytest.mark.parametrize(
    ("behaviour", "words"), [("missing", "don’t match"), ("newer", "Update both"), ("mute", "isn’t answering")]
)
@chromium_only
def test_pairing_with_the_wrong_program_ends_promptly_with_the_reason(visit, stand_in, behaviour, words):
    stand_in.behave(behaviour)
    visit("popup.html").expect_text(words, "Try again")
    visit("options.html#pair").expect_text(words)


@pytest.mark.parametrize("browser", ["firefox"], indirect=True)
def test_a_revoked_permission_is_named_and_can_be_restored(visit, browser):
    assert browser.options.js("(origin) => chrome.permissions.remove({ origins: [origin] })", LOOPBACK)
    tab = visit(X)
    tab.write(HELD)
    tab.expect_part(".chip", "Not checked")
    popup = visit("popup.html")
    popup.expect_text("blocking", "127.0.0.1")
    popup.press_button("Allow access")
    popup.expect_text("Connected")
    tab.mark(ADDRESS)


@chromium_only
def test_an_unpaired_browser_is_named_and_pairs_after_a_denial(visit, browser, companion):
    client = browser.options.js("async () => (await chrome.storage.local.get()).pairing.client")
    companion.command("unpair", client)
    visit("popup.html").expect_text("isn’t paired", "Pair this browser")

    options = visit("options.html#pair")
    for verdict, outcome in (("Deny", "was denied"), ("Approve", "Connected")):
        code = wait_for(lambda: options.js("() => document.querySelector('.code')?.textContent"))
        visit(companion.approval_link(code)).press_button(verdict)
        options.expect_text(outcome)
        if verdict == "Deny":
            options.press_button("Pair this browser")


@chromium_only
def test_the_popup_says_whether_post_is_guarded(visit, popup_over):
    for url, words in (
        (X, "Post is guarded"),
        (FORUM, "Post is not guarded here"),
        ("https://x.com/messages/1", "private message"),
    ):
        tab = visit(url)
        tab.write("Hello")
        popup_over(tab).expect_text(words)


@pytest.mark.parametrize("url", [f"{X}?changed", "https://www.reddit.com/r/a/comments/1?changed"])
@chromium_only
def test_changed_markup_is_still_underlined_and_said_to_be_unguarded(visit, popup_over, url):
    tab = visit(url)
    tab.write(HELD)
    tab.mark(ADDRESS)
    popup_over(tab).expect_text("Post is not guarded here")
    tab.post()
    tab.expect_submitted(HELD)


@chromium_only
def test_turning_a_site_on_and_off_needs_no_reload(visit, browser, popup_over):
    tab = visit("https://fresh.example/")
    tab.write(HELD)
    assert tab.js("() => document.querySelector('[data-reticent]')") is None
    browser.allow("*://fresh.example/*")
    browser.options.js("() => chrome.permissions.remove({ origins: ['*://fresh.example/*'] })")

    # Pressing the real toolbar button is what lets the popup see the address of a site that is off.
    popup = visit("popup.html")
    popup.page.add_init_script(
        """const query = chrome.tabs.query;
        chrome.tabs.query = async (filter) =>
            (await query(filter)).map((tab) => ({ url: "https://fresh.example/", ...tab }));"""
    )
    tab.page.bring_to_front()
    popup.page.reload()
    popup.press_button("Turn on for this site")
    tab.mark(ADDRESS)
    popup.press_button("Turn off")
    popup.expect_text("doesn’t read this site")
    wait_until_equal(tab.marks, [])
    tab.expect_gone(".chip")


@chromium_only
def test_pausing_from_the_popup(visit, popup_over):
    tab = visit(X)
    tab.write(HELD)
    popup = popup_over(tab)
    for pause, resume in (("Pause for an hour", "Resume now"), ("Pause on this site", "Resume on this site")):
        tab.mark(ADDRESS)
        popup.press_button(pause)
        popup.expect_text("Paused")
        wait_until_equal(tab.marks, [])
        popup.press_button(resume)
        popup.expect_text(pause)
    tab.mark(ADDRESS)

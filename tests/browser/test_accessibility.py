"""Keyboard use, announcements, and axe-core in the light and the dark."""

import pytest

from .cases import ADDRESS, HELD, REVEALING, X, chromium_only, edited, first_suggestion
from .harness.paths import AXE
from .harness.waiting import wait_for

SCHEMES = pytest.mark.parametrize("scheme", ["light", "dark"])


def axe_findings(tab, scope="html"):
    tab.cdp.send("Runtime.evaluate", {"expression": AXE.read_text(encoding="utf-8")})
    run = """async (scope) => {
        const { violations, passes } = await axe.run(scope);
        if (!passes.some(({ id }) => id === "button-name")) throw new Error("axe saw none of our buttons");
        return violations.filter(({ impact }) => impact !== "minor").map(({ id, nodes }) => [id, nodes[0].html]); }"""
    return tab.js(run, scope)


@SCHEMES
@chromium_only
def test_the_overlay_passes_axe_in_the_sites_own_theme(visit, scheme):
    tab = visit(f"{X}?{scheme}")
    tab.write(REVEALING)
    tab.open_mark("chemo")
    # axe cannot enter a closed shadow root unless it is handed the way in.
    tab.ui("(root) => { Object.defineProperty(root.host, 'shadowRoot', { value: root }) }")
    assert tab.ui("(root) => getComputedStyle(root.querySelector('.card')).colorScheme") == scheme
    assert axe_findings(tab, "[data-reticent]") == []
    tab.press("Escape")
    tab.post()
    tab.choose("Don’t warn about this")
    assert axe_findings(tab, "[data-reticent]") == []


@SCHEMES
@chromium_only
def test_the_extensions_pages_pass_axe(visit, companion, stand_in, scheme):
    rule = {"aspect": "age", "action": "off", "site": "x.com"}
    companion.call("settings", set={"watchlist": ["Zoë"], "paused_sites": ["x.com"], "rules": [rule]})
    for behaviour, words in (("faithful", "Connected"), ("relay", "isn’t paired")):
        stand_in.behave(behaviour)
        for page in ("popup.html", "options.html"):
            tab = visit(page)
            tab.page.emulate_media(color_scheme=scheme)
            tab.expect_text(words)
            tab.js("() => document.querySelector('details')?.setAttribute('open', '')")
            assert axe_findings(tab) == []


def test_a_draft_is_announced_reworded_and_posted_without_a_mouse(visit, companion):
    suggestion = first_suggestion(companion.call("check", text=HELD), ADDRESS)
    tab = visit(X)
    tab.write(HELD)
    tab.mark(ADDRESS)

    def announced():
        return tab.ui("(root) => root.querySelector('[role=status]').textContent")

    wait_for(announced, lambda text: "gives away" in text and "Alt+Shift+K" in text)
    tab.press("Alt+Shift+k")
    wait_for(tab.focused, lambda label: label and suggestion["label"] in label)
    tab.tab_to("Close")
    tab.tab_to(suggestion["label"])
    tab.press("Enter")
    wait_for(announced, lambda text: "Reworded" in text)
    tab.press("Control+Enter")
    tab.expect_submitted(edited(HELD, suggestion["edits"]))

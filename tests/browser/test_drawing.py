"""Underlines stay on their words, and the overlay leaves the page and the editor alone."""

import io

import pytest
from PIL import Image

from .cases import ADDRESS, BLUESKY, FORUM, HELD, OLD_REDDIT, REDDIT, REVEALING, X, chromium_only
from .harness.tab import FIELD
from .harness.waiting import wait_for, wait_until_equal

WORDS_BOX = """([selector, words]) => {
    const walker = document.createTreeWalker(deep(selector), NodeFilter.SHOW_TEXT);
    while (!walker.nextNode().data.includes(words));
    const range = new Range(), start = walker.currentNode.data.indexOf(words);
    range.setStart(walker.currentNode, start);
    range.setEnd(walker.currentNode, start + words.length);
    return range.getBoundingClientRect().toJSON(); }"""


def is_on_its_words(tab, words):
    mark, box = tab.mark(words), tab.js(WORDS_BOX, [FIELD, words])
    return all(abs(mark[side] - box[side]) < 1 for side in ("left", "right", "top"))


def words_under_mark(tab, words):
    """What the browser itself finds under a textarea's mark."""
    mark = tab.mark(words)
    middle = mark["top"] + mark["height"] / 2
    at = "([x, y]) => document.caretPositionFromPoint(x, y).offset"
    start, end = (tab.js(at, [mark[side], middle]) for side in ("left", "right"))
    return tab.draft()[start:end]


@chromium_only
def test_underlines_are_stronger_where_attention_is_higher(visit, companion):
    findings = companion.call("check", text=REVEALING)["findings"]
    weights = {span["text"]: span["weight"] for finding in findings for span in finding["spans"]}
    tab = visit(X)
    tab.write(REVEALING)
    tab.mark("Denver")
    read = """(root) => [...root.querySelectorAll(".mark")].map((mark) => {
        const style = getComputedStyle(mark);
        const tint = parseFloat(style.backgroundColor.split("/")[1]);
        return [mark.dataset.words, parseFloat(style.borderBottomWidth), tint];
    })"""
    drawn = sorted((weights[words], thickness, tint) for words, thickness, tint in tab.ui(read))
    assert [thickness for _, thickness, _ in drawn] == sorted(thickness for _, thickness, _ in drawn)
    assert drawn[0][2] < drawn[-1][2]


def test_an_underline_follows_its_words_before_the_next_report(visit, stand_in):
    tab = visit(REDDIT)
    tab.write(HELD)
    assert is_on_its_words(tab, ADDRESS)
    stand_in.flowing.clear()
    tab.press("Control+Home")
    tab.type("Please ")
    tab.expect_draft(f"Please {HELD}")
    wait_for(lambda: is_on_its_words(tab, ADDRESS))


@pytest.mark.parametrize("url", [X, REDDIT, BLUESKY])
@chromium_only
def test_the_editors_dom_is_the_same_checked_paused_or_without_the_extension(visit, companion, url):
    # Draft.js makes up new keys on each load.
    markup = """(selector) => deep(selector).innerHTML.replace(/data-(offset-key|editor)="[^"]*"/g, "")"""
    seen = []
    for state in ("checked", "paused", "absent"):
        companion.call("settings", set={"paused_until": "2999-01-01T00:00:00Z" if state == "paused" else None})
        tab = visit(url.replace("https://", "https://without.") if state == "absent" else url)
        tab.click(FIELD)
        tab.type("@sam I live in Leeds")
        if state == "checked":
            tab.open_mark("Leeds")
        tab.expect_draft("@sam I live in Leeds")
        seen.append(tab.js(markup, FIELD))
    assert seen[0] == seen[1] == seen[2]


@chromium_only
def test_nothing_is_held_or_moved_while_an_input_method_composes(visit, companion, stand_in):
    companion.call("settings", set={"private_messages": True, "watchlist": ["東京"]})
    tab = visit("https://www.reddit.com/chat")
    stand_in.flowing.clear()
    tab.write(f"{HELD} ")
    wait_for(lambda: [check for check in stand_in.checks() if check["text"] == f"{HELD} "])
    tab.cdp.send("Input.imeSetComposition", {"text": "とうきょう", "selectionStart": 5, "selectionEnd": 5})
    stand_in.flowing.set()
    tab.mark(ADDRESS)
    tab.js("() => deep('textarea').addEventListener('keydown', () => { window.siteGotKey = true })")
    tab.cdp.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229})
    assert tab.js("() => window.siteGotKey && deep('textarea').matches(':focus')")
    assert tab.part(".card") is None
    tab.paste("東京")
    tab.mark("東京")
    tab.expect_draft(f"{HELD} 東京")
    assert not [check for check in stand_in.checks() if "とうきょう" in check["text"]]


def test_opening_and_closing_a_card_keeps_the_scroll_and_the_caret(visit):
    tab = visit(f"{REDDIT}?long")
    tab.write(HELD)
    tab.js("() => scrollBy(0, 200)")
    for _ in range(4):
        tab.press("ArrowLeft")
    wait_for(lambda: is_on_its_words(tab, ADDRESS))
    scrolled = tab.js("() => scrollY")
    assert scrolled > 1000
    for opening in ("Alt+Shift+k", "Control+Enter"):
        tab.press(opening)
        tab.expect_part(".card", ADDRESS)
        tab.press("Escape")
        tab.expect_gone(".card")
        assert tab.js("() => scrollY") == scrolled
    tab.type("fair ")
    tab.expect_draft(HELD.replace("copy", "fair copy"))


def test_a_textareas_mark_follows_scrolling_resizing_and_larger_text(visit):
    tab = visit(OLD_REDDIT)
    lines = "Another plain line that is long enough to wrap in a narrow box.\n" * 39
    tab.js("(lines) => { deep('textarea').value = lines }", lines)
    tab.click("textarea")
    tab.press("Control+End")
    tab.type(HELD)
    for change in ("", "box.style.width = '320px'", "box.style.fontSize = '125%'"):
        tab.js(f"() => {{ const box = deep('textarea'); {change}; box.scrollTop = box.scrollHeight }}")
        wait_until_equal(lambda: words_under_mark(tab, ADDRESS), ADDRESS)
    tab.js("() => { deep('textarea').scrollTop = 0 }")
    wait_until_equal(tab.marks, [])


@chromium_only
def test_a_textareas_mark_follows_the_browsers_zoom(visit, browser):
    tab = visit(OLD_REDDIT)
    tab.write("A plain line.\n" * 39 + HELD)
    zoom = """async (factor) => {
        const [tab] = await chrome.tabs.query({ url: "*://old.reddit.com/*" });
        await chrome.tabs.setZoom(tab.id, factor); }"""
    width = tab.js("() => innerWidth")
    browser.options.js(zoom, 1.25)
    try:
        wait_until_equal(lambda: tab.js("() => innerWidth"), width / 1.25)
        tab.js("() => { deep('textarea').scrollIntoView(); deep('textarea').scrollTop = 9999 }")
        wait_until_equal(lambda: words_under_mark(tab, ADDRESS), ADDRESS)
    finally:
        browser.options.js(zoom, 0)


def test_an_underline_shows_whole_in_a_tight_editor(visit):
    tab = visit(FORUM)
    tab.write("I live in York", "#tight")
    mark = tab.mark("York")
    image = Image.open(io.BytesIO(tab.screenshot())).convert("RGB")
    row = int(mark["bottom"] - mark["thickness"] / 2)
    pixels = [image.getpixel((x, row)) for x in range(int(mark["left"]) + 2, int(mark["right"]) - 2)]
    assert row >= tab.js("() => deep('#tight').getBoundingClientRect().bottom") - 1
    assert pixels and all(red > 150 and green < 110 for red, green, _ in pixels)


@chromium_only
def test_marks_do_not_show_through_what_covers_the_editor(visit):
    tab = visit(X)
    tab.write(HELD)
    tab.mark(ADDRESS)
    tab.js("() => document.body.append(Object.assign(document.createElement('div'), { className: 'mask' }))")
    wait_until_equal(tab.marks, [])
    tab.expect_gone(".chip")
    tab.js("() => document.querySelector('.mask').remove()")
    tab.mark(ADDRESS)


@pytest.mark.parametrize("kind", ["same-origin", "blank", "written"])
def test_a_composer_in_a_frame_is_guarded_once(visit, kind):
    tab = visit(OLD_REDDIT)
    add = """async (kind) => {
        const frame = Object.assign(document.createElement("iframe"), { width: 900, height: 700 });
        const form = document.getElementById("draft").outerHTML;
        if (kind === "same-origin") frame.src = location.href;
        const loaded = new Promise((resolve) => frame.onload = resolve);
        document.body.replaceChildren(frame);
        await loaded;
        const inner = frame.contentDocument;
        if (kind === "written") { inner.write(form); inner.close(); }
        if (kind === "blank") inner.body.innerHTML = form;
        inner.getElementById("draft").addEventListener("submit", (event) => {
            event.preventDefault();
            window.submitted.push(inner.querySelector("textarea").value);
        }, true);
        inner.querySelector("textarea").focus(); }"""
    tab.js(add, kind)
    tab.frame = 0
    tab.type(HELD)
    tab.mark(ADDRESS)
    tab.press("Tab")
    tab.press("Enter")
    tab.expect_part("dialog", "Post anyway")
    assert tab.submitted() == []
    assert tab.js("() => frames[0].document.querySelectorAll('[data-reticent]').length") == 1
    tab.tab_to("Post anyway")
    tab.press("Enter")
    tab.expect_submitted(HELD)


@chromium_only
def test_thousands_of_comments_and_many_tab_switches_add_no_work(visit):
    tab = visit(REDDIT)
    worlds = []
    tab.cdp.on("Runtime.executionContextCreated", lambda event: worlds.append(event["context"]))
    tab.cdp.send("Runtime.enable")
    tab.write(HELD)
    tab.mark(ADDRESS)
    ours = next(world["id"] for world in worlds if world["name"] == "Reticent")

    def observers():
        prototype = tab.cdp.send("Runtime.evaluate", {"expression": "MutationObserver.prototype", "contextId": ours})
        query = {"prototypeObjectId": prototype["result"]["objectId"]}
        return tab.cdp.send("Runtime.queryObjects", query)["objects"]["description"]

    before = observers()
    tab.cdp.send("Profiler.enable")
    tab.cdp.send("Profiler.startPreciseCoverage", {"callCount": True})
    storm = """async () => { for (let count = 1; count <= 5000; count++) {
        document.getElementById("more").appendChild(document.createElement("p")).append("A comment");
        await null; } }"""
    tab.js(storm)
    scripts = tab.cdp.send("Profiler.takePreciseCoverage")["result"]
    functions = [
        function for script in scripts if script["url"].endswith("content.js") for function in script["functions"]
    ]
    assert max((function["ranges"][0]["count"] for function in functions), default=0) < 1000

    switch = """() => { for (let count = 0; count < 100; count++) {
        deep("[contenteditable]").blur();
        for (const type of ["blur", "focus"]) {
            dispatchEvent(new Event(type));
            document.dispatchEvent(new Event("visibilitychange"));
        }
        deep("[contenteditable]").focus(); } }"""
    tab.js(switch)
    tab.press("Control+End")
    tab.type(" now")
    tab.expect_draft(f"{HELD} now")
    assert observers() == before != "Array(0)"


@pytest.mark.parametrize(
    "innocent",
    [
        "CONSTRUCTION on the A1 again. Public policy aside, vitamin B12 helps.",
        "build 7c1e22aa-90bd-4e11-8202-5550143abc09 failed",
    ],
)
@chromium_only
def test_codes_and_ids_are_not_taken_for_contact_details(visit, companion, innocent):
    contact = next(aspect["name"] for aspect in companion.call("aspects")["aspects"] if aspect["id"] == "contact")
    tab = visit(OLD_REDDIT)
    tab.write(f"{innocent}\nring me on 202-555-0143")
    tab.mark("202-555-0143")
    tab.post()
    tab.expect_part("dialog")
    quoted = """(root, name) => [...root.querySelectorAll(".finding")]
        .filter((row) => row.querySelector("h3").textContent.startsWith(name))
        .flatMap((row) => [...row.querySelectorAll("q")].map((words) => words.textContent))"""
    assert tab.ui(quoted, contact) == ["202-555-0143"]


@chromium_only
def test_a_page_cannot_look_into_the_overlay(visit):
    tab = visit(X)
    tab.write(HELD)
    tab.open_mark(ADDRESS)
    assert tab.js("() => { const host = deep('[data-reticent]'); return [host.shadowRoot, host.textContent] }") == [
        None,
        "",
    ]

"""Times the extension in Chromium, on the replicas, beside the same pages without it.

python benchmarks/browser.py [EDITOR ...]
"""

import os
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.browser.cases import ADDRESS, BLUESKY, HARMLESS, HELD, OLD_REDDIT, REDDIT, X
from tests.browser.harness.chromium import Chromium, ChromiumTab
from tests.browser.harness.session import paired_chromium
from tests.browser.harness.tab import FIELD

T = TypeVar("T")

EDITORS = {"Draft.js": X, "Lexical": REDDIT, "ProseMirror": BLUESKY, "textarea": OLD_REDDIT}
ROUNDS = 9
KEY_GAP_MS = 80
TYPED = "and that is about all there is to say about it for the moment "
PLAIN = "The committee met again to go over item {0}, and the vote on it was put off until the figures come in. "

WATCH_FOR_MARK = """(root, words) => {
    let typedAt;
    addEventListener("keydown", (event) => { typedAt = event.timeStamp }, true);
    window.latency = new Promise((resolve) => new MutationObserver((_, observer) => {
        if (!root.querySelector(`[data-words="${words}"]`)) return;
        observer.disconnect();
        requestAnimationFrame(() => resolve(performance.now() - typedAt));
    }).observe(root, { childList: true, subtree: true })); }"""
WATCH_FOR_POST = """() => {
    let clickedAt;
    addEventListener("pointerup", (event) => { clickedAt = event.timeStamp }, true);
    window.latency = new Promise((resolve) => { submitted.push = () => resolve(performance.now() - clickedAt) }); }"""


def paragraphs(length: int) -> list[str]:
    """A draft of about this length, with something to underline in every paragraph."""
    lines: list[str] = []
    while sum(map(len, lines)) < length:
        sentences = [PLAIN.format(f"{len(lines)}.{index}") for index in range(1 if length < 1000 else 4)]
        lines.append("".join(sentences) + f"{HELD.capitalize()}.")
    return lines


def open_draft(browser: Chromium, url: str, lines: list[str], extension: bool = True) -> ChromiumTab:
    tab = browser.new_tab()
    tab.goto(url if extension else url.replace("https://", "https://without."))
    tab.click(FIELD)
    for line in lines:
        tab.paste(line)
        tab.press("Enter")
    if lines and extension:
        tab.mark(ADDRESS)
    time.sleep(1)
    return tab


def underline_ms(tab: ChromiumTab) -> float:
    """From the last keystroke to the frame that shows its underline. Each sentence is new to the companion."""
    times = []
    for index in range(ROUNDS):
        address = f"room{time.time_ns() % 9973}x{index}@example.org"
        tab.ui(WATCH_FOR_MARK, address)
        tab.paste(f" Or write to {address[:-4]}")
        tab.page.keyboard.type(address[-4:], delay=KEY_GAP_MS)
        times.append(tab.js("() => window.latency"))
    return statistics.median(times)


def keystroke_ms(tab: ChromiumTab) -> tuple[float, float]:
    """Main-thread processor time per keystroke: in all, and in scripts. The checks made meanwhile are included."""

    def spent() -> tuple[float, float]:
        metrics = {metric["name"]: metric["value"] for metric in tab.cdp.send("Performance.getMetrics")["metrics"]}
        return metrics["TaskDuration"], metrics["ScriptDuration"]

    tab.cdp.send("Performance.enable", {"timeDomain": "threadTicks"})
    samples = []
    for _ in range(3):
        before = spent()
        tab.page.keyboard.type(TYPED, delay=KEY_GAP_MS)
        samples.append([(end - start) * 1000 / len(TYPED) for start, end in zip(before, spent(), strict=True)])
    whole, scripts = map(statistics.median, zip(*samples, strict=True))
    return whole, scripts


def post_ms(tab: ChromiumTab) -> float:
    """From the release of the mouse on Post to the site's taking a clear draft that has been checked."""
    times = []
    for _ in range(ROUNDS):
        tab.write(HARMLESS)
        time.sleep(0.6)
        tab.js(WATCH_FOR_POST)
        tab.post()
        times.append(tab.js("() => window.latency"))
    return statistics.median(times)


def measure(browser: Chromium, url: str) -> list[str]:
    def on_draft(measurement: Callable[[ChromiumTab], T], length: int, extension: bool = True) -> T:
        tab = open_draft(browser, url, paragraphs(length), extension)
        try:
            return measurement(tab)
        finally:
            tab.close()

    (whole, scripts), (bare, bare_scripts) = (on_draft(keystroke_ms, 10_000, on) for on in (True, False))
    return [
        f"{on_draft(underline_ms, 280):.0f}",
        f"{on_draft(underline_ms, 10_000):.0f}",
        f"{whole - bare:.2f} ({whole:.2f} - {bare:.2f})",
        f"{scripts - bare_scripts:.2f}",
        f"{on_draft(post_ms, 0):.1f} / {on_draft(post_ms, 0, extension=False):.1f}",
    ]


def main() -> None:
    print(
        f"Medians in ms, on {os.cpu_count()} cores. Targets: underline 250, added per key 2, no added wait on Post.\n"
    )
    print("| editor | underline, 280 chars | 10,000 chars | added per key | of it, script | Post with / without |")
    print("|---|---|---|---|---|---|")
    with paired_chromium() as browser:
        for name in sys.argv[1:] or EDITORS:
            print(f"| {' | '.join([name, *measure(browser, EDITORS[name])])} |", flush=True)


if __name__ == "__main__":
    main()

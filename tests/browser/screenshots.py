"""Takes the pictures in docs/images from the running product: python -m tests.browser.screenshots"""

from .cases import REDDIT, REVEALING, X
from .harness.chromium import Chromium, ChromiumTab
from .harness.paths import ROOT
from .harness.session import paired_chromium
from .harness.waiting import wait_for

IMAGES = ROOT / "docs" / "images"


def save(tab: ChromiumTab, name: str) -> None:
    """Saves the page's column down to the foot of the card."""
    tab.page.mouse.move(0, 0)
    bottom = tab.ui("(root) => root.querySelector('.card').getBoundingClientRect().bottom")
    tab.page.screenshot(path=IMAGES / name, clip={"x": 199, "y": 0, "width": 602, "height": bottom + 24})


def take_all(browser: Chromium) -> None:
    held = browser.new_tab()
    held.goto(X)
    held.write(REVEALING)
    held.mark("Denver")
    held.post()
    held.expect_part("dialog", "Post anyway")
    save(held, "card.png")

    popup = browser.new_tab()
    popup.goto(f"{browser.origin}/popup.html")
    held.page.bring_to_front()
    popup.page.reload()
    popup.expect_text("Post is guarded")
    popup.page.locator("body").screenshot(path=IMAGES / "popup.png")

    dark = browser.new_tab()
    dark.goto(f"{REDDIT}?dark")
    dark.write("My wife and I live in Denver and I have type 1 diabetes")
    wait_for(lambda: len(dark.marks()) > 1)
    dark.open_mark("Denver")
    save(dark, "rewording-dark.png")


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with paired_chromium(scale=2) as chromium:
        take_all(chromium)

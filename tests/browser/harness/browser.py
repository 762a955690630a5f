"""A browser with the extension installed."""

from abc import ABC, abstractmethod
from typing import Self

from .companion import Companion
from .tab import Tab
from .waiting import wait_for


class Browser(ABC):
    #: Where the extension's own pages are.
    origin: str
    #: The options page, kept open for reaching the extension's APIs.
    options: Tab

    @abstractmethod
    def new_tab(self) -> Tab: ...

    @abstractmethod
    def allow(self, pattern: str) -> None:
        """Says yes in advance to the browser's own permission prompt, which a test cannot click."""

    @abstractmethod
    def quit(self) -> None: ...

    def open(self, url: str) -> Tab:
        tab = self.new_tab()
        tab.goto(url)
        return tab

    def open_options(self) -> Tab:
        return self.open(f"{self.origin}/options.html")

    def use_port(self, port: int) -> None:
        self.options.js("(port) => chrome.storage.local.set({ port })", port)

    def pair(self, companion: Companion) -> None:
        """Pairs as a person would: reads the code on the options page, and approves it on the companion's."""
        self.use_port(companion.port)
        self.options.press_button("Pair this browser")
        code = wait_for(lambda: self.options.js("() => document.querySelector('.code')?.textContent"))
        approval = self.open(companion.approval_link(code))
        approval.expect_text(code)
        approval.press_button("Approve")
        self.options.expect_text("Connected")
        approval.close()

    def turn_on(self, host: str) -> None:
        pattern = f"*://{host}/*"
        self.allow(pattern)
        # A request needs a real click.
        self.options.js(
            """(pattern) => {
                document.querySelector("h1").onclick = () => chrome.permissions.request({ origins: [pattern] }); }""",
            pattern,
        )
        self.options.click("h1")
        registered = (
            "async () => (await chrome.scripting.getRegisteredContentScripts()).flatMap((each) => each.matches)"
        )
        wait_for(lambda: self.options.js(registered), lambda matches: pattern in matches, "the site to be turned on")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *args: object) -> None:
        self.quit()

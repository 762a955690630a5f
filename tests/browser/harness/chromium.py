"""Chromium, through Playwright."""

from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

from .browser import Browser
from .paths import BUNDLES, program
from .tab import Tab
from .waiting import wait_for


class ChromiumTab(Tab):
    def __init__(self, page: Page) -> None:
        self.page = page
        self.cdp = page.context.new_cdp_session(page)

    def goto(self, url: str) -> None:
        self.page.goto(url)

    def js(self, function: str, argument: object = None) -> Any:
        return self.page.evaluate(function, argument)

    def ui(self, function: str, argument: object = None) -> Any:
        window = "window" if self.frame is None else f"frames[{self.frame}]"
        find = {"expression": f"{window}.document.querySelector('[data-reticent]')"}
        host = self.cdp.send("Runtime.evaluate", find)["result"].get("objectId")
        if not host:
            return None
        node = self.cdp.send("DOM.describeNode", {"objectId": host, "pierce": True})["node"]
        root = self.cdp.send("DOM.resolveNode", {"backendNodeId": node["shadowRoots"][0]["backendNodeId"]})["object"]
        answer = self.cdp.send(
            "Runtime.callFunctionOn",
            {
                "objectId": root["objectId"],
                "functionDeclaration": f"function (argument) {{ return ({function})(this, argument); }}",
                "arguments": [{"value": argument}],
                "returnByValue": True,
                "awaitPromise": True,
            },
        )
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def click_at(self, x: float, y: float) -> None:
        self.page.mouse.click(x, y)

    def type(self, text: str) -> None:
        self.page.keyboard.type(text)

    def paste(self, text: str) -> None:
        self.page.keyboard.insert_text(text)

    def press(self, keys: str) -> None:
        self.page.keyboard.press(keys)

    def screenshot(self) -> bytes:
        return self.page.screenshot(caret="initial")

    def close(self) -> None:
        self.page.close()


class Chromium(Browser):
    def __init__(self, profile: Path, proxy_port: int, direct_ports: list[int], scale: float = 1) -> None:
        bundle = BUNDLES / "chromium"
        direct = ";".join(f"127.0.0.1:{port}" for port in direct_ports)
        self._playwright = sync_playwright().start()
        self.context = self._playwright.chromium.launch_persistent_context(
            profile,
            executable_path=program("chromium", "chromium-browser"),
            headless=True,
            viewport={"width": 1000, "height": 800},
            device_scale_factor=scale,
            ignore_default_args=["--disable-extensions", "--hide-scrollbars"],
            args=[
                f"--load-extension={bundle}",
                f"--disable-extensions-except={bundle}",
                f"--proxy-server=127.0.0.1:{proxy_port}",
                f"--proxy-bypass-list=<-loopback>;{direct}",
                "--ignore-certificate-errors",
                "--disable-gpu",
            ],
        )
        welcome = wait_for(self._find_options, what="the page that opens on installing")
        assert welcome
        self.options = ChromiumTab(welcome)
        self.origin = welcome.url.removesuffix("/options.html")

    def _find_options(self) -> Page | None:
        # Playwright learns of new pages only while it is being called.
        self.context.cookies()
        return next((page for page in self.context.pages if page.url.endswith("/options.html")), None)

    def new_tab(self) -> ChromiumTab:
        return ChromiumTab(self.context.new_page())

    def manage(self, function: str, argument: object = None) -> None:
        """Does what a person can do on chrome://extensions. The function gets the extension's id and the argument."""
        tab = self.open("chrome://extensions")
        tab.js(f"([id, argument]) => ({function})(id, argument)", [self.origin.split("//")[1], argument])
        tab.close()

    def allow(self, pattern: str) -> None:
        self.manage("(id, pattern) => chrome.developerPrivate.addHostPermission(id, pattern)", pattern)

    def quit(self) -> None:
        self.context.close()
        self._playwright.stop()

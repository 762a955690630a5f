"""Firefox, through Marionette."""

import json
import subprocess
import uuid
from pathlib import Path
from typing import Any

from marionette_driver.addons import Addons
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from .browser import Browser
from .companion import free_port
from .paths import BUNDLES, program
from .tab import Tab

KEYS = {
    "Alt": Keys.ALT,
    "ArrowLeft": Keys.ARROW_LEFT,
    "Backspace": Keys.BACK_SPACE,
    "Control": Keys.CONTROL,
    "End": Keys.END,
    "Enter": Keys.RETURN,
    "Escape": Keys.ESCAPE,
    "Home": Keys.HOME,
    "Shift": Keys.SHIFT,
    "Space": " ",
    "Tab": Keys.TAB,
    "\n": Keys.RETURN,
}


class FirefoxTab(Tab):
    def __init__(self, firefox: "Firefox", handle: str) -> None:
        self._firefox = firefox
        self._handle = handle

    @property
    def _driver(self) -> Marionette:
        driver = self._firefox.driver
        if self._firefox.current != self._handle:
            driver.switch_to_window(self._handle)
            self._firefox.current = self._handle
        return driver

    def _call(self, function: str, *arguments: object) -> Any:
        return self._driver.execute_script(f"return ({function})(...arguments)", arguments, sandbox=None)

    def goto(self, url: str) -> None:
        self._driver.navigate(url)

    def js(self, function: str, argument: object = None) -> Any:
        return self._call(function, argument)

    def ui(self, function: str, argument: object = None) -> Any:
        try:
            if self.frame is not None:
                self._driver.switch_to_frame(self.frame)
            host = self._call("() => document.querySelector('[data-reticent]')")
            return self._call(function, host.shadow_root, argument) if host else None
        finally:
            if self.frame is not None:
                self._driver.switch_to_frame()

    def click_at(self, x: float, y: float) -> None:
        mouse = self._driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(round(x), round(y), duration=0).click().perform()

    def type(self, text: str) -> None:
        self._driver.actions.sequence("key", "keyboard").send_keys([KEYS.get(key, key) for key in text]).perform()

    def press(self, keys: str) -> None:
        codes = [KEYS.get(key, key) for key in keys.split("+")]
        keyboard = self._driver.actions.sequence("key", "keyboard")
        for code in codes:
            keyboard.key_down(code)
        for code in reversed(codes):
            keyboard.key_up(code)
        keyboard.perform()

    def screenshot(self) -> bytes:
        return self._driver.screenshot(format="binary", full=False)

    def close(self) -> None:
        self._driver.close()
        self._firefox.options.js("() => null")


class Firefox(Browser):
    def __init__(self, profile: Path, proxy_port: int, direct_ports: list[int]) -> None:
        bundle = BUNDLES / "firefox"
        addon_id = json.loads((bundle / "manifest.json").read_text())["browser_specific_settings"]["gecko"]["id"]
        host, port = str(uuid.uuid4()), free_port()
        preferences = {
            "marionette.port": port,
            "extensions.webextensions.uuids": json.dumps({addon_id: host}),
            "extensions.webextOptionalPermissionPrompts": False,
            "network.proxy.type": 1,
            "network.proxy.http": "127.0.0.1",
            "network.proxy.http_port": proxy_port,
            "network.proxy.ssl": "127.0.0.1",
            "network.proxy.ssl_port": proxy_port,
            "network.proxy.allow_hijacking_localhost": True,
            "network.proxy.failover_direct": False,
            "network.proxy.no_proxies_on": ",".join(f"127.0.0.1:{port}" for port in direct_ports),
        }
        lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in preferences.items())
        (profile / "user.js").write_text("".join(lines))
        flags = ["--headless", "--marionette", "--remote-allow-system-access", "--no-remote", "--profile", str(profile)]
        self._process = subprocess.Popen(
            [program("firefox-esr", "firefox"), *flags], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        try:
            self.driver = Marionette("127.0.0.1", port=port)
            self.driver.raise_for_port(timeout=120)
            self.driver.start_session({"acceptInsecureCerts": True})
            self.driver.set_window_rect(width=1000, height=900)
            Addons(self.driver).install(str(bundle), temp=True)
            self.current = ""
            self.origin = f"moz-extension://{host}"
            self.options = self.open_options()
        except BaseException:
            self.quit()
            raise

    def new_tab(self) -> FirefoxTab:
        return FirefoxTab(self, self.driver.open(type="tab", focus=True)["handle"])

    def allow(self, pattern: str) -> None:
        """The profile has the prompt switched off."""

    def quit(self) -> None:
        self._process.terminate()
        self._process.wait()

"""Finds the browsers on this computer that can run the extension."""

import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Family = Literal["chromium", "firefox"]


@dataclass(frozen=True)
class Browser:
    name: str
    family: Family
    extensions_page: str
    linux: tuple[str, ...]  # commands, and last the Flatpak id, which Flatpak exports as a command
    mac: str
    windows: str

    def command(self) -> list[str] | None:
        """What starts it, if it is installed."""
        if sys.platform == "win32":
            roots = filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")))
            return next(([str(path)] for root in roots if (path := Path(root, self.windows)).is_file()), None)
        if sys.platform == "darwin":
            apps = (folder / "Applications" / f"{self.mac}.app" for folder in (Path("/"), Path.home()))
            return next((["open", "-a", str(app)] for app in apps if app.is_dir()), None)
        flatpaks = (f"{root}/flatpak/exports/bin" for root in ("/var/lib", Path.home() / ".local" / "share"))
        folders = os.pathsep.join([*os.get_exec_path(), "/snap/bin", *flatpaks])
        return next(([found] for name in self.linux if (found := shutil.which(name, path=folders))), None)


KNOWN = (
    Browser(
        "Chrome",
        "chromium",
        "chrome://extensions",
        ("google-chrome", "google-chrome-stable", "com.google.Chrome"),
        "Google Chrome",
        r"Google\Chrome\Application\chrome.exe",
    ),
    Browser(
        "Chromium",
        "chromium",
        "chrome://extensions",
        ("chromium", "chromium-browser", "org.chromium.Chromium"),
        "Chromium",
        r"Chromium\Application\chrome.exe",
    ),
    Browser(
        "Edge",
        "chromium",
        "edge://extensions",
        ("microsoft-edge", "microsoft-edge-stable", "com.microsoft.Edge"),
        "Microsoft Edge",
        r"Microsoft\Edge\Application\msedge.exe",
    ),
    Browser(
        "Brave",
        "chromium",
        "brave://extensions",
        ("brave-browser", "brave", "com.brave.Browser"),
        "Brave Browser",
        r"BraveSoftware\Brave-Browser\Application\brave.exe",
    ),
    Browser(
        "Vivaldi",
        "chromium",
        "vivaldi://extensions",
        ("vivaldi", "vivaldi-stable", "com.vivaldi.Vivaldi"),
        "Vivaldi",
        r"Vivaldi\Application\vivaldi.exe",
    ),
    Browser(
        "Firefox",
        "firefox",
        "about:debugging#/runtime/this-firefox",
        ("firefox", "firefox-esr", "org.mozilla.firefox"),
        "Firefox",
        r"Mozilla Firefox\firefox.exe",
    ),
)


def installed() -> list[Browser]:
    return [browser for browser in KNOWN if browser.command()]

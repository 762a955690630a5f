"""The checks behind `reticent doctor`. Each fault comes with its fix."""

import http.client
import os
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from reticent.analysis.pipeline import warm_up
from reticent.desktop import browsers, extension
from reticent.desktop.autostart import autostart
from reticent.desktop.instance import Instance, post
from reticent.errors import ReticentError
from reticent.server import listener
from reticent.store.folder import set_aside
from reticent.store.pairings import Pairings
from reticent.store.settings import settings_document

START = "Start Reticent from your applications menu, or run `reticent`."


@dataclass(frozen=True)
class Verdict:
    """A `fault` keeps drafts from being checked, or puts data at risk. A `note` does neither."""

    level: Literal["ok", "note", "fault"]
    finding: str
    fix: str = ""


def check_models(home: Path) -> Verdict:
    warm_up()
    return Verdict("ok", "They load, and check a sample.")


def check_data(home: Path) -> Verdict:
    settings_document(home).read()
    if sys.platform != "win32":
        private = (path for name in ("settings.json", "pairings.json") if (path := home / name).exists())
        if exposed := next((path for path in private if path.stat().st_mode & 0o077), None):
            return Verdict("fault", f"Other users can read {exposed}.", "Make it yours alone, with `chmod 600`.")
    if not os.access(home, os.W_OK):
        return Verdict("fault", f"{home} cannot be written to.", "Check that the folder is yours.")
    if damaged := set_aside(home):
        return Verdict(
            "note",
            f"A damaged file was set aside as {damaged[-1]}.",
            "Look over your settings and pairings in the window, then delete that file.",
        )
    return Verdict("ok", str(home))


def _holder(port: int) -> Literal["nobody", "reticent", "stranger"]:
    try:
        listener.bind(port).close()
        return "nobody"
    except listener.PortError:
        pass
    try:
        return "reticent" if post(port, "/v1/hello", {}).get("app") == "reticent" else "stranger"
    except (OSError, ValueError, TypeError, http.client.HTTPException):
        return "stranger"


def check_port(home: Path) -> Verdict:
    ports = listener.PORTS
    usual = f"{ports[0]} to {ports[-1]}"
    if state := Instance(home).ask("state"):
        if state["port"] in ports:
            return Verdict("ok", f"Reticent is listening on port {state['port']}.")
        return Verdict(
            "note",
            f"Reticent is listening on port {state['port']}, but the extension looks on {usual}.",
            "Free one of those and restart Reticent, or enter the port under Advanced in the extension's settings.",
        )
    holders = {port: _holder(port) for port in ports}
    if port := next((port for port, holder in holders.items() if holder == "reticent"), None):
        return Verdict("ok", f"A Reticent server without a tray, or another user's, is listening on port {port}.")
    if "nobody" not in holders.values():
        return Verdict("fault", f"Other programs hold all of ports {usual}.", f"Close one of them. {START}")
    return Verdict("fault", "Reticent is not running, so drafts are not checked.", START)


def check_pairings(home: Path) -> Verdict:
    pairings = Pairings(home).all()
    if not any(pairing.kind == "browser" for pairing in pairings):
        fix = "Press Reticent's toolbar button in the browser, choose Pair this browser, and approve the code."
        return Verdict("fault", "No browser is paired.", fix)
    return Verdict("ok", ", ".join(f"{pairing.name} ({pairing.kind})" for pairing in pairings))


def check_browsers(home: Path) -> Verdict:
    if found := browsers.installed():
        return Verdict("ok", ", ".join(browser.name for browser in found))
    names = ", ".join(browser.name for browser in browsers.KNOWN)
    return Verdict("note", "No supported browser was found in the usual places.", f"Install one of: {names}.")


def check_extension(home: Path) -> Verdict:
    if extension.is_current(home):
        return Verdict("ok", f"Version {extension.bundled_version()} is in {extension.folder(home)}.")
    return Verdict(
        "note",
        f"The copy in {extension.folder(home)} is missing or out of date.",
        "Restart Reticent to renew it, then restart the browser.",
    )


def check_autostart(home: Path) -> Verdict:
    entry = autostart(home)
    fix = "Turn on Start at login in the tray menu, or in the window's Settings."
    return {
        "on": Verdict("ok", f"On, in {entry.place}."),
        "off": Verdict("note", "Off, so drafts are not checked until you start Reticent.", fix),
        "elsewhere": Verdict("note", f"{entry.place} starts another copy of Reticent, or one that has moved.", fix),
    }[entry.state()]


CHECKS: dict[str, Callable[[Path], Verdict]] = {
    "Models": check_models,
    "Data": check_data,
    "Port": check_port,
    "Pairings": check_pairings,
    "Browsers": check_browsers,
    "Extension": check_extension,
    "Start at login": check_autostart,
}


def examine(home: Path) -> Iterator[tuple[str, Verdict]]:
    for name, check in CHECKS.items():
        try:
            yield name, check(home)
        except ReticentError as error:
            yield name, Verdict("fault", str(error))
        except OSError as error:
            yield name, Verdict("fault", f"Cannot read {error.filename}: {error.strerror}.", "Check that it is yours.")

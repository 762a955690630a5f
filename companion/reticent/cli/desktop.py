"""Bare `reticent`, which is the desktop companion, and the commands that talk to a running one."""

import os
import sys
import threading
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from reticent.cli.serve import TerminalApprover, owns_terminal
from reticent.errors import ReticentError

if TYPE_CHECKING:
    from reticent.desktop.state import Desktop
    from reticent.server.approvals import PairingRequest


def _say(line: str) -> None:
    """The companion outlives whatever was reading its output."""
    with suppress(OSError):
        click.echo(line)


def _greet(desktop: "Desktop", window: bool | None) -> None:
    from reticent.desktop.system import has_display

    _say(f"Reticent is listening on {desktop.companion.url}")
    if not has_display():
        _say(f"There is no screen for the window. Open this link, which works once: {desktop.tickets.issue().link}")
    elif window or (window is None and desktop.is_first_run()):
        desktop.window.show()


def _hear_pairings(desktop: "Desktop") -> None:
    """A request opens the window. Links hold the page key, so they are printed only where there is no screen."""
    from reticent.desktop.system import has_display

    interactive = owns_terminal()
    terminal = TerminalApprover(desktop.companion, interactive)

    def announce(request: "PairingRequest") -> None:
        if has_display():
            desktop.window.show()
        else:
            with suppress(OSError):
                terminal.announce(request)

    desktop.companion.approvals.announce = announce
    if interactive and not has_display():
        threading.Thread(target=terminal.listen, daemon=True).start()


def _start(port: int | None, window: bool | None) -> None:
    from reticent.desktop.instance import Instance
    from reticent.store.home import home

    instance = Instance(home())
    while not instance.claim():
        if (answer := instance.ask("state" if window is False else "open")) is not None:
            _say("Reticent is already running." + (f" Open {answer['link']}" if "link" in answer else ""))
            return

    from reticent.desktop import app

    app.run(instance, home(), port, _hear_pairings, lambda desktop: _greet(desktop, window))
    # A tray that failed half-way leaves a thread of pystray's waiting for ever, which a normal exit would join.
    if any(not thread.daemon and thread is not threading.current_thread() for thread in threading.enumerate()):
        os._exit(0)


def start(port: int | None, window: bool | None) -> None:
    try:
        _start(port, window)
    except ReticentError as error:
        from reticent.desktop.system import FROZEN, alert, has_display

        if FROZEN and has_display() and not (sys.stdin and sys.stdin.isatty()):
            alert(str(error))
        raise


@click.command("quit")
def quit_() -> None:
    """Quit the running companion."""
    from reticent.desktop.instance import Instance
    from reticent.store.home import home

    click.echo("Reticent has quit." if Instance(home()).stop() else "Reticent is not running.")


@click.command()
def link() -> None:
    """Print a link that opens the window's pages in a browser, once."""
    from reticent.desktop.instance import Instance
    from reticent.store.home import home

    answer = Instance(home()).ask("link")
    if not answer:
        raise ReticentError("Reticent is not running. Start it with `reticent`.")
    click.echo(answer["link"])


@click.command("menu-entry", hidden=sys.platform != "linux")
@click.argument("change", type=click.Choice(["add", "remove"]))
def menu_entry(change: str) -> None:
    """On Linux, list this copy in the applications menu, or take it out."""
    from reticent.desktop.menu_entry import set_menu_entry

    if sys.platform != "linux":
        raise ReticentError("This is for Linux. On other systems the installer makes the menu entry.")
    click.echo(f"{'Added' if change == 'add' else 'Removed'} {set_menu_entry(change == 'add')}")

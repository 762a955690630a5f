"""`reticent serve`: the server alone, with pairing approved in the terminal or on a local page."""

import os
import sys
import threading
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from reticent.server.approvals import PairingRequest
    from reticent.server.companion import Companion

EXTENSION = Path(__file__).parent.parent / "extension" / "chromium"

port_option = click.option(
    "--port", type=click.IntRange(0, 65535), help="Default: the first free one from 47821 to 47825."
)


class TerminalApprover:
    """Shows each pairing request, and takes a typed answer when there is a terminal."""

    def __init__(self, companion: "Companion", interactive: bool) -> None:
        self._companion, self._interactive = companion, interactive

    def announce(self, request: "PairingRequest") -> None:
        link = f"{self._companion.url}/pair?key={self._companion.page_key}"
        click.echo(f"{request.name} asks to pair with the code {request.code}. Approve or deny it at {link}")
        if self._interactive:
            click.echo("Or answer here. Does the extension show the same code? [y/N]")

    def answer(self, line: str) -> None:
        """With several requests waiting "y" could approve the wrong one, so the code itself is needed."""
        waiting, typed = self._companion.approvals.waiting(), "".join(line.lower().split())
        named = [request for request in waiting if request.code == typed]
        if len(waiting) > 1 and not named:
            click.echo("Several requests are waiting. Type the code that your extension shows.")
        elif waiting:
            approve = bool(named) or typed in ("y", "yes")
            if self._companion.approvals.decide((named or waiting)[0].id, approve):
                click.echo("Paired." if approve else "Denied.")

    def listen(self) -> None:
        for line in sys.stdin:
            self.answer(line)


def owns_terminal() -> bool:
    """Reading the terminal from a background job would stop the whole process."""
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    if sys.platform == "win32":
        return True
    try:
        return os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp()
    except OSError:
        return False


@click.command()
@port_option
def serve(port: int | None) -> None:
    """Run the server alone."""
    from reticent.analysis.pipeline import warm_up
    from reticent.server.listener import Server
    from reticent.store.home import home

    server = Server(home(), port)
    companion, interactive = server.companion, owns_terminal()
    companion.settings.read()
    has_browser = any(pairing.kind == "browser" for pairing in companion.pairings.all())
    warm_up()
    approver = TerminalApprover(companion, interactive)
    companion.approvals.announce = approver.announce
    click.echo(f"Reticent is listening on {companion.url}")
    if not has_browser:
        click.echo(
            f"To add the extension: open chrome://extensions, turn on Developer mode, Load unpacked, {EXTENSION}"
        )
    if interactive:
        threading.Thread(target=approver.listen, daemon=True).start()
    server.run()

"""Starts the desktop companion: the server first, since drafts wait on it, then the window and the tray."""

import logging
import sys
import threading
from collections.abc import Callable
from pathlib import Path

import reticent
from reticent.analysis.pipeline import warm_up
from reticent.desktop import extension, main_loop, routes
from reticent.desktop.autostart import quiet_command
from reticent.desktop.instance import Instance
from reticent.desktop.logs import logging_to
from reticent.desktop.state import Desktop, Problem
from reticent.desktop.system import FROZEN, launch
from reticent.desktop.upgrade import ProgramWatch
from reticent.errors import ReticentError
from reticent.server.listener import PortError, Server

Hook = Callable[[Desktop], None]

log = logging.getLogger(__name__)


def assemble(home: Path, port: int | None) -> tuple[Server, Desktop]:
    """With all the usual ports taken it listens on another, so that the window can still say what is wrong."""
    fault = None
    try:
        server = Server(home, port)
    except PortError as error:
        if port is not None:
            raise
        server, fault = Server(home, 0), Problem(f"Browsers cannot reach Reticent. {error}")
    desktop = Desktop(server.companion)
    routes.attach(server.app, desktop)
    if fault:
        desktop.report(fault)
    return server, desktop


def run(instance: Instance, home: Path, port: int | None, on_start: Hook, on_ready: Hook) -> None:
    """Runs until Quit. The caller has claimed `instance`. `on_start` comes before the first request is answered."""
    program = ProgramWatch(Path(sys.executable))
    with logging_to(home):
        server, desktop = assemble(home, port)
        try:
            main_loop.quit_on_signals(desktop)
            on_start(desktop)
            threading.Thread(target=server.run, daemon=True).start()
            instance.publish(desktop.companion.port, desktop.companion.page_key)
            for prepare in warm_up, lambda: extension.unpack(home):
                try:
                    prepare()
                except ReticentError as error:
                    desktop.report(Problem(str(error)))
            log.info("Reticent %s is listening on %s", reticent.__version__, desktop.companion.url)
            on_ready(desktop)
            main_loop.run(desktop, lambda: not (desktop.quitting or (FROZEN and program.look())))
        finally:
            desktop.window.close()
            server.stop()
            instance.release()
        if program.replaced:
            log.info("Reticent was upgraded, and starts again.")
            launch([*quiet_command(home), *([] if port is None else ["--port", str(port)])])

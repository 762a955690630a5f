"""How to start this program again, and how to hand things to the user's other programs."""

import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

from reticent.errors import ReticentError

FROZEN = bool(getattr(sys, "frozen", False))


class DesktopError(ReticentError):
    code = "desktop_failed"


def own_command() -> list[str]:
    """Starts this copy of Reticent, on Windows without a console."""
    program = Path(sys.executable)
    windowless = program.with_name("Reticent.exe" if FROZEN else "pythonw.exe")
    if sys.platform == "win32" and windowless.exists():
        program = windowless
    return [str(program)] if FROZEN else [str(program), "-m", "reticent"]


def has_display() -> bool:
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


def outside_environment() -> dict[str, str]:
    """The environment as it was before PyInstaller's loader pointed it at our own libraries."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("_PYI")}
    if FROZEN:
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment


def launch(command: list[str]) -> subprocess.Popen[bytes]:
    """Starts another program, which outlives this one. No shell is involved."""
    try:
        process = subprocess.Popen(
            command,
            env=outside_environment(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
    except OSError as error:
        raise DesktopError(f"Cannot start {command[0]}: {error.strerror}.") from error
    threading.Thread(target=process.wait, daemon=True).start()
    return process


def open_outside(target: str) -> None:
    """Opens a link in the default browser, or a folder in the file manager."""
    if sys.platform == "win32":
        try:
            os.startfile(target)
        except OSError as error:
            raise DesktopError(f"Windows has no program to open it with: {error.strerror}.") from error
    else:
        launch(["open" if sys.platform == "darwin" else "xdg-open", target])


def alert(message: str) -> None:
    """Tells someone with no terminal why Reticent cannot start."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, "Reticent", 0x10)
    elif sys.platform == "darwin":
        script = 'on run words_\ndisplay alert "Reticent" message (item 1 of words_)\nend run'
        launch(["osascript", "-e", script, message])
    elif shutil.which("zenity"):
        launch(["zenity", "--error", "--no-markup", "--title=Reticent", f"--text={message}"])
    elif shutil.which("notify-send"):
        launch(["notify-send", "--", f"Reticent: {message}"])

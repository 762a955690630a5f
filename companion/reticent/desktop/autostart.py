"""Start at login, in the way that each system expects."""

import os
import plistlib
import subprocess
import sys
from abc import ABC, abstractmethod
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal
from xml.parsers.expat import ExpatError

from reticent.desktop.menu_entry import desktop_file, exec_line
from reticent.desktop.system import DesktopError, own_command
from reticent.store.document import write_atomically
from reticent.store.home import default_home

# `elsewhere`: there is an entry, but it starts another copy of Reticent, or one that has moved.
State = Literal["on", "off", "elsewhere"]

MAC_LABEL = "app.reticent.companion"


class Autostart(ABC):
    def __init__(self, command: list[str], place: str) -> None:
        self.command, self.place = command, place

    def state(self) -> State:
        try:
            return self._read()
        except OSError:
            return "off"

    def set(self, enabled: bool) -> None:
        try:
            if enabled:
                self._write()
            else:
                with suppress(FileNotFoundError):
                    self._remove()
        except OSError as error:
            raise DesktopError(f"Cannot change {self.place}: {error.strerror}.") from error

    @abstractmethod
    def _read(self) -> State: ...

    @abstractmethod
    def _write(self) -> None: ...

    @abstractmethod
    def _remove(self) -> None: ...


class FileEntry(Autostart):
    def __init__(self, command: list[str], path: Path) -> None:
        super().__init__(command, str(path))
        self.path = path

    @abstractmethod
    def _content(self) -> bytes: ...

    def _write(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self.path, self._content())

    def _remove(self) -> None:
        self.path.unlink()


class DesktopFile(FileEntry):
    """Linux. Desktops switch an entry off with a line of their own."""

    def _content(self) -> bytes:
        return desktop_file(self.command)

    def _read(self) -> State:
        lines = set(os.fsdecode(self.path.read_bytes()).split("\n"))
        if lines & {"Hidden=true", "X-GNOME-Autostart-enabled=false"}:
            return "off"
        return "on" if exec_line(self.command) in lines else "elsewhere"


class LaunchAgent(FileEntry):
    """macOS. It has no `KeepAlive`, which would undo Quit."""

    def _content(self) -> bytes:
        return plistlib.dumps(
            {
                "Label": MAC_LABEL,
                "AssociatedBundleIdentifiers": [MAC_LABEL],
                "ProgramArguments": self.command,
                "RunAtLoad": True,
                "AbandonProcessGroup": True,
                "ProcessType": "Interactive",
            }
        )

    def _read(self) -> State:
        with suppress(ValueError, KeyError, TypeError, ExpatError):
            if plistlib.loads(self.path.read_bytes())["ProgramArguments"] == self.command:
                return "on"
        return "elsewhere"


class RunKey(Autostart):
    """Windows. Task Manager switches an entry off under a second key, with an odd first byte."""

    RUN = r"Software\Microsoft\Windows\CurrentVersion\Run"
    APPROVED = r"Software\Microsoft\Windows\CurrentVersion\Explorer\StartupApproved\Run"

    def __init__(self, command: list[str], winreg: Any) -> None:
        super().__init__(command, rf"HKEY_CURRENT_USER\{self.RUN}")
        self._winreg = winreg
        self._line = f'"{command[0]}" {subprocess.list2cmdline(command[1:])}'

    def _value(self, path: str) -> Any:
        with self._winreg.OpenKey(self._winreg.HKEY_CURRENT_USER, path) as key:
            return self._winreg.QueryValueEx(key, "Reticent")[0]

    def _delete(self, path: str) -> None:
        winreg = self._winreg
        with suppress(FileNotFoundError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, path, 0, winreg.KEY_WRITE) as key:
            winreg.DeleteValue(key, "Reticent")

    def _read(self) -> State:
        line = self._value(self.RUN)
        with suppress(FileNotFoundError):
            if (mark := self._value(self.APPROVED)) and isinstance(mark, bytes) and mark[0] % 2:
                return "off"
        return "on" if line == self._line else "elsewhere"

    def _write(self) -> None:
        with self._winreg.CreateKey(self._winreg.HKEY_CURRENT_USER, self.RUN) as key:
            self._winreg.SetValueEx(key, "Reticent", 0, self._winreg.REG_SZ, self._line)
        self._delete(self.APPROVED)

    def _remove(self) -> None:
        self._delete(self.RUN)
        self._delete(self.APPROVED)


def quiet_command(home: Path) -> list[str]:
    """Starts this copy on this data folder, without the window."""
    return [*own_command(), "--no-window", *([] if home == default_home() else ["--home", str(home)])]


def autostart(home: Path) -> Autostart:
    command = quiet_command(home)
    if sys.platform == "win32":
        import winreg

        return RunKey(command, winreg)
    if sys.platform == "darwin":
        return LaunchAgent(command, Path.home() / "Library" / "LaunchAgents" / f"{MAC_LABEL}.plist")
    config = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    return DesktopFile(command, config / "autostart" / "reticent.desktop")

"""Linux's desktop files, for the applications menu and for start at login."""

import os
import re
from pathlib import Path

import platformdirs

from reticent.desktop.system import DesktopError, own_command
from reticent.desktop.web_view import ICON


def _escaped(text: str) -> str:
    return text.translate({ord("\\"): r"\\", ord("\n"): r"\n", ord("\r"): r"\r", ord("\t"): r"\t"})


def exec_line(command: list[str]) -> str:
    """A desktop file escapes twice: once within each quoted argument, then for the value as a whole."""
    quoted = ('"' + re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%") + '"' for word in command)
    return f"Exec={_escaped(' '.join(quoted))}"


def desktop_file(command: list[str], icon: str = str(ICON)) -> bytes:
    """With `TryExec`, an entry that outlives the program is ignored."""
    lines = [
        "[Desktop Entry]",
        "Type=Application",
        "Name=Reticent",
        "Comment=Tells you what a post gives away before you send it",
        f"Icon={_escaped(icon)}",
        f"TryExec={_escaped(command[0])}",
        exec_line(command),
        "Terminal=false",
        "Categories=Utility;",
        "Keywords=privacy;post;draft;",
        "StartupWMClass=reticent",
    ]
    return os.fsencode("\n".join(lines) + "\n")


def set_menu_entry(wanted: bool) -> Path:
    """For a copy that no package manager installed."""
    path = platformdirs.user_data_path("applications") / "reticent.desktop"
    try:
        if wanted:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(desktop_file([*own_command(), "--window"]))
        else:
            path.unlink(missing_ok=True)
    except OSError as error:
        raise DesktopError(f"Cannot change {path}: {error.strerror}.") from error
    return path

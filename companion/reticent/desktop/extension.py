"""Puts the extension where a browser can load it, and says how each browser gets it.

The copy is in the data folder because a browser remembers the path, and the program's own folder may move.
"""

import io
import json
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from reticent.desktop.browsers import Browser
from reticent.desktop.system import DesktopError, launch
from reticent.errors import InputError
from reticent.store.document import write_atomically

BUNDLES = Path(__file__).parent.parent / "extension"
STORES = Path(__file__).with_name("stores.json")
# Present only in a release that Mozilla has signed.
SIGNED = "reticent.xpi"
FIREFOX_ZIP = "reticent-firefox.zip"


@dataclass(frozen=True)
class Route:
    """`store` and `signed` take a click; `unpacked` and `temporary` take the illustrated steps."""

    method: Literal["store", "signed", "unpacked", "temporary"]
    target: str


def folder(home: Path) -> Path:
    return home / "extension"


def _files(root: Path) -> dict[str, bytes]:
    paths = sorted(path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def _zipped(files: dict[str, bytes]) -> bytes:
    """One file, because a sandboxed Firefox may read only the file that the user picks."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()


def _outdated(home: Path) -> dict[Path, bytes]:
    wanted = {f"chromium/{name}": content for name, content in _files(BUNDLES / "chromium").items()}
    wanted[FIREFOX_ZIP] = _zipped(_files(BUNDLES / "firefox"))
    if (BUNDLES / SIGNED).is_file():
        wanted[SIGNED] = (BUNDLES / SIGNED).read_bytes()
    paths = {folder(home) / name: content for name, content in wanted.items()}
    return {path: content for path, content in paths.items() if not path.is_file() or path.read_bytes() != content}


def is_current(home: Path) -> bool:
    return not _outdated(home)


def unpack(home: Path) -> None:
    """Replaces file by file, since a browser drops an extension whose folder it finds missing."""
    try:
        for path, content in _outdated(home).items():
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, content)
    except OSError as error:
        raise DesktopError(
            f"Cannot copy the extension to {folder(home)}: {error.strerror}. "
            "Check that the disk has room, then start Reticent again."
        ) from error


def route(browser: Browser, home: Path) -> Route:
    if link := json.loads(STORES.read_bytes())[browser.family]:
        return Route("store", link)
    if browser.family == "chromium":
        return Route("unpacked", str(folder(home) / "chromium"))
    if (BUNDLES / SIGNED).is_file():
        return Route("signed", str(folder(home) / SIGNED))
    return Route("temporary", str(folder(home) / FIREFOX_ZIP))


def offer(browser: Browser, home: Path) -> None:
    """Opens the store's page or the signed file in that browser, which asks the user whether to add it."""
    way, command = route(browser, home), browser.command()
    if not command or way.method not in ("store", "signed"):
        raise InputError(f"Reticent cannot open {browser.name} for you. Follow the steps on this page.")
    launch([*command, way.target])


def bundled_version() -> str:
    return json.loads((BUNDLES / "chromium" / "manifest.json").read_bytes())["version"]

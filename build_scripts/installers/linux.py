"""A .deb and a portable archive."""

import os
import platform
import shutil
import tarfile
from importlib import metadata
from pathlib import Path

import reticent
from reticent.desktop.about import NOTICES
from reticent.desktop.menu_entry import desktop_file

from .common import DIST, HERE, ICON, fresh, frozen_folder, run, work_folder

PROGRAM = frozen_folder("linux") / "reticent"
# The system libraries that Python and ONNX Runtime load.
DEPENDS = "libstdc++6, libffi8, libssl3 | libssl3t64, libsqlite3-0, libbz2-1.0, liblzma5, libexpat1, zlib1g, xdg-utils"
# Without these the window opens in the default browser, and the tray icon has no menu.
RECOMMENDS = "libgirepository-1.0-1, gir1.2-webkit2-4.1, gir1.2-ayatanaappindicator3-0.1"


def _place(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _public_mode(mode: int) -> int:
    """Whatever the builder's umask was."""
    return 0o755 if mode & 0o100 else 0o644


def deb() -> Path:
    root = fresh(work_folder("linux") / "deb")
    shutil.copytree(PROGRAM, root / "opt/reticent", symlinks=True)
    _place(root / "usr/bin/reticent").symlink_to("/opt/reticent/reticent")
    entry = desktop_file(["/opt/reticent/reticent", "--window"], "reticent")
    _place(root / "usr/share/applications/reticent.desktop").write_bytes(entry)
    shutil.copy(ICON, _place(root / "usr/share/icons/hicolor/512x512/apps/reticent.png"))
    shutil.copy(PROGRAM / "_internal" / NOTICES, _place(root / "usr/share/doc/reticent/copyright"))

    architecture = {"x86_64": "amd64", "aarch64": "arm64"}[platform.machine()]
    control = {
        "Package": "reticent",
        "Version": reticent.__version__,
        "Architecture": architecture,
        "Maintainer": os.environ.get("DEB_MAINTAINER") or "The Reticent authors",
        "Installed-Size": sum(path.lstat().st_size for path in root.rglob("*")) // 1024,
        "Depends": f"libc6 (>= {platform.libc_ver()[1]}), {DEPENDS}",
        "Recommends": RECOMMENDS,
        "Section": "utils",
        "Priority": "optional",
        "Description": f"{metadata.metadata('reticent')['Summary']}\n"
        " A spell checker for privacy. Its browser extension underlines personal details\n"
        " in a draft, and this program checks the draft on your own computer.",
    }
    _place(root / "DEBIAN/control").write_text("".join(f"{name}: {value}\n" for name, value in control.items()))
    for path in root, *root.rglob("*"):
        if not path.is_symlink():
            path.chmod(_public_mode(path.stat().st_mode))

    target = DIST / f"reticent_{reticent.__version__}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z2", "--build", root, target, advice="It is in the dpkg package.")
    return target


def _anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode = _public_mode(member.mode)
    return member


def portable() -> Path:
    target = DIST / f"reticent-{reticent.__version__}-linux-{platform.machine()}.tar.gz"
    with tarfile.open(target, "w:gz", compresslevel=6) as archive:
        archive.add(PROGRAM, "Reticent", filter=_anonymous)
        for extra in PROGRAM / "_internal" / NOTICES, *sorted((HERE / "portable").iterdir()):
            archive.add(extra, f"Reticent/{extra.name}", filter=_anonymous)
    return target


def package() -> list[Path]:
    return [deb(), portable()]

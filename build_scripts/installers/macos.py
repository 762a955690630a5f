"""A .dmg. It is signed when MACOS_SIGNING_IDENTITY is set, and notarised when MACOS_NOTARY_PROFILE is too."""

import os
import platform
import shutil
from pathlib import Path

import reticent
from reticent.desktop.about import NOTICES

from .common import DIST, fresh, frozen_folder, run, work_folder


def package() -> list[Path]:
    """PyInstaller has already signed the app itself, with that identity or else ad hoc."""
    app, volume = frozen_folder("macos") / "Reticent.app", fresh(work_folder("macos") / "volume")
    run("ditto", app, volume / app.name)
    (volume / "Applications").symlink_to("/Applications")
    shutil.copy(app / "Contents" / "Resources" / NOTICES, volume)
    target = DIST / f"reticent-{reticent.__version__}-macos-{platform.machine()}.dmg"
    run("hdiutil", "create", "-volname", "Reticent", "-srcfolder", volume, "-format", "ULMO", "-ov", target)
    if identity := os.environ.get("MACOS_SIGNING_IDENTITY"):
        run("codesign", "--sign", identity, "--timestamp", target)
        if profile := os.environ.get("MACOS_NOTARY_PROFILE"):
            run("xcrun", "notarytool", "submit", target, "--keychain-profile", profile, "--wait")
            run("xcrun", "stapler", "staple", target)
    return [target]

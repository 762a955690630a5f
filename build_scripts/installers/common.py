"""Where things are, and how a step is run."""

import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
DIST = ROOT / "dist"
ICON = ROOT / "companion" / "reticent" / "desktop" / "static" / "icon.png"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")


def work_folder(system: str) -> Path:
    return ROOT / "build" / "installers" / system


def frozen_folder(system: str) -> Path:
    return work_folder(system) / "frozen"


def fresh(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def run(*command: str | Path, advice: str = "") -> None:
    """A failure names only the program, since an argument may be a signing password."""
    name = Path(command[0]).name
    try:
        failed = subprocess.run(command, cwd=ROOT, check=False).returncode
    except FileNotFoundError:
        sys.exit(f"{name} is not installed. {advice}".strip())
    if failed:
        sys.exit(f"{name} failed: see the messages above. {advice}".strip())

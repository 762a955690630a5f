"""Builds this system's installers into dist/, in a clean environment of their own that has no torch."""

import argparse
import importlib
import subprocess
import sys
from pathlib import Path

from .common import DIST, HERE, ROOT, SYSTEM, frozen_folder, run, work_folder

LIMIT_MB = 110
VENV = work_folder(SYSTEM) / "venv"
PYTHON = VENV / ("Scripts/python.exe" if SYSTEM == "windows" else "bin/python")


def prepare_environment() -> None:
    if not PYTHON.exists():
        run(sys.executable, "-m", "venv", VENV, advice="On Debian or Ubuntu, install python3-venv.")
    advice = "PyGObject needs gcc, libgirepository1.0-dev and libcairo2-dev." if SYSTEM == "linux" else ""
    run(PYTHON, "-m", "pip", "install", "--quiet", "--editable", ".[installer]", advice=advice)


def freeze() -> None:
    folders = "--distpath", frozen_folder(SYSTEM), "--workpath", work_folder(SYSTEM) / "pyinstaller"
    run(PYTHON, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN", *folders, HERE / "reticent.spec")


def package(system: str) -> None:
    if not frozen_folder(system).is_dir():
        sys.exit(f"There is nothing to package in {frozen_folder(system)}. Run the freeze step on {system} first.")
    DIST.mkdir(exist_ok=True)
    for installer in importlib.import_module(f".{system}", __package__).package():
        megabytes = installer.stat().st_size / 1e6
        print(f"{installer}  {megabytes:.1f} MB")
        if megabytes > LIMIT_MB:
            sys.exit(f"That is over the limit of {LIMIT_MB} MB.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m build_scripts.installers", description=__doc__)
    parser.add_argument("step", nargs="?", choices=["freeze", "package"], help="one step only; the default is both")
    parser.add_argument("--windows", action="store_true", help="package a Windows freeze, which any system can")
    options = parser.parse_args()
    if Path(sys.prefix).resolve() != VENV.resolve():
        prepare_environment()
        sys.exit(subprocess.run([PYTHON, "-m", __package__, *sys.argv[1:]], cwd=ROOT, check=False).returncode)
    if options.step != "package":
        freeze()
    if options.step != "freeze":
        package("windows" if options.windows else SYSTEM)


main()

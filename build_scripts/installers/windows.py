"""A per-user setup.exe. It is signed when WINDOWS_CERTIFICATE_FILE names a .pfx file."""

import os
import shutil
from pathlib import Path
from typing import Any

from PIL import Image

import reticent

from .common import DIST, HERE, ICON, frozen_folder, run, work_folder

PROGRAM = frozen_folder("windows") / "reticent"
PROGRAM_FILES = Path(os.environ.get("PROGRAMFILES(X86)", ""))


def version_resource() -> Any:
    """Gives the program its name in Task Manager and in the list of startup apps."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, reticent.__version__.split(".")[:3]), 0)
    strings = {"ProductName": "Reticent", "FileDescription": "Reticent", "ProductVersion": reticent.__version__}
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in strings.items()])
    parts = [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])]
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), parts)


def _sign(*files: Path) -> None:
    if not (certificate := os.environ.get("WINDOWS_CERTIFICATE_FILE")):
        return
    signtool = max(PROGRAM_FILES.glob("Windows Kits/10/bin/*/x64/signtool.exe"), default=Path("signtool"))
    key = "/f", certificate, "/p", os.environ.get("WINDOWS_CERTIFICATE_PASSWORD", "")
    server = os.environ.get("WINDOWS_TIMESTAMP_URL")
    timestamp = ("/tr", server, "/td", "SHA256") if server else ()
    run(signtool, "sign", "/fd", "SHA256", *key, *timestamp, *files, advice="It is in the Windows SDK.")


def package() -> list[Path]:
    target, icon = DIST / f"reticent-{reticent.__version__}-setup.exe", work_folder("windows") / "reticent.ico"
    with Image.open(ICON) as image:
        image.save(icon)
    _sign(*PROGRAM.glob("*.exe"))
    kilobytes = sum(path.stat().st_size for path in PROGRAM.rglob("*")) // 1024
    values = {"VERSION": reticent.__version__, "SOURCE": PROGRAM, "ICON": icon, "SIZE": kilobytes, "TARGET": target}
    makensis = shutil.which("makensis") or PROGRAM_FILES / "NSIS" / "makensis.exe"
    defines = (f"-D{name}={value}" for name, value in values.items())
    run(makensis, "-V2", "-INPUTCHARSET", "UTF8", *defines, HERE / "reticent.nsi", advice="It is part of NSIS 3.")
    _sign(target)
    return [target]

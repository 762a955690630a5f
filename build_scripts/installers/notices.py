"""Gathers the licences of everything that a frozen build holds."""

import re
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from .common import ROOT

_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice|thirdpartynotices)(?!.*\.pyc?$)", re.IGNORECASE)


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace").strip()


def _python_licence() -> str:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    return _read(next(path for folder in folders for path in sorted(folder.glob("LICENSE*"))))


def _package_notice(package: metadata.Distribution) -> str:
    """Its stated terms and where its source is, then each licence file that it ships."""
    fields = "License-Expression", "License", "Home-page", "Project-URL"
    stated = [f"{field}: {value}" for field in fields for value in package.metadata.get_all(field, [])]
    stated += [each for each in package.metadata.get_all("Classifier", []) if each.startswith("License")]
    files = (Path(str(file.locate())) for file in package.files or () if _LICENCE_FILE.match(file.name))
    return "\n\n".join(["\n".join(stated), *dict.fromkeys(map(_read, files))])


def notices(modules: Iterable[str]) -> str:
    """`modules` are the dotted names that were bundled."""
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    parts = {"Reticent": _read(ROOT / "LICENSE"), f"Python {sys.version.split()[0]}": _python_licence()}
    for name in sorted((names | {"pyinstaller"}) - {"reticent"}, key=str.lower):
        package = metadata.distribution(name)
        parts[f"{name} {package.version}"] = _package_notice(package)
    return "\n\n\n".join(f"{title}\n{'=' * len(title)}\n\n{text}" for title, text in parts.items()) + "\n"

import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
BUNDLES = ROOT / "companion" / "reticent" / "extension"
REPLICAS = ROOT / "tests" / "browser" / "replicas" / "built"
AXE = ROOT / "extension" / "node_modules" / "axe-core" / "axe.min.js"


def program(*names: str) -> str:
    for name in names:
        if path := shutil.which(name):
            return path
    raise RuntimeError(f"The browser tests need {' or '.join(names)} on PATH.")

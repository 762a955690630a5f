"""The wheel and a git URL each install into an empty environment and work away from the checkout."""

import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "companion" / "reticent"


def run(*command, cwd=None):
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=True).stdout


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    environment = tmp_path_factory.mktemp("install") / "venv"
    run(sys.executable, "-m", "venv", environment)
    return environment / ("Scripts" if sys.platform == "win32" else "bin")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    source = tmp_path_factory.mktemp("source")
    shutil.copytree(PACKAGE, source / "companion" / "reticent", ignore=shutil.ignore_patterns("__pycache__"))
    for name in "setup.cfg", "pyproject.toml", "README.md", "LICENSE":
        shutil.copy(ROOT / name, source)
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", ".", cwd=source)
    return next(source.glob("*.whl"))


def test_the_wheel_has_every_file_of_the_package(wheel):
    files = (path for path in PACKAGE.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    with zipfile.ZipFile(wheel) as archive:
        assert {path.relative_to(PACKAGE.parent).as_posix() for path in files} <= set(archive.namelist())


def test_the_weights_fit_their_budget():
    assert sum(path.stat().st_size for path in (PACKAGE / "models").rglob("*")) <= 60_000_000


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_runs_without_torch(source, programs, wheel, tmp_path):
    run(programs / "python", "-m", "pip", "uninstall", "--yes", "reticent")
    run(
        programs / "python",
        "-m",
        "pip",
        "install",
        "--no-compile",
        wheel if source == "wheel" else f"git+{ROOT.as_uri()}",
    )
    command = [programs / "reticent", "check", "--json", "I have epilepsy, call 202-555-0143"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, check=False)
    assert {"health_condition", "contact"} <= {finding["aspect"] for finding in json.loads(result.stdout)["findings"]}
    assert "torch" not in run(programs / "python", "-m", "pip", "list")

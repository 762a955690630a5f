"""Runs and tests Reticent from a checkout, with nothing but Python 3.11 or later.

run [ARGS]         start the companion, or any `reticent` command
test [ARGS]        lint, type-check and test everything; with ARGS, only pytest with them
model NAME [ARGS]  train or evaluate a model, such as: model aspects evaluate
bench NAME [ARGS]  run one of benchmarks/, such as: bench speed
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
EXTENSION = ROOT / "extension"

# The programs that the tests drive: the names each goes by, and its Debian package.
PROGRAMS: dict[tuple[str, ...], str] = {
    ("chromium", "chromium-browser"): "chromium",
    ("firefox-esr", "firefox"): "firefox-esr",
    ("npm",): "npm",
    ("git",): "git",
    **({("Xvfb",): "xvfb"} if sys.platform == "linux" else {}),
}
# What the tests of the real window and tray need on Debian. Without these, those tests skip.
DESKTOP_PACKAGES = (
    *("xdotool", "openbox", "trayer", "dbus-x11", "gir1.2-webkit2-4.1", "gir1.2-ayatanaappindicator3-0.1"),
    *("libgirepository1.0-dev", "libcairo2-dev", "pkg-config", "gcc"),
)


def run(*command: str | Path, cwd: Path = ROOT, advice: str = "") -> None:
    words = [str(word) for word in command]
    words[0] = shutil.which(words[0]) or words[0]
    if subprocess.run(words, cwd=cwd, check=False).returncode:
        sys.exit(advice or f"Failed: {' '.join(words)}")


def install_if_changed(stamp: Path, definition: Path, *command: str | Path, advice: str) -> None:
    digest = hashlib.sha256(definition.read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        print(f"Installing what {definition.name} lists…", file=sys.stderr, flush=True)
        run(*command, cwd=definition.parent, advice=advice)
        stamp.write_text(digest)


def install_python(*extras: str) -> None:
    if not PYTHON.exists() or not PYTHON.with_name("pip" + PYTHON.suffix).exists():
        run(sys.executable, "-m", "venv", VENV, advice="Cannot make .venv. On Debian or Ubuntu, install python3-venv.")
    install_if_changed(
        VENV / "-".join([".installed", *extras]),
        ROOT / "setup.cfg",
        *(PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".[{','.join(extras)}]" if extras else "."),
        advice="pip could not install the Python packages. Check the network and the messages above.",
    )


def install_programs() -> bool:
    """Whether the desktop libraries are there too. Only root on Debian can have anything installed."""
    missing = [package for names, package in PROGRAMS.items() if not any(map(shutil.which, names))]
    advice = f"The tests need {', '.join(missing)} on the PATH. Install that with your package manager, then try again."
    if not shutil.which("dpkg"):
        if missing:
            sys.exit(advice)
        return False
    has_desktop = not subprocess.run(["dpkg", "--status", *DESKTOP_PACKAGES], capture_output=True).returncode
    if (missing or not has_desktop) and hasattr(os, "geteuid") and os.geteuid() == 0:
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-y", "-qq", *missing, *DESKTOP_PACKAGES)
        return True
    if missing:
        sys.exit(advice)
    return has_desktop


def test(arguments: list[str]) -> None:
    install_python("test", "train", *(["gtk"] if install_programs() else []))
    install_if_changed(
        EXTENSION / "node_modules" / ".installed",
        EXTENSION / "package-lock.json",
        *("npm", "ci", "--no-audit", "--no-fund"),
        advice="npm could not install the extension's packages. It needs Node.js 20 or later.",
    )
    if not arguments:
        run(PYTHON, "-m", "ruff", "check")
        run(PYTHON, "-m", "ruff", "format", "--check")
        run(PYTHON, "-m", "mypy")
        run("npm", "run", "check", cwd=EXTENSION)
    run(PYTHON, "-m", "pytest", *arguments)


def hand_over(*arguments: str | Path) -> None:
    """Ctrl+C reaches the child as well, which ends itself."""
    try:
        sys.exit(subprocess.run([PYTHON, *arguments], check=False).returncode)
    except KeyboardInterrupt:
        sys.exit(130)


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Reticent needs Python 3.11 or later.")
    command, arguments = sys.argv[1:2], sys.argv[2:]
    if command in (["model"], ["bench"]):
        os.environ["PYTHONPATH"] = str(ROOT / "model")
    if command == ["run"]:
        install_python()
        hand_over("-m", "reticent", *arguments)
    elif command == ["test"]:
        test(arguments)
    elif command == ["model"] and arguments:
        install_python("train")
        hand_over("-m", f"reticent_model.{arguments[0]}", *arguments[1:])
    elif command == ["bench"] and arguments:
        install_python("test", "train")
        hand_over(ROOT / "benchmarks" / f"{arguments[0]}.py", *arguments[1:])
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    main()

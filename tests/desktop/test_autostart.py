import plistlib
import shutil
import subprocess
from contextlib import nullcontext

import pytest
from click.testing import CliRunner

from reticent.cli import main
from reticent.desktop.autostart import DesktopFile, LaunchAgent, RunKey, autostart
from reticent.desktop.system import DesktopError
from reticent.store.home import default_home

from .support import Recorder, eventually

AWKWARD = 'Zoë\'s "home" $HOME `id` 100%f \\ <&>\nHidden=true'


class Registry:
    """The few calls of winreg that RunKey makes."""

    HKEY_CURRENT_USER, KEY_WRITE, REG_SZ = "HKCU", 2, 1

    def __init__(self):
        self.keys = {}

    def CreateKey(self, root, path):
        return nullcontext(self.keys.setdefault(path, {}))

    def OpenKey(self, root, path, *access):
        return nullcontext(self.QueryValueEx(self.keys, path)[0])

    def QueryValueEx(self, key, name):
        if name not in key:
            raise FileNotFoundError
        return key[name], self.REG_SZ

    def SetValueEx(self, key, name, reserved, kind, value):
        key[name] = value

    def DeleteValue(self, key, name):
        self.QueryValueEx(key, name)
        del key[name]


@pytest.fixture(params=["linux", "macos", "windows"])
def entry_for(request, person):
    kind, place = {
        "linux": (DesktopFile, person / "autostart" / "reticent.desktop"),
        "macos": (LaunchAgent, person / "LaunchAgents" / "reticent.plist"),
        "windows": (RunKey, Registry()),
    }[request.param]
    return lambda *command: kind(list(command), place)


def test_it_turns_on_and_off_and_knows_another_copy(entry_for):
    entry = entry_for("/opt/reticent", "--home", AWKWARD)
    entry.set(False)
    assert entry.state() == "off"
    entry.set(True)
    assert (entry.state(), entry_for("/moved/reticent").state()) == ("on", "elsewhere")
    entry.set(False)
    assert entry.state() == "off"


@pytest.mark.skipif(not shutil.which("gio"), reason="needs GLib's gio to start the desktop file")
def test_the_desktop_passes_awkward_text_through_unchanged(person):
    program = Recorder(person / "my programs", "reticent")
    entry = DesktopFile([str(program.path), "--home", AWKWARD], person / "reticent.desktop")
    entry.set(True)
    subprocess.run(["gio", "launch", entry.path], check=True)
    assert eventually(program.calls) == [["--home", AWKWARD]]


def test_an_entry_that_the_desktop_switched_off_is_off(home):
    entry = autostart(home)
    entry.set(True)
    entry.path.write_bytes(entry.path.read_bytes() + b"Hidden=true\n")
    assert entry.state() == "off"


def test_only_a_folder_of_the_users_choice_is_named(home, person):
    assert autostart(home).command[-3:] == ["--no-window", "--home", str(home)]
    assert autostart(default_home()).command[-1] == "--no-window"
    assert autostart(home).path == person / ".config" / "autostart" / "reticent.desktop"


def test_a_portable_copy_can_list_itself_in_the_menu(person):
    entry = person / ".local" / "share" / "applications" / "reticent.desktop"
    assert CliRunner().invoke(main, ["menu-entry", "add"]).exit_code == 0
    assert '"--window"\n' in entry.read_text()
    assert CliRunner().invoke(main, ["menu-entry", "remove"]).exit_code == 0
    assert not entry.exists()


def test_the_launch_agent_starts_at_login_and_lets_quit_stand(person):
    entry = LaunchAgent(["/Applications/Reticent", AWKWARD], person / "agent.plist")
    entry.set(True)
    agent = plistlib.loads(entry.path.read_bytes())
    assert (agent["ProgramArguments"], agent["RunAtLoad"], "KeepAlive" in agent) == (entry.command, True, False)


def test_the_run_key_is_quoted_and_respects_task_manager():
    registry = Registry()
    entry = RunKey([r"C:\Users\Zoë O\Reticent.exe", "--home", r"D:\my data"], registry)
    entry.set(True)
    assert registry.keys[RunKey.RUN]["Reticent"] == r'"C:\Users\Zoë O\Reticent.exe" --home "D:\my data"'
    registry.keys[RunKey.APPROVED] = {"Reticent": bytes([3, 0, 0, 0])}
    assert entry.state() == "off"
    entry.set(True)
    assert entry.state() == "on"


def test_a_folder_that_cannot_be_written_gives_a_message(home, person):
    (person / ".config").write_text("a file, where a folder should be")
    with pytest.raises(DesktopError, match="Cannot change"):
        autostart(home).set(True)

import re
from contextlib import closing

from click.testing import CliRunner

from reticent.cli import main
from reticent.desktop import extension, health
from reticent.desktop.autostart import DesktopFile, autostart
from reticent.desktop.instance import Instance
from reticent.errors import ModelError

from .support import InProcess


def doctor():
    """The exit code, and what was said of each check with its fix."""
    result = CliRunner().invoke(main, ["doctor"], catch_exceptions=False)
    rows = re.findall(r"^(ok|note|fault) +(.{14})  (.*(?:\n +Fix: .*)?)", result.output, re.MULTILINE)
    return result.exit_code, {name.strip(): f"{level} {said}" for level, name, said in rows}


def test_a_working_installation_has_no_fault(home, usual_ports):
    usual_ports[0].close()
    instance = Instance(home)
    assert instance.claim()
    with closing(InProcess(home, None)) as app:
        instance.publish(app.port, app.key)
        app.pair()
        extension.unpack(home)
        autostart(home).set(True)
        code, said = doctor()
    instance.release()
    assert code == 0 and list(said) == list(health.CHECKS)
    assert all(words.startswith("ok") for name, words in said.items() if name != "Browsers")
    assert str(app.port) in said["Port"]


def test_a_new_installation_is_told_what_to_do(home, usual_ports):
    usual_ports[1].close()
    code, said = doctor()
    assert code == 1
    assert re.match(r"fault Reticent is not running.*\n +Fix: Start Reticent", said["Port"])
    assert "Pair this browser" in said["Pairings"] and "Turn on Start at login" in said["Start at login"]


def test_each_fault_is_named_and_the_other_checks_go_on(home, usual_ports, monkeypatch):
    def damaged():
        raise ModelError("The model file is damaged. Reinstall Reticent.")

    monkeypatch.setattr(health, "warm_up", damaged)
    monkeypatch.setattr(health.browsers, "installed", list)
    home.mkdir()
    (home / "settings.json").write_text("{")
    (home / "pairings.json").touch(0o600)
    (home / "pairings.json").write_text('{"version": 99}')
    DesktopFile(["/moved/reticent"], autostart(home).path).set(True)
    code, said = doctor()
    assert code == 1
    expected = {
        "Models": "Reinstall",
        "Data": "set aside",
        "Port": "Other programs hold",
        "Pairings": "Update Reticent",
        "Browsers": "Install one of",
        "Extension": "Restart Reticent",
        "Start at login": "another copy",
    }
    assert {name: words for name, words in expected.items() if words in said[name]} == expected


def test_settings_that_others_can_read_are_a_fault(app, home):
    app.window("pause", paused=True)
    (home / "settings.json").chmod(0o644)
    assert health.check_data(home).level == "fault"

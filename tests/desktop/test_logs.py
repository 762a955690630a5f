import logging
import threading

from reticent.desktop import logs, routes

from .support import DRAFT


def test_no_kind_of_failure_logs_the_draft(app, home, monkeypatch):
    def fail(*_):
        raise ValueError(DRAFT)

    monkeypatch.setattr(routes, "analyse", fail)
    with logs.logging_to(home):
        assert app.window("check", text=DRAFT)["error"]["code"] == "internal"
        logging.getLogger("library").error(f"cannot read {DRAFT}")
        thread = threading.Thread(target=fail)
        thread.start()
        thread.join()
    written = logs.log_path(home).read_text()
    assert written.count("ValueError\n") >= 2 and "library" in written
    assert "quokka" not in written


def test_the_log_rotates_and_stays_private(home):
    home.mkdir()
    with logs.logging_to(home):
        for _ in range(120):
            logging.getLogger("reticent.test").info("x" * 10_000)
    files = list(logs.log_path(home).parent.iterdir())
    assert len(files) == logs.OLD_FILES + 1
    assert all(file.stat().st_size <= logs.MAX_BYTES and file.stat().st_mode & 0o077 == 0 for file in files)


def test_a_full_disk_does_not_stop_the_program(home, capsys):
    logs.log_path(home).parent.mkdir(parents=True)
    logs.log_path(home).symlink_to("/dev/full")
    with logs.logging_to(home):
        logging.getLogger("reticent.test").info("started")
    assert "Logging error" not in capsys.readouterr().err

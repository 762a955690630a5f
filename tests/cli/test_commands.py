import json
import socket
import subprocess
import sys
import urllib.request

import pytest
from click.testing import CliRunner

from reticent.cli import main
from reticent.cli.serve import TerminalApprover
from reticent.server.companion import Companion

COMMAND = [sys.executable, "-m", "reticent"]


def run(*arguments, stdin=b""):
    return subprocess.run([*COMMAND, *arguments], input=stdin, capture_output=True, check=False)


def invoke(*arguments):
    return CliRunner().invoke(main, arguments)


def test_exit_codes_and_words_for_people():
    warned, clear = invoke("check", "I'm 34 \x1b[2J"), invoke("check", "Nice bridge")
    assert (warned.exit_code, clear.exit_code) == (1, 0)
    assert "Age" in warned.stdout
    assert "in my thirties" in warned.stdout
    assert "\x1b" not in warned.stdout
    assert "safe" not in clear.stdout


def test_blur_prints_the_reworded_draft():
    assert invoke("check", "--blur", "I'm 34").stdout == "I'm in my thirties\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_standard_input_keeps_its_offsets(encoding):
    text = "héllo 😀\r\nmail ana@example.org"
    data = (("\ufeff" if encoding == "utf-16-be" else "") + text).encode(encoding)
    findings = json.loads(run("check", "--json", stdin=data).stdout)["findings"]
    assert [f["spans"][0]["start"] for f in findings if f["aspect"] == "contact"] == [text.index("ana")]


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"caf\xe9", b"UTF-8"), ("hi".encode("utf-16-le"), b"UTF-8"), (b"a" * 100_001, b"100,000")],
    ids=len,
)
def test_bad_input_is_one_line(data, cause):
    result = run("check", stdin=data)
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (2, b"", 1)
    assert cause in result.stderr


def test_jsonl_goes_on_after_a_bad_line():
    lines = [
        b'{"id": 1, "text": "I\'m 34"}',
        b"{oops",
        b"",
        b'{"id": "b"}',
        b'{"id": 3, "text": "\xff"}',
        '{"id": 4, "text": "\\ud83d nice\u2028bridge"}'.encode(),
    ]
    result = run("check", "--jsonl", stdin=b"\r\n".join(lines))
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(answer["id"], answer.get("level") or answer["error"]["code"]) for answer in answers] == [
        (1, "warn"),
        (None, "invalid_json"),
        ("b", "invalid_input"),
        (None, "invalid_json"),
        (4, "clear"),
    ]
    assert result.returncode == 2


def test_pairings_can_be_listed_and_revoked():
    invoke("token", "nightly job")
    listing = invoke("pairings").stdout
    assert "nightly job" in listing
    assert invoke("unpair", listing.split()[0]).exit_code == 0
    assert invoke("unpair", listing.split()[0]).exit_code == 2


def test_serve_answers_a_token_made_while_it_runs():
    with subprocess.Popen(
        [*COMMAND, "serve", "--port", "0"], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE
    ) as server:
        try:
            url = server.stdout.readline().split()[-1].decode()
            headers = {"Authorization": f"Bearer {invoke('token', 'script').stdout.strip()}"}
            request = urllib.request.Request(f"{url}/v1/check", b'{"text": "I have epilepsy"}', headers)
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=60) as response:
                assert json.load(response)["hold"]
        finally:
            server.terminate()


def test_a_busy_port_says_what_to_do():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        result = run("serve", "--port", str(holder.getsockname()[1]))
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert b"--port" in result.stderr


def test_the_terminal_approves_by_yes_or_among_several_by_code(isolated_home):
    companion = Companion(isolated_home, 1)
    terminal, approvals = TerminalApprover(companion, True), companion.approvals
    first, second = approvals.open("Chromium"), approvals.open("Stranger")
    terminal.answer("y\n")
    assert (first.status, second.status) == ("pending", "pending")
    terminal.answer(f"{first.code}\n")
    terminal.answer("\n")
    assert (first.status, second.status) == ("approved", "denied")
    third = approvals.open("Firefox")
    terminal.answer("Y\n")
    assert third.status == "approved"

import hashlib
import hmac

import pytest

import reticent
from reticent.server import api
from reticent.server.app import create_app
from reticent.server.approvals import LIFETIME_SECONDS, MAX_WAITING, Approvals
from reticent.server.companion import Companion

PORT = 50000
NONCE = "0123456789abcdef"


@pytest.fixture
def companion(isolated_home):
    return Companion(isolated_home, PORT)


@pytest.fixture
def client(companion):
    app = create_app(companion)
    app.config["SERVER_NAME"] = f"127.0.0.1:{PORT}"
    return app.test_client()


@pytest.fixture
def paired(client, companion):
    client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {companion.pairings.add('test', 'script')[1]}"
    return client


def error(response):
    return response.status_code, response.json["error"]["code"]


def answer(client, companion, request, choice):
    return client.post(f"/pair?key={companion.page_key}", data={"request": request["request"], "answer": choice})


def status(client, request):
    return client.post("/v1/pair/status", json={"request": request["request"]}).json


def test_check_gives_the_same_report_as_python(paired):
    text = "I'm 34 \ud83d and I live in Denver"
    assert paired.post("/v1/check", json={"text": text}).json == reticent.check(text).to_dict()


@pytest.mark.parametrize("route", ["/v1/check", "/v1/settings", "/v1/aspects"])
@pytest.mark.parametrize("header", ["", "Bearer", "Bearer wrong", "Bearer é"])
def test_a_token_is_needed(paired, route, header):
    paired.environ_base["HTTP_AUTHORIZATION"] = header
    assert error(paired.post(route, json={"text": "hi"})) == (401, "unpaired")


def test_a_revoked_token_stops_at_once(paired, companion):
    companion.pairings.revoke(companion.pairings.all()[0].id)
    assert error(paired.post("/v1/check", json={"text": "hi"})) == (401, "unpaired")


@pytest.mark.parametrize("route", ["/v1/check", "/v1/hello", "/pair", "/static/pair.css", "/nowhere"])
@pytest.mark.parametrize("host", [f"evil.example:{PORT}", "127.0.0.1:1", f"127.0.0.1.evil.example:{PORT}"])
def test_host_is_checked_everywhere(paired, route, host):
    assert error(paired.post(route, json={}, headers={"Host": host})) == (403, "wrong_host")


@pytest.mark.parametrize("origin", ["https://x.com", "null", "http://127.0.0.1:8080"])
def test_web_origins_are_refused_even_with_a_token(paired, origin):
    for method in paired.post, paired.options:
        response = method("/v1/check", json={"text": "hi"}, headers={"Origin": origin})
        assert error(response) == (403, "web_origin")
        assert "Access-Control-Allow-Origin" not in response.headers


@pytest.mark.parametrize(
    ("body", "expected", "cause"),
    [
        (b'{"text": "hi"', (400, "invalid_json"), "column 14"),
        (b"", (400, "invalid_json"), "Expecting value"),
        (b'{"text": "\xff"}', (400, "invalid_json"), "not UTF-8"),
        (b"[" * 100_000, (400, "invalid_json"), "nested"),
        (b'"hi"', (400, "invalid_input"), "object"),
        (b"{}", (400, "invalid_input"), '"text" is missing'),
        (b'{"text": "%s"}' % (b"a" * 100_001), (413, "too_long"), "100,000"),
        (b" " * (17 << 20), (413, "too_long"), "100,000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_requests_name_the_cause(paired, body, expected, cause):
    response = paired.post("/v1/check", data=body)
    assert error(response) == expected
    assert cause in response.json["error"]["message"]


def test_a_crash_logs_no_draft(paired, monkeypatch, caplog):
    def crash(draft, preferences):
        raise KeyError(draft.text)

    monkeypatch.setattr(api, "analyse", crash)
    draft = "my private words"
    response = paired.post("/v1/check", json={"text": draft})
    assert error(response) == (500, "internal")
    assert "KeyError" in caplog.text
    assert draft not in caplog.text + response.text


def test_pairing_gives_a_token_once_and_only_after_approval(client, companion):
    request = client.post("/v1/pair", json={"name": "<b>Chromium</b>"}).json
    assert status(client, request) == {"status": "pending"}
    page = client.get(f"/pair?key={companion.page_key}").text
    assert request["code"] in page
    assert "<b>" not in page
    answer(client, companion, request, "approve")
    granted = status(client, request)
    assert status(client, request) == {"status": "expired"}

    key = hashlib.sha256(granted["token"].encode()).digest()
    expected = hmac.new(key, f"reticent-hello\n{PORT}\n{NONCE}".encode(), "sha256").hexdigest()
    assert client.post("/v1/hello", json={"client": granted["client"], "nonce": NONCE}).json["proof"] == expected
    assert client.post("/v1/hello", json={"client": "stranger", "nonce": NONCE}).json["proof"] is None


def test_a_denied_request_stays_denied(client, companion):
    request = client.post("/v1/pair", json={"name": "Chromium"}).json
    answer(client, companion, request, "deny")
    answer(client, companion, request, "approve")
    assert status(client, request) == {"status": "denied"}
    assert companion.pairings.all() == []


def test_a_client_cannot_approve_itself(client):
    request = client.post("/v1/pair", json={"name": "Chromium"}).json
    assert client.post("/pair?key=guess", data={"request": request["request"], "answer": "approve"}).status_code == 403
    assert status(client, request) == {"status": "pending"}


def test_pairing_requests_are_limited(client):
    assert error(client.post("/v1/pair", json={"name": "\x1b[2J"})) == (400, "invalid_input")
    codes = [client.post("/v1/pair", json={"name": "a"}).status_code for _ in range(MAX_WAITING + 1)]
    assert codes == [200] * MAX_WAITING + [429]


def test_pairing_requests_expire(companion):
    now = [0.0]
    approvals = Approvals(companion.pairings, lambda: now[0])
    request = approvals.open("Chromium")
    now[0] = LIFETIME_SECONDS + 1
    assert not approvals.decide(request.id, True)


def test_settings_apply_at_once_and_a_bad_change_changes_nothing(paired):
    draft = {"text": "I was diagnosed with diabetes", "context": {"site": "reddit.com", "community": "diabetes"}}
    assert paired.post("/v1/check", json=draft).json["hold"]
    assert not paired.post("/v1/check", json={**draft, "ignore": ["health_condition"]}).json["hold"]
    saved = paired.post(
        "/v1/settings", json={"rule": {"aspect": "health_condition", "action": "off", **draft["context"]}}
    )
    assert not paired.post("/v1/check", json=draft).json["hold"]
    assert error(paired.post("/v1/settings", json={"set": {"rules": [], "watchlist": 3}})) == (400, "invalid_input")
    assert paired.post("/v1/settings", json={}).json == saved.json


def test_aspects_are_listed_with_their_default_action(paired):
    listed = {aspect["id"]: aspect for aspect in paired.post("/v1/aspects", json={}).json["aspects"]}
    assert len(listed) == 41
    assert (listed["age"]["name"], listed["age"]["action"]) == ("Age", "underline")


def test_history_is_off_until_turned_on_and_then_says_what_a_draft_adds(paired, companion):
    context = {"site": "old.reddit.com", "account": "sample"}
    posted, draft = (
        {"aspects": ["age", "employer"], "context": context},
        {"text": "I live in Denver", "context": context},
    )
    paired.post("/v1/posted", json=posted)
    assert not companion.history.path.exists()

    paired.post("/v1/settings", json={"set": {"history": True}})
    paired.post("/v1/posted", json=posted)
    notice = "You have already shared your age and employer on Reddit. This adds your town."
    assert notice in paired.post("/v1/check", json=draft).json["notices"]
    throwaway = {**draft, "context": {**context, "account": "throwaway"}}
    assert notice not in paired.post("/v1/check", json=throwaway).json["notices"]

"""The /v1 routes, as docs/api.md describes them."""

import threading
from contextlib import nullcontext, suppress
from dataclasses import asdict
from datetime import date
from typing import Any

from flask import Blueprint, request

import reticent
from reticent.analysis.exposure import own_aspects, with_exposure
from reticent.analysis.inputs import Context, Draft, as_optional_string, as_string, as_strings, parse_json_object
from reticent.analysis.pipeline import analyse
from reticent.analysis.preferences import RULED_ASPECTS
from reticent.analysis.taxonomy import ASPECTS
from reticent.errors import InputError, StoreError
from reticent.server.approvals import LIFETIME_SECONDS
from reticent.server.companion import companion
from reticent.server.guards import require_token
from reticent.store.history import Posted

PROTOCOL = 1

# Drafts longer than this take turns, so that a few of them cannot crowd out everyone else's.
HUGE = 20_000
_huge_drafts = threading.Lock()

handshake = Blueprint("handshake", __name__, url_prefix="/v1")
paired = Blueprint("paired", __name__, url_prefix="/v1")
paired.before_request(require_token)


def body() -> dict[str, Any]:
    return parse_json_object(request.get_data(cache=False))


@handshake.post("/hello")
def hello() -> dict[str, Any]:
    fields, proof = body(), None
    if client := as_optional_string(fields.get("client"), "client"):
        nonce = as_string(fields.get("nonce"), "nonce")
        if not (16 <= len(nonce) <= 128 and nonce.isascii()):
            raise InputError('"nonce" must be 16 to 128 ASCII characters.')
        if pairing := companion().pairings.by_id(client):
            proof = pairing.proof(companion().port, nonce)
    return {"app": "reticent", "protocol": PROTOCOL, "version": reticent.__version__, "proof": proof}


@handshake.post("/pair")
def pair() -> dict[str, Any]:
    asked = companion().approvals.open(as_string(body().get("name"), "name"))
    return {"request": asked.id, "code": asked.code, "expires_in": LIFETIME_SECONDS}


@handshake.post("/pair/status")
def pair_status() -> dict[str, str]:
    return companion().approvals.collect(as_string(body().get("request"), "request"))


@paired.post("/check")
def check() -> dict[str, Any]:
    draft, preferences = Draft.from_request(body()), companion().settings.read()
    with _huge_drafts if len(draft.text) > HUGE else nullcontext():
        report = analyse(draft, preferences)
    if preferences.history and draft.context.site and own_aspects(report):
        # A history that cannot be read must not cost the user their warning.
        with suppress(StoreError):
            report = with_exposure(report, companion().history.shared(draft.context), draft.context.site)
    return report.to_dict()


@paired.post("/posted")
def posted() -> dict[str, Any]:
    fields = body()
    aspects = [aspect for aspect in as_strings(fields.get("aspects"), "aspects") if aspect in RULED_ASPECTS]
    context = Context.parse(fields.get("context"))
    if aspects and companion().settings.read().history:
        companion().history.record([Posted(context, date.today(), aspects)])
    return {}


@paired.post("/aspects")
def aspects() -> dict[str, Any]:
    defaults = companion().settings.read().preset.actions
    listed = (ASPECTS[aspect] for aspect in RULED_ASPECTS)
    return {"aspects": [{**asdict(aspect), "action": defaults[aspect.severity]} for aspect in listed]}


@paired.post("/settings")
def settings() -> dict[str, Any]:
    fields, document = body(), companion().settings
    if not fields.keys() <= {"set", "rule"}:
        raise InputError('Send {"set": {…}} to change settings, {"rule": {…}} for one rule, or {} to read them.')
    if not fields:
        return document.read().to_dict()
    return document.update(lambda current: current.changed(fields.get("set"), fields.get("rule"))).to_dict()

"""Builds the Flask application."""

import logging
import traceback
from typing import Any

from flask import Flask
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from reticent.analysis.inputs import MAX_CHARACTERS
from reticent.errors import ReticentError
from reticent.server import api, pair_page
from reticent.server.companion import Companion
from reticent.server.guards import Refusal, guard_request, secure_headers

# Room for the longest draft with every character escaped, and a very long thread.
MAX_BODY_BYTES = 16 << 20

_STATUS = {"invalid_json": 400, "invalid_input": 400, "too_long": 413, "too_many_pairings": 429}

log = logging.getLogger(__name__)


def _describe(error: Exception) -> tuple[int, str, str]:
    match error:
        case Refusal():
            return error.status, error.code, str(error)
        case ReticentError():
            return _STATUS.get(error.code, 500), error.code, str(error)
        case RequestEntityTooLarge():
            return 413, "too_long", f"The request is too large. Reticent checks up to {MAX_CHARACTERS:,} characters."
        case HTTPException():
            return error.code or 500, error.name.lower().replace(" ", "_"), error.description or error.name
    # An exception's message may quote the draft, so only its type and place are logged.
    log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
    return 500, "internal", "Something went wrong in Reticent. This draft was not checked."


def _error_response(error: Exception) -> tuple[dict[str, Any], int]:
    status, code, message = _describe(error)
    return {"error": {"code": code, "message": message}}, status


def create_app(companion: Companion) -> Flask:
    app = Flask(__name__)
    app.extensions["reticent"] = companion
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY_BYTES
    app.before_request(guard_request)
    app.after_request(secure_headers)
    app.register_error_handler(Exception, _error_response)
    for blueprint in api.handshake, api.paired, pair_page.page:
        app.register_blueprint(blueprint)
    return app

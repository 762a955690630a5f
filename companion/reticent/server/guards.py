"""Who may ask. Every request passes `guard_request`; routes add a token or the page key."""

import hmac

from flask import Response, request

from reticent.errors import ReticentError
from reticent.server.companion import HOST, companion

_EXTENSION_SCHEMES = "chrome-extension://", "moz-extension://"


class Refusal(ReticentError):
    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status, self.code = status, code


def guard_request() -> None:
    """The Host check defeats DNS rebinding. An extension's origin earns it nothing: it still needs a token."""
    port = companion().port
    host = request.headers.get("Host", "").lower()
    if host not in (f"{HOST}:{port}", f"localhost:{port}"):
        raise Refusal(403, "wrong_host", f"Reticent answers only at {companion().url}.")
    origin = request.headers.get("Origin")
    own_page = origin == f"http://{host}" and not request.path.startswith("/v1/")
    if origin is not None and not own_page and not origin.startswith(_EXTENSION_SCHEMES):
        raise Refusal(403, "web_origin", "Web pages cannot use Reticent.")


def require_token() -> None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not companion().pairings.by_token(token.strip()):
        raise Refusal(401, "unpaired", "Not paired. Pair the extension again, or get a token: reticent token NAME")


def require_page_key(key: str) -> None:
    if not hmac.compare_digest(key.encode("utf-8", "replace"), companion().page_key.encode()):
        raise Refusal(403, "wrong_key", "This link is out of date. Use the latest link from Reticent.")


def secure_headers(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    response.headers["X-Content-Type-Options"] = "nosniff"
    # Not "no-referrer": with that, browsers send our own forms with `Origin: null`.
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["Content-Security-Policy"] = (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )
    if response.status_code == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response

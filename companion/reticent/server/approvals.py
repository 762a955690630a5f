"""Pairing requests that wait for the user. They live in memory and expire."""

import secrets
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from reticent.errors import ReticentError
from reticent.store.pairings import Pairings, checked_name

LIFETIME_SECONDS = 300
MAX_WAITING = 5


class TooManyPairingsError(ReticentError):
    code = "too_many_pairings"


@dataclass
class PairingRequest:
    name: str
    expires: float
    id: str = field(default_factory=lambda: secrets.token_hex(16))
    code: str = field(default_factory=lambda: f"{secrets.randbelow(10**6):06}")
    status: str = "pending"


class Approvals:
    """`announce` is told of each new request, in the request's thread, and must not block."""

    def __init__(self, pairings: Pairings, clock: Callable[[], float] = time.monotonic) -> None:
        self.announce: Callable[[PairingRequest], None] = lambda request: None
        self._pairings, self._clock = pairings, clock
        self._requests: dict[str, PairingRequest] = {}
        self._lock = threading.RLock()

    def _live(self) -> dict[str, PairingRequest]:
        self._requests = {key: request for key, request in self._requests.items() if request.expires > self._clock()}
        return self._requests

    def waiting(self) -> list[PairingRequest]:
        with self._lock:
            return [request for request in self._live().values() if request.status == "pending"]

    def open(self, name: str) -> PairingRequest:
        request = PairingRequest(checked_name(name), self._clock() + LIFETIME_SECONDS)
        with self._lock:
            if len(self.waiting()) >= MAX_WAITING:
                raise TooManyPairingsError("Too many pairing requests are waiting. Answer them, or wait five minutes.")
            self._requests[request.id] = request
        self.announce(request)
        return request

    def clear(self) -> None:
        with self._lock:
            self._requests = {}

    def decide(self, request_id: str, approve: bool) -> bool:
        """False if the request has expired or was answered already."""
        with self._lock:
            request = self._live().get(request_id)
            if not request or request.status != "pending":
                return False
            request.status = "approved" if approve else "denied"
            return True

    def collect(self, request_id: str) -> dict[str, str]:
        """The request's status. The pairing is made when the client comes for its token, which it gets once."""
        with self._lock:
            request = self._live().get(request_id)
            if not request or request.status != "approved":
                return {"status": request.status if request else "expired"}
            pairing, token = self._pairings.add(request.name, "browser")
            del self._requests[request_id]
            return {"status": "approved", "client": pairing.id, "token": token}

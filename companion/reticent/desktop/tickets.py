"""Links to the window's page. Each works once, because a link shows in process lists and in a browser's history."""

import secrets
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

LIFETIME_SECONDS = 600


@dataclass(frozen=True)
class Ticket:
    link: str
    expires: float
    redeemed: threading.Event = field(default_factory=threading.Event)


class Tickets:
    def __init__(self, url: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._url, self._clock = url, clock
        self._unused: dict[str, Ticket] = {}

    def issue(self) -> Ticket:
        secret = secrets.token_urlsafe(24)
        self._unused[secret] = ticket = Ticket(f"{self._url}/app/#ticket={secret}", self._clock() + LIFETIME_SECONDS)
        return ticket

    def redeem(self, secret: str) -> bool:
        ticket = self._unused.pop(secret, None)
        if not ticket or ticket.expires < self._clock():
            return False
        ticket.redeemed.set()
        return True

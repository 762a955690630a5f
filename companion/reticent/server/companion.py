"""The state that the routes share."""

import secrets
from pathlib import Path

from flask import current_app

from reticent.server.approvals import Approvals
from reticent.store.history import History
from reticent.store.pairings import Pairings
from reticent.store.settings import settings_document

HOST = "127.0.0.1"


class Companion:
    def __init__(self, home: Path, port: int) -> None:
        self.home = home
        self.port = port
        self.url = f"http://{HOST}:{port}"
        self.settings = settings_document(home)
        self.pairings = Pairings(home)
        self.history = History(home)
        self.approvals = Approvals(self.pairings)
        # Opens the local pages. It is new at every start and is only ever given to the user.
        self.page_key = secrets.token_urlsafe(24)


def companion() -> Companion:
    """The companion that is answering this request."""
    return current_app.extensions["reticent"]

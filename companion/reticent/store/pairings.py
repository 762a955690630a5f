"""The browsers and scripts that may send drafts, in pairings.json. Only each token's SHA-256 is kept."""

import hashlib
import hmac
import secrets
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from reticent.errors import InputError
from reticent.store.document import Document

VERSION = 1
MAX_NAME = 60


@dataclass(frozen=True)
class Pairing:
    id: str
    name: str
    kind: Literal["browser", "script"]
    created: str
    digest: str

    def proof(self, port: int, nonce: str) -> str:
        return hmac.new(bytes.fromhex(self.digest), f"reticent-hello\n{port}\n{nonce}".encode(), "sha256").hexdigest()


def checked_name(name: str) -> str:
    """A name is shown in the terminal, so it cannot hold control characters."""
    name = name.strip()
    if not 0 < len(name) <= MAX_NAME or not name.isprintable():
        raise InputError(f'"name" must be 1 to {MAX_NAME} printable characters.')
    return name


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


def _parse(data: Any) -> list[Pairing]:
    pairings = [Pairing(**fields) for fields in ([] if data is None else data)]
    if any(len(bytes.fromhex(pairing.digest)) != 32 for pairing in pairings):
        raise ValueError("not a SHA-256")
    return pairings


class Pairings:
    def __init__(self, home: Path) -> None:
        self._document = Document(home / "pairings.json", VERSION, _parse, lambda items: list(map(asdict, items)))

    def all(self) -> list[Pairing]:
        return self._document.read()

    def add(self, name: str, kind: Literal["browser", "script"]) -> tuple[Pairing, str]:
        """The new pairing and its token, which cannot be had again."""
        token = secrets.token_hex(32)
        created = datetime.now(UTC).isoformat(timespec="seconds")
        pairing = Pairing(secrets.token_hex(6), checked_name(name), kind, created, _digest(token))
        self._document.update(lambda pairings: [*pairings, pairing])
        return pairing, token

    def revoke(self, pairing_id: str) -> None:
        if not self.by_id(pairing_id):
            raise InputError("No pairing has that id. `reticent pairings` lists them.")
        self._document.update(lambda pairings: [pairing for pairing in pairings if pairing.id != pairing_id])

    def by_id(self, pairing_id: str) -> Pairing | None:
        return next((pairing for pairing in self.all() if pairing.id == pairing_id), None)

    def by_token(self, token: str) -> Pairing | None:
        digest = _digest(token)
        return next((pairing for pairing in self.all() if hmac.compare_digest(pairing.digest, digest)), None)

"""Which aspects each account has posted, in history.sqlite. Never the text, and never an account's name."""

import hmac
import secrets
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import NamedTuple, TypeVar

from reticent.analysis.inputs import Context
from reticent.errors import StoreError
from reticent.store.document import move_aside

VERSION = 1
FILE_NAME = "history.sqlite"

_SCHEMA = """
CREATE TABLE IF NOT EXISTS salt (one INTEGER PRIMARY KEY CHECK (one = 1), value BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS shared (
    site TEXT NOT NULL, account TEXT NOT NULL, aspect TEXT NOT NULL, community TEXT NOT NULL, date TEXT NOT NULL,
    PRIMARY KEY (site, account, aspect, community, date)
) WITHOUT ROWID;
"""

T = TypeVar("T")


class Posted(NamedTuple):
    context: Context
    date: date | None
    aspects: Iterable[str]


class Exposure(NamedTuple):
    """One aspect of one account. `account` is the salted hash, and `times` counts days and communities."""

    site: str
    account: str
    aspect: str
    times: int
    last: str


def _storable(text: str | None) -> str:
    return (text or "").encode("utf-8", "replace").decode()


def _account(database: sqlite3.Connection, context: Context) -> str:
    """The site is hashed in too, so that one name on two sites cannot be linked."""
    name = _storable(context.account).strip().lower().removeprefix("/").removeprefix("u/").removeprefix("@")
    (salt,) = database.execute("SELECT value FROM salt").fetchone()
    return hmac.new(salt, f"{_storable(context.site)}\n{name}".encode(), "sha256").hexdigest()[:24]


class History:
    """The file is made by the first `record`. Callers check that the user turned the history on."""

    def __init__(self, home: Path) -> None:
        self.path = home / FILE_NAME

    def record(self, posts: Iterable[Posted]) -> None:
        """Recording a post twice, as a second audit does, changes nothing."""
        placed = [post for post in posts if post.context.site]

        def insert(database: sqlite3.Connection) -> None:
            for context, day, aspects in placed:
                site, account, community = _storable(context.site), _account(database, context), context.community
                rows = [(site, account, aspect, _storable(community), str(day or "")) for aspect in aspects]
                database.executemany("INSERT OR IGNORE INTO shared VALUES (?, ?, ?, ?, ?)", rows)

        if placed:
            self._transact(insert)

    def shared(self, context: Context) -> list[str]:
        """The aspects that this account has posted on this site, most often first."""

        def select(database: sqlite3.Connection) -> list[str]:
            query = "SELECT aspect FROM shared WHERE site = ? AND account = ? GROUP BY 1 ORDER BY count(*) DESC, 1"
            return [row[0] for row in database.execute(query, (_storable(context.site), _account(database, context)))]

        return self._transact(select) if context.site and self.path.exists() else []

    def summary(self) -> list[Exposure]:
        query = "SELECT site, account, aspect, count(*), max(date) FROM shared GROUP BY 1, 2, 3 ORDER BY 1, 2, 4 DESC"
        if not self.path.exists():
            return []
        return self._transact(lambda database: [Exposure(*row) for row in database.execute(query)])

    def erase(self) -> None:
        """Takes the journal and any damaged copies too."""
        for path in self.path.parent.glob(f"{FILE_NAME}*"):
            path.unlink(missing_ok=True)

    def _transact(self, work: Callable[[sqlite3.Connection], T], retry: bool = True) -> T:
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)
            with closing(sqlite3.connect(self.path, timeout=10)) as database, database:
                self._prepare(database)
                return work(database)
        except (OSError, sqlite3.DatabaseError) as error:
            damaged = getattr(error, "sqlite_errorcode", None) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
            if not (damaged and retry):
                raise StoreError(f"Cannot use {self.path}: {error}. Check that the disk has room.") from error
        move_aside(self.path)
        return self._transact(work, retry=False)

    def _prepare(self, database: sqlite3.Connection) -> None:
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise StoreError(f"{self.path} is from a newer Reticent and was left untouched. Update Reticent.")
        if not version:
            database.executescript(_SCHEMA)
            database.execute("INSERT OR IGNORE INTO salt VALUES (1, ?)", (secrets.token_bytes(32),))
            database.execute(f"PRAGMA user_version = {VERSION}")

"""Everything in the data folder, listed once for the About page and for "Delete all my data"."""

from dataclasses import dataclass
from pathlib import Path

from reticent.errors import StoreError


@dataclass(frozen=True)
class Stored:
    name: str
    holds: str
    # What "Delete all my data" removes. Only these, since the folder may be one that holds other things too.
    erased: tuple[str, ...] = ()


def _document(name: str, holds: str) -> Stored:
    """With its damaged copies, and any half-written one that a kill left behind."""
    return Stored(name, holds, (name, f"{name}.damaged-*", f".{name}.????????"))


STORED = (
    _document("settings.json", "Your sensitivity, rules, watch-list and pauses."),
    _document("pairings.json", "The name and date of each pairing, and a fingerprint of its secret."),
    _document("window.json", "Whether you have seen the welcome, and which messages you dismissed."),
    Stored(
        "history.sqlite",
        "If you turned History on: the site, community, day and kinds of detail of your posts. Never the words.",
        ("history.sqlite*",),
    ),
    Stored("audits", "The reports of your audits, which quote your old posts.", ("audits/*audit-*.html*",)),
    Stored("logs", "Starts and faults. Never a draft.", ("logs/reticent.log*",)),
    Stored("extension", "The copy of the extension that your browser loads. Nothing about you."),
    Stored("running.json", "How a second launch finds Reticent. It goes when you quit."),
)


def set_aside(home: Path) -> list[Path]:
    """The files that were found damaged."""
    return sorted(home.glob("*.damaged-*"))


def erase(home: Path) -> None:
    for path in [path for item in STORED for pattern in item.erased for path in home.glob(pattern)]:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise StoreError(f"Cannot delete {path}: {error.strerror}. Delete it yourself.") from error

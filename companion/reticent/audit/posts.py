"""What the readers give."""

import re
from dataclasses import dataclass, field

from reticent.analysis.inputs import Context
from reticent.errors import InputError


class ArchiveError(InputError):
    """An export cannot be read at all."""

    code = "invalid_archive"


@dataclass(frozen=True)
class Row:
    """Where something stands in the export: a line of a CSV or JSONL file, or an entry of a JSON list."""

    file: str
    number: int


@dataclass(frozen=True)
class Post:
    row: Row
    id: str
    text: str
    time: str = ""  # as the export spells it
    url: str | None = None
    context: Context = field(default_factory=Context)


@dataclass(frozen=True)
class Skipped:
    row: Row
    reason: str

    def to_dict(self) -> dict[str, str | int]:
        return {"file": self.row.file, "row": self.row.number, "reason": self.reason}


@dataclass(frozen=True)
class Passed:
    """A sound entry that is not for the audit: a repost of someone else, or a private message."""

    kind: str


REPOST, PRIVATE = Passed("reposts"), Passed("private")
RETWEET = re.compile(r"RT @\w+:")

Entry = Post | Skipped | Passed

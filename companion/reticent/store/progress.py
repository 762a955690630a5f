"""What the window has already shown the user, in window.json."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from reticent.analysis.inputs import as_flag, as_object, as_strings
from reticent.store.document import Document

VERSION = 1


@dataclass(frozen=True)
class Progress:
    welcomed: bool = False
    seen: tuple[str, ...] = ()  # the names of damaged files whose message was dismissed


def _parse(data: Any) -> Progress:
    fields = as_object(data, "data")
    return Progress(as_flag(fields.get("welcomed"), "welcomed"), tuple(as_strings(fields.get("seen"), "seen")))


def progress_document(home: Path) -> Document[Progress]:
    return Document(home / "window.json", VERSION, _parse, asdict)

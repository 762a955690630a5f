"""Reads the entries of a long JSON list one at a time, even where JavaScript or an outer object wraps it."""

import json
import re
from collections.abc import Iterator
from itertools import count
from typing import Any

from reticent.audit.files import MAX_ENTRY, File
from reticent.audit.posts import ArchiveError, Row, Skipped

_CHUNK = 1 << 16
_SEPARATORS = re.compile(r"[\s,]*")
_DECODER = json.JSONDecoder(strict=False)


def json_entries(file: File, opening: str = r"\[") -> Iterator[tuple[Row, Any] | Skipped]:
    """The list starts where `opening` ends. JSON cannot be picked up again after a fault, so one ends the file."""
    with file.open() as text:
        buffer = text.read(_CHUNK)
        if not (start := re.search(opening, buffer)):
            raise ArchiveError(f"{file.name} does not hold a list of posts.")
        position, number = start.end(), count(1)
        while True:
            position += len(_SEPARATORS.match(buffer, position)[0])  # type: ignore[index]
            if buffer.startswith("]", position):
                return
            try:
                entry, position = _DECODER.raw_decode(buffer, position)
            except (ValueError, RecursionError):
                more = text.read(max(_CHUNK, len(buffer) - position))
                if not more or len(buffer) - position > MAX_ENTRY:
                    yield Skipped(Row(file.name, next(number)), "the file is damaged or cut short from here on")
                    return
                buffer, position = buffer[position:] + more, 0
            else:
                yield Row(file.name, next(number)), entry


def dig(value: Any, *keys: str) -> Any:
    """The value under nested keys, or None where the shape is another."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def dig_text(value: Any, *keys: str) -> str:
    found = dig(value, *keys)
    return str(found) if isinstance(found, str | int | float) else ""

"""Reads bytes as text the way people save it."""

import codecs
import io
from typing import IO, TextIO


def open_text(binary: IO[bytes], errors: str) -> TextIO:
    """UTF-8, or UTF-16 with a byte-order mark. Line ends are kept. `errors` handles bytes that are not UTF-8."""
    raw = io.BufferedReader(binary)  # type: ignore[type-var]
    utf16 = raw.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    return io.TextIOWrapper(raw, "utf-16" if utf16 else "utf-8-sig", "surrogatepass" if utf16 else errors, newline="")

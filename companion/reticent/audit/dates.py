"""Reads the many spellings of a date. 01/02/2024 is never guessed at."""

import re
import warnings
from datetime import UTC, datetime, timedelta

from dateutil import parser

AMBIGUOUS = "could be day first or month first"

_DAY_AND_MONTH = re.compile(r"(?:[a-z]+,? )?(\d\d?)[/.-](\d\d?)[/.-]\d{2}(?:\d\d)?(?!\d)", re.IGNORECASE)
_SPREADSHEET_EPOCH = datetime(1899, 12, 30, tzinfo=UTC)


def shows_day_first(spelled: str) -> bool | None:
    """True or False if this date can be read only one way round."""
    match = _DAY_AND_MONTH.match(spelled)
    if not match or (int(match[1]) > 12) == (int(match[2]) > 12):
        return None
    return int(match[1]) > 12


def _parse(spelled: str, day_first: bool | None) -> datetime:
    if re.fullmatch(r"\d{9,13}(?:\.\d+)?", spelled):
        return datetime.fromtimestamp(float(spelled) / (1000 if float(spelled) > 1e11 else 1), UTC)
    if re.fullmatch(r"\d{5}(?:\.\d+)?", spelled):
        return _SPREADSHEET_EPOCH + timedelta(seconds=round(float(spelled) * 86400))
    try:
        return datetime.fromisoformat(spelled.removesuffix(" UTC"))
    except ValueError:
        pass
    match, own_order = _DAY_AND_MONTH.match(spelled), shows_day_first(spelled)
    order = day_first if own_order is None else own_order
    if match and order is None and int(match[1]) != int(match[2]):
        raise LookupError
    with warnings.catch_warnings(action="ignore"):
        time = parser.parse(spelled[:80], default=datetime(1, 1, 1), dayfirst=bool(match and order))
    if time.year == 1:
        raise ValueError("no year")
    return time


def read_date(spelled: str, day_first: bool | None) -> tuple[datetime | None, str | None]:
    """The time in UTC, or else None and why. A time with no zone is UTC."""
    if not spelled:
        return None, None
    try:
        time = _parse(spelled, day_first)
        return (time if time.tzinfo else time.replace(tzinfo=UTC)).astimezone(UTC), None
    except LookupError:
        return None, AMBIGUOUS
    except (ValueError, ArithmeticError, OSError):
        return None, "is not a date that Reticent knows"

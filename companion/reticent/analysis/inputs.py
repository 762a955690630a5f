"""Checks the shape of what callers send. Messages name the field at fault and never repeat its value."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from reticent.errors import InputError, TooLongError

MAX_CHARACTERS = 100_000


class InvalidJsonError(InputError):
    code = "invalid_json"


def parse_json_object(data: str | bytes) -> dict[str, Any]:
    try:
        value = json.loads(data)
    except json.JSONDecodeError as error:
        raise InvalidJsonError(f"Not valid JSON: {error}.") from None
    except UnicodeDecodeError as error:
        raise InvalidJsonError(f"Not valid JSON: byte {error.start} is not {error.encoding.upper()}.") from None
    except (RecursionError, ValueError):
        raise InvalidJsonError("Not valid JSON: it is nested too deeply or holds too long a number.") from None
    if not isinstance(value, dict):
        raise InputError('Expected a JSON object, such as {"text": "…"}.')
    return value


def as_string(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise InputError(f'"{name}" is missing.' if value is None else f'"{name}" must be a string.')
    return value


def as_optional_string(value: object, name: str) -> str | None:
    return None if value is None else as_string(value, name)


def as_flag(value: object, name: str) -> bool:
    if not isinstance(value, bool | None):
        raise InputError(f'"{name}" must be true or false.')
    return bool(value)


def as_list(value: object, name: str) -> Sequence[Any]:
    if not isinstance(value, list | tuple | None):
        raise InputError(f'"{name}" must be a list.')
    return value or ()


def as_strings(value: object, name: str) -> list[str]:
    return [as_string(item, f"{name}[{at}]") for at, item in enumerate(as_list(value, name))]


def as_object(value: object, name: str) -> Mapping[str, Any]:
    if not isinstance(value, Mapping | None):
        raise InputError(f'"{name}" must be an object.')
    return value or {}


def as_time(value: object, name: str) -> datetime | None:
    """A time with no zone is UTC."""
    text = as_optional_string(value, name)
    if not text:
        return None
    try:
        time = datetime.fromisoformat(text)
    except ValueError:
        raise InputError(f'"{name}" must be an ISO 8601 time, such as 2026-03-01T09:30:00Z.') from None
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def as_site(value: object, name: str) -> str | None:
    """One name for all the hosts of a site, so that a rule made on old Reddit holds on new Reddit."""
    host = (as_optional_string(value, name) or "").strip().lower()
    host = re.sub(r"^(https?://)?((www|old|new|sh|mobile)\.(?=[^.]+\.))?|/.*", "", host)
    return {"twitter.com": "x.com"}.get(host, host) or None


def as_community(value: object, name: str) -> str | None:
    return (as_optional_string(value, name) or "").strip().strip("/").lower().removeprefix("r/") or None


@dataclass(frozen=True)
class Comment:
    text: str
    author: str | None = None
    time: datetime | None = None
    mine: bool = False

    @classmethod
    def parse(cls, value: object, name: str) -> "Comment":
        fields = as_object(value, name)
        return cls(
            as_string(fields.get("text"), f"{name}.text"),
            as_optional_string(fields.get("author"), f"{name}.author"),
            as_time(fields.get("time"), f"{name}.time"),
            as_flag(fields.get("mine"), f"{name}.mine"),
        )


@dataclass(frozen=True)
class Context:
    site: str | None = None
    community: str | None = None
    account: str | None = None

    @classmethod
    def parse(cls, value: object) -> "Context":
        fields = as_object(value, "context")
        return cls(
            as_site(fields.get("site"), "context.site"),
            as_community(fields.get("community"), "context.community"),
            as_optional_string(fields.get("account"), "context.account"),
        )


@dataclass(frozen=True)
class Draft:
    text: str
    thread: tuple[Comment, ...] = ()
    context: Context = Context()
    ignore: frozenset[str] = frozenset()

    @classmethod
    def parse(cls, text: object, thread: object = None, context: object = None, ignore: object = None) -> "Draft":
        text = as_string(text, "text")
        if len(text) > MAX_CHARACTERS:
            raise TooLongError(
                f"The draft has {len(text):,} characters and Reticent checks up to {MAX_CHARACTERS:,}. "
                "Check it in parts."
            )
        comments = tuple(Comment.parse(item, f"thread[{at}]") for at, item in enumerate(as_list(thread, "thread")))
        return cls(text, comments, Context.parse(context), frozenset(as_strings(ignore, "ignore")))

    @classmethod
    def from_request(cls, fields: Mapping[str, Any]) -> "Draft":
        return cls.parse(fields.get("text"), fields.get("thread"), fields.get("context"), fields.get("ignore"))

"""Tests wait for conditions. The limit is only there to end a test that has failed."""

import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
LIMIT_SECONDS = 40


def wait_for(probe: Callable[[], T], expected: Callable[[T], object] = bool, what: str = "the condition") -> T:
    deadline = time.monotonic() + LIMIT_SECONDS
    while not expected(value := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Gave up waiting for {what}. Last seen: {value!r}")
        time.sleep(0.02)
    return value


def wait_until_equal(probe: Callable[[], T], expected: T) -> None:
    wait_for(probe, lambda value: value == expected, repr(expected))

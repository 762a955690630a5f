import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from reticent.analysis.runtime import TextCache


def test_threads_share_one_computation_and_other_texts_do_not_wait():
    started, go, computed = threading.Event(), threading.Event(), []

    def compute(text):
        computed.append(text)
        if text == "slow":
            started.set()
            go.wait()
        return text.upper()

    cache = TextCache(compute)
    with ThreadPoolExecutor(4) as pool:
        waiting = [pool.submit(cache, "slow") for _ in range(4)]
        started.wait()
        assert cache("quick") == "QUICK"
        go.set()
    assert [each.result() for each in waiting] == ["SLOW"] * 4
    assert computed == ["slow", "quick"]


def test_a_failure_is_not_remembered():
    divisors = [1, 0]
    cache = TextCache(lambda text: len(text) / divisors.pop())
    with pytest.raises(ZeroDivisionError):
        cache("ab")
    assert cache("ab") == 2


def test_the_least_recently_used_text_goes_first():
    cache = TextCache(len, size=2)
    for text in "a", "b", "a", "c":
        cache(text)
    assert [text in cache for text in "abc"] == [True, False, True]

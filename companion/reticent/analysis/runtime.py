"""Opens the files that ship in `reticent/models`, and remembers what the models said of recent texts."""

import functools
import hashlib
import json
import os
import threading
import zlib
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Generic, TypeVar

import onnxruntime

from reticent.errors import ModelError

MODELS = Path(__file__).parent.parent / "models"

T = TypeVar("T")


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns any failure to load `path` into a ModelError. ONNX Runtime and tokenizers raise bare Exceptions."""
    try:
        yield
    except Exception as error:
        raise ModelError(f"The model file {path} is missing or damaged. Reinstall Reticent to restore it.") from error


def checksum(path: Path) -> int:
    crc = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            crc = zlib.crc32(block, crc)
    return crc


def open_model(folder: Path, threads: int = 1) -> tuple[onnxruntime.InferenceSession, dict[str, Any]]:
    """Loads `model.onnx` and `config.json`. A flipped weight would still load, so the config's `crc32` must match."""
    with reading(folder / "config.json"):
        config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        expected = config["crc32"]
    path = folder / "model.onnx"
    with reading(path):
        if checksum(path) != expected:
            raise ValueError("checksum mismatch")
        return open_session(path, threads), config


def open_session(path: Path, threads: int = 1) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    # Two models run at once, so each has at most half of the cores.
    options.intra_op_num_threads = max(1, min(threads, (os.cpu_count() or 1) // 2))
    # Spinning threads would burn a core between keystrokes and starve the next model in line.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # The fused SkipLayerNormalization kernel is slower on a CPU than the two that it replaces.
    return onnxruntime.InferenceSession(
        str(path), options, providers=["CPUExecutionProvider"], disabled_optimizers=["SkipLayerNormFusion"]
    )


def once(load: Callable[[], T]) -> Callable[[], T]:
    """Like `functools.cache`, but threads that arrive together share one load."""
    lock, cached = threading.Lock(), functools.cache(load)

    @functools.wraps(load)
    def shared() -> T:
        with lock:
            return cached()

    return shared


def _digest(text: str) -> bytes:
    return hashlib.blake2b(text.encode("utf-8", "surrogatepass"), digest_size=16).digest()


class TextCache(Generic[T]):
    """The latest results of a function of text, in memory only and keyed by digest, so that no text is kept.

    Threads that ask for the same text at once share one computation.
    """

    def __init__(self, compute: Callable[[str], T], size: int = 2048) -> None:
        self._compute = compute
        self._size = size
        self._results: OrderedDict[bytes, T] = OrderedDict()
        self._computing: set[bytes] = set()
        self._lock = threading.Condition()

    def __contains__(self, text: str) -> bool:
        return _digest(text) in self._results

    def __call__(self, text: str) -> T:
        key = _digest(text)
        with self._lock:
            while key in self._computing:
                self._lock.wait()
            if key in self._results:
                self._results.move_to_end(key)
                return self._results[key]
            self._computing.add(key)
        try:
            result = self._compute(text)
            with self._lock:
                self._results[key] = result
                if len(self._results) > self._size:
                    self._results.popitem(last=False)
            return result
        finally:
            with self._lock:
                self._computing.remove(key)
                self._lock.notify_all()

    def clear(self) -> None:
        with self._lock:
            self._results.clear()

"""What the shipped parser and aspect model say of each row. It is kept on disk until either model changes."""

import pickle
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from reticent.analysis.disclosure import aspect_features
from reticent.analysis.frames.parse import Parse, parse_window
from reticent.analysis.frames.parser import shipped_parser
from reticent.analysis.runtime import MODELS, checksum
from reticent_model.disclosure.corpus import Row
from reticent_model.sources import CACHE

WORK = CACHE / "disclosure"
PARSER = "frames", "frames/roles"
ASPECTS = ("aspects",)

T = TypeVar("T")


def version(models: Sequence[str]) -> str:
    return "-".join(f"{checksum(MODELS / model / 'model.onnx'):08x}" for model in models)


def work_folder(models: Sequence[str]) -> Path:
    """Where to keep what depends on these shipped models."""
    return WORK / (version(models) or "text")


def kept(path: Path, compute: Callable[[], T]) -> T:
    if not path.exists():
        content = pickle.dumps(compute())
        path.parent.mkdir(parents=True, exist_ok=True)
        path.with_suffix(".part").write_bytes(content)
        path.with_suffix(".part").replace(path)
    result: T = pickle.loads(path.read_bytes())
    return result


def parses(rows: Sequence[Row]) -> list[Parse]:
    return kept(
        work_folder(PARSER) / f"parses-{len(rows)}.pickle",
        lambda: [parse_window(shipped_parser(), row.text) for row in tqdm(rows, desc="Parsing", mininterval=5)],
    )


def aspects(rows: Sequence[Row]) -> NDArray[np.float32]:
    return kept(
        work_folder(ASPECTS) / f"aspects-{len(rows)}.pickle",
        lambda: np.stack([aspect_features(row.text) for row in tqdm(rows, desc="Finding aspects", mininterval=5)]),
    )

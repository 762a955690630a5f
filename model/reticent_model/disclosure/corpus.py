"""The CL-Aff OffMyChest sentences (Jaidka et al. 2020), with their crowd workers' disclosure labels."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.model_selection import GroupKFold

from reticent.analysis.frames.words import split_words
from reticent.analysis.windows import WINDOW_CHARACTERS
from reticent_model.sources import clean, read_source

Labels = tuple[bool, bool]


@dataclass(frozen=True)
class Row:
    """A sentence, or several of one comment. `labels` are emotional, then informational."""

    thread: str
    time: int
    author: str
    text: str
    labels: Labels


def read_rows(local: Path | None = None) -> list[Row]:
    """In order of thread and time. The paper drops sentences of over 50 words; we drop those over a window long."""
    lines = sorted(
        csv.DictReader(io.StringIO(read_source("offmychest", local), newline="\n")),
        key=lambda line: (line["id"], int(line["created_utc"]), line["author"]),
    )
    rows = []
    for line in lines:
        text = clean(line["full_text"])
        labels = line["Emotional_disclosure"] == "1", line["Information_disclosure"] == "1"
        if len(text) <= WINDOW_CHARACTERS and split_words(text):
            rows.append(Row(line["id"], int(line["created_utc"]), line["author"], text, labels))
    return rows


def comments(rows: Sequence[Row]) -> list[list[int]]:
    """The positions of each comment's sentences."""
    grouped = groupby(range(len(rows)), lambda at: (rows[at].thread, rows[at].time, rows[at].author))
    return [list(positions) for _, positions in grouped]


def joined(rows: Sequence[Row]) -> list[Row]:
    """Comments of several sentences as one window each, since that is how the companion reads a draft."""
    found = []
    for positions in comments(rows):
        parts, first = [rows[at] for at in positions], rows[positions[0]]
        text = " ".join(part.text for part in parts)
        if len(parts) > 1 and len(text) <= WINDOW_CHARACTERS:
            labels = any(part.labels[0] for part in parts), any(part.labels[1] for part in parts)
            found.append(Row(first.thread, first.time, first.author, text, labels))
    return found


def label_matrix(rows: Sequence[Row]) -> NDArray[np.bool_]:
    return np.array([row.labels for row in rows])


def thread_folds(rows: Sequence[Row], count: int) -> dict[str, int]:
    """Each thread's fold, so that no model is tested on a thread that it was trained on."""
    threads = [row.thread for row in rows]
    splits = GroupKFold(count, shuffle=True, random_state=0).split(threads, groups=threads)
    return {threads[at]: fold for fold, (_, held_out) in enumerate(splits) for at in held_out}

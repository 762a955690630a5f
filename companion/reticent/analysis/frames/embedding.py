"""The inputs of the frame embedding of Akiti et al., section 5.1, from a parse."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from reticent.analysis.frames.parse import Parse
from reticent.analysis.frames.parser import Parser

MOST_ELEMENTS = 5


class FrameInputs(NamedTuple):
    """A row a frame, or one row of zeros. Frames and role names count from 1, so that 0 is padding."""

    frames: NDArray[np.int64]
    roles: NDArray[np.int64]
    predicates: NDArray[np.float32]  # weights over the words that average the target
    spans: NDArray[np.float32]  # the same for the mean of the elements' spans


class FrameEmbedder:
    def __init__(self, parser: Parser) -> None:
        self.role_names = sorted({role for roles in parser.roles for role in roles})
        numbers = {name: number for number, name in enumerate(self.role_names, 1)}
        self._roles = [[numbers[role] for role in roles] for roles in parser.roles]

    def inputs(self, parse: Parse) -> FrameInputs:
        rows = max(1, len(parse.evoked))
        frames, roles = np.zeros(rows, np.int64), np.zeros((rows, MOST_ELEMENTS), np.int64)
        predicates, spans = np.zeros((2, rows, len(parse.offsets)), np.float32)
        for row, ((words, frame), fillers) in enumerate(parse.evoked):
            frames[row] = frame + 1
            predicates[row, list(words)] = 1 / len(words)
            kept = fillers[:MOST_ELEMENTS]
            for column, (role, first, last, _) in enumerate(kept):
                roles[row, column] = self._roles[frame][role]
                spans[row, first : last + 1] = 1 / (last + 1 - first) / len(kept)
        return FrameInputs(frames, roles, predicates, spans)

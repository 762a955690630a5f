"""Writes the parser as two int8 graphs, one a sentence and one for its targets' roles, and its lexicon."""

import gzip
import json
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from reticent.analysis.frames.lexicon import Lexicon, to_evidence
from reticent.analysis.frames.words import split_words
from reticent_model.export import export_int8, write_config
from reticent_model.frames.inventory import FrameEntry
from reticent_model.frames.network import Labeller, ParserNetwork, Reader, Reading


class ExportedReader(nn.Module):
    OUTPUTS = "target_scores", "candidate_scores", "likeliest_frames", "states", "context", "arcs", "phrases"

    def __init__(self, reader: Reader) -> None:
        super().__init__()
        self.reader = reader

    def forward(
        self, ids: Tensor, pooling: Tensor, capitals: Tensor, word_features: Tensor, *candidates: Tensor
    ) -> tuple[Tensor, ...]:
        states, context, arcs, phrases = self.reader(ids, pooling[None], capitals[None])
        frames = self.reader.frame_logits(states, context)[0]
        targets = self.reader.target_logits(context[0], word_features).sigmoid()
        scores = self.reader.candidate_logits(frames, context[0], *candidates)
        return targets, scores, frames.argmax(-1), states[0], context[0], arcs[0], phrases[0]


class ExportedLabeller(nn.Module):
    OUTPUTS = "spans", "scores"

    def __init__(self, labeller: Labeller) -> None:
        super().__init__()
        self.labeller = labeller

    def forward(
        self, context: Tensor, arcs: Tensor, phrases: Tensor, targets: Tensor, frames: Tensor
    ) -> tuple[Tensor, Tensor]:
        """A score is the mean of two probabilities: that the span picks the role, and that the role picks the span."""
        reading = Reading(context[None], context[None], arcs[None], phrases[None])
        found = self.labeller(reading, torch.ones_like(targets[:1]), torch.zeros_like(frames), targets, frames)
        by_span = functional.pad(found.logits, (1, 0)).softmax(2)[:, :, 1:]
        by_role = torch.cat([found.absent, found.logits], 1).softmax(1)[:, 1:]
        return found.spans, (by_span + by_role) / 2


def export(network: ParserNetwork, frames: Sequence[FrameEntry], lexicon: Lexicon, folder: Path) -> None:
    words = split_words("My sister gave up her job in Denver.")
    evidence = to_evidence([lexicon.candidates(words.forms, at) for at in range(len(words))])
    inputs = {
        "ids": torch.tensor([words.ids]),
        "pooling": torch.from_numpy(words.pooling()),
        "capitals": torch.tensor(words.capitals).float(),
        **{name: torch.from_numpy(values) for name, values in evidence._asdict().items()},
    }
    axes = {name: {0: "words"} for name in (*inputs, *ExportedReader.OUTPUTS)}
    axes |= {name: {0: "words", 1: "candidates"} for name in axes if name.startswith("candidate")}
    axes |= {"ids": {1: "tokens"}, "pooling": {0: "words", 1: "tokens"}}
    axes |= {name: {0: "words", 1: "words"} for name in ("arcs", "phrases")}
    reader = ExportedReader(network.reader).eval()
    export_int8(reader, inputs, reader.OUTPUTS, axes, folder / "model.onnx", quantised=("/encoder/", "/frames/"))

    with torch.no_grad():
        shared = dict(zip(reader.OUTPUTS[-3:], reader(*inputs.values())[-3:], strict=True))
    inputs = {**shared, "targets": torch.eye(len(words))[1:3], "frames": torch.tensor([0, 1])}
    axes = {name: axes[name] for name in shared} | {name: {0: "targets"} for name in ("frames", "spans", "scores")}
    axes["targets"] = {0: "targets", 1: "words"}
    labeller = ExportedLabeller(network.labeller)
    export_int8(labeller, inputs, labeller.OUTPUTS, axes, folder / "roles" / "model.onnx", quantised=("_vectors/",))

    roles = {frame.name: [role.name for role in frame.roles] for frame in frames}
    content = json.dumps({"roles": roles, "units": lexicon.units, "lemmas": lexicon.lemmas}, separators=(",", ":"))
    (folder / "lexicon.json.gz").write_bytes(gzip.compress(content.encode(), mtime=0))
    write_thresholds(folder, 0.5, 0.5)


def write_thresholds(folder: Path, targets: float, roles: float) -> None:
    write_config(folder, {"threshold": targets})
    write_config(folder / "roles", {"threshold": roles})

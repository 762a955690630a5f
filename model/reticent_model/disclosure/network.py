"""The frame embedding and classifier of Akiti et al., section 5, with switches for each variant that is compared."""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn

from reticent.analysis.frames.parse import STATE_WIDTH
from reticent_model.disclosure import vectors
from reticent_model.encoder import Dropout

HIDDEN, KERNELS = 64, 32
FRAMES_SHARE = 0.25


@dataclass(frozen=True)
class Variant:
    """With `encoder`, words are the parser's states and the aspect model joins in; else a BiLSTM reads them."""

    encoder: bool
    frames: bool
    elements: bool


class Inputs(NamedTuple):
    """Padded with zeros. The last four are as in `FrameInputs`."""

    words: Tensor
    aspects: Tensor
    frames: Tensor
    roles: Tensor
    predicates: Tensor
    spans: Tensor


class FrameBranch(nn.Module):
    """Equations 2 to 4, then spatial dropout, 32 kernels and the maximum over frames."""

    def __init__(self, width: int, frame_names: Tensor, role_names: Tensor | None) -> None:
        super().__init__()
        self.frame_names = _names(frame_names)
        self.role_names = None if role_names is None else _names(role_names)
        self.dropout = Dropout(0.3)
        self.embed = nn.Linear((1 if role_names is None else 2) * (vectors.WIDTH + width), HIDDEN)
        self.spatial_dropout = nn.Dropout1d(0.1)
        self.kernels = nn.Linear(HIDDEN, KERNELS)

    def forward(self, words: Tensor, inputs: Inputs) -> Tensor:
        parts = [self.frame_names(inputs.frames), inputs.predicates @ words]
        if self.role_names is not None:
            count = (inputs.roles > 0).sum(-1, keepdim=True).clamp(min=1)
            parts += [self.role_names(inputs.roles).sum(2) / count, inputs.spans @ words]
        frames = self.embed(self.dropout(torch.cat(parts, -1)))
        frames = self.spatial_dropout(frames.transpose(1, 2)).transpose(1, 2)
        return (self.kernels(frames).relu() * (inputs.frames > 0)[..., None]).amax(1)


class EncoderBranch(nn.Module):
    """The whole window: the aspect model's outputs, the mean of the parser's states, and the length."""

    centre: Tensor
    scale: Tensor

    def __init__(self, aspects: Tensor) -> None:
        super().__init__()
        self.register_buffer("centre", aspects.mean(0))
        self.register_buffer("scale", aspects.std(0) + 1e-3)
        self.dropout = Dropout(0.3)
        self.hidden = nn.Linear(aspects.shape[1] + STATE_WIDTH, HIDDEN)
        self.length = nn.Linear(1, HIDDEN)

    def forward(self, inputs: Inputs, real: Tensor) -> Tensor:
        length = real.sum(1)
        whole = torch.cat([0.5 * (inputs.aspects - self.centre) / self.scale, inputs.words.sum(1) / length], -1)
        return nn.functional.gelu(self.hidden(self.dropout(whole)) + self.length(length.log() - 2.7))


class DisclosureNetwork(nn.Module):
    def __init__(self, variant: Variant, frame_names: Tensor, role_names: Tensor, aspects: Tensor) -> None:
        """The names start as word vectors. `aspects` is a sample of that input, by which it is standardised."""
        super().__init__()
        width = STATE_WIDTH if variant.encoder else HIDDEN
        self.whole = EncoderBranch(aspects) if variant.encoder else None
        self.recurrent = None
        if not variant.encoder:
            self.recurrent = nn.LSTM(vectors.WIDTH, HIDDEN // 2, batch_first=True, bidirectional=True)
        self.by_frame = None
        if variant.frames:
            self.by_frame = FrameBranch(width, frame_names, role_names if variant.elements else None)
        self.dropout = Dropout(0.2)
        widths = [HIDDEN] * (variant.encoder or not variant.frames) + [KERNELS] * variant.frames
        self.outputs = nn.ModuleList(nn.Linear(width, 2) for width in widths)

    def opinions(self, inputs: Inputs) -> list[Tensor]:
        """Each branch's logits. Each has its own loss: under a shared one, the frames overfit and AUC falls."""
        real = (inputs.words.abs().amax(-1, keepdim=True) > 0).float()
        words = inputs.words if self.recurrent is None else 3 * self.recurrent(self.dropout(inputs.words))[0]
        parts = [] if self.whole is None else [self.whole(inputs, real)]
        if self.by_frame is not None:
            parts.append(self.by_frame(words, inputs))
        parts = parts or [(words - 10 * (1 - real)).amax(1)]
        return [output(self.dropout(part)) - 0.6 for output, part in zip(self.outputs, parts, strict=True)]

    def forward(self, inputs: Inputs) -> Tensor:
        """Emotional and informational logits."""
        opinions = self.opinions(inputs)
        return (1 - FRAMES_SHARE) * opinions[0] + FRAMES_SHARE * opinions[-1]


def _names(start: Tensor) -> nn.Embedding:
    return nn.Embedding.from_pretrained(nn.functional.pad(start, (0, 0, 1, 0)), freeze=False, padding_idx=0)


class Exported(nn.Module):
    """The shipped graph: one window in, two probabilities out."""

    def __init__(self, network: DisclosureNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, *inputs: Tensor) -> Tensor:
        return self.network(Inputs(*(values[None] for values in inputs)))[0].sigmoid()

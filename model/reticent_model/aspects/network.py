"""The double-attention network of Liang et al., "When Graph Convolution Meets Double Attention", section 3."""

from itertools import pairwise
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from reticent.analysis.taxonomy import ASPECTS
from reticent.analysis.tokens import PAD, tokenize
from reticent_model.encoder import Encoder, mean_pool, pad

LABELS = len(ASPECTS)
RARE = -4.0


class Logits(NamedTuple):
    labels: Tensor  # (batch, label)
    evidence: Tensor  # (batch, label, token): label attention before its softmax
    other: Tensor  # (batch, label, token): the token tells of someone other than the writer


def adjacency(targets: Tensor, cutoff: float = 0.1, share: float = 0.2) -> Tensor:
    """Equation 4: binarised co-occurrence, in which a label gives `share` of its weight to its neighbours."""
    together = targets.T @ targets
    edges = (together / together.diag().clamp(min=1)[:, None] >= cutoff).float().fill_diagonal_(0)
    return share * edges / edges.sum(1, keepdim=True).clamp(min=1) + (1 - share) * torch.eye(len(edges))


def blend(first: Tensor, first_weight: Tensor, second: Tensor, second_weight: Tensor) -> Tensor:
    """Each label's mean of two views (batch, label, width), by weights (batch, label) that are scaled to sum to 1."""
    share = (second_weight / (second_weight + first_weight + 1e-6)).unsqueeze(-1)
    return share * second + (1 - share) * first


class DoubleAttentionHead(nn.Module):
    """Works on any encoder's token states.

    It departs from the paper in three ways. Label attention is normalised, so that length does not scale it. Each label
    has its own output weights and bias. And a per-token output tells whom the evidence is about.
    """

    graph: Tensor

    def __init__(
        self, label_vectors: Tensor, graph: Tensor, attention_width: int = 200, graph_width: int = 450, depth: int = 2
    ) -> None:
        super().__init__()
        labels, width = label_vectors.shape
        self.register_buffer("graph", graph)
        self.label_vectors = nn.Parameter(label_vectors)
        self.evidence_bias = nn.Parameter(torch.full((labels, 1), RARE))
        self.self_attention = nn.Sequential(
            nn.Linear(width, attention_width, bias=False), nn.Tanh(), nn.Linear(attention_width, labels, bias=False)
        )
        widths = width, *[graph_width] * (depth - 1), width
        self.convolutions = nn.ModuleList(nn.Linear(*pair, bias=False) for pair in pairwise(widths))
        self.compensation = nn.Parameter(torch.randn(2, labels) / labels)
        self.output = nn.Parameter(label_vectors.clone())
        self.output_bias = nn.Parameter(torch.full((labels,), RARE))
        self.other = nn.Linear(width, labels)
        self.other_shared = nn.Linear(width, 1)

    def correlations(self) -> Tensor:
        """Equation 5: the GCN over the label graph."""
        nodes: Tensor = self.label_vectors
        for convolution in self.convolutions:
            nodes = functional.leaky_relu(convolution(self.graph @ nodes), 0.2)
        return nodes

    def by_self(self, states: Tensor, padding: Tensor) -> Tensor:
        """Equations 2 and 3: the text as each label's self-attention sees it."""
        return (self.self_attention(states).transpose(1, 2) + padding).softmax(-1) @ states

    def evidence(self, states: Tensor, padding: Tensor) -> Tensor:
        """Label attention, before its softmax."""
        return (states @ self.label_vectors.T).transpose(1, 2) + self.evidence_bias + padding

    def fuse(self, by_self: Tensor, by_label: Tensor) -> Tensor:
        """Equation 6: each view's weight comes from what the other view shares with the label correlations."""
        correlations = self.correlations()
        label_weight = torch.sigmoid((self.compensation[0] @ by_self) @ correlations.T)
        self_weight = torch.sigmoid((self.compensation[1] @ by_label) @ correlations.T)
        return blend(by_self, self_weight, by_label, label_weight)

    def score(self, fused: Tensor) -> Tensor:
        return (fused * self.output).sum(-1) + self.output_bias

    def forward(self, states: Tensor, padded: Tensor) -> Logits:
        padding = padded[:, None, :] * -1e4
        evidence = self.evidence(states, padding)
        fused = self.fuse(self.by_self(states, padding), evidence.softmax(-1) @ states)
        other = (self.other(states) + self.other_shared(states)).transpose(1, 2)
        return Logits(self.score(fused), evidence, other)


class AspectNetwork(nn.Module):
    def __init__(self, encoder: Encoder, graph: Tensor) -> None:
        super().__init__()
        self.encoder = encoder
        ids = pad([tokenize(f"{aspect.id} {aspect.name}").ids for aspect in ASPECTS.values()])
        with torch.no_grad():
            names = mean_pool(encoder.eval()(ids), ids)
        self.head = DoubleAttentionHead(0.5 * functional.normalize(names - names.mean(0), dim=1), graph)

    def forward(self, ids: Tensor) -> Logits:
        return self.head(self.encoder(ids), ids == PAD)


class Exported(nn.Module):
    """The shipped graph: one window in; probabilities, and the mean token state as a summary, out."""

    OUTPUTS = "scores", "evidence", "other", "summary"

    def __init__(self, network: AspectNetwork) -> None:
        super().__init__()
        self.encoder, self.head = network.encoder, network.head

    def forward(self, ids: Tensor) -> tuple[Tensor, ...]:
        states = self.encoder(ids)
        return *(logits[0].sigmoid() for logits in self.head(states, ids == PAD)), states[0].mean(0)

"""The paper's model, its ablations and its deep baselines. Each maps word ids to a logit an aspect."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from reticent.analysis.tokens import PAD
from reticent_model.aspects.network import RARE, DoubleAttentionHead, blend
from reticent_model.encoder import Dropout

HIDDEN = 300
DROPOUT = 0.2


class Start(NamedTuple):
    """What every network is built from."""

    words: Tensor
    labels: Tensor
    graph: Tensor


def _embedding(start: Start) -> nn.Module:
    return nn.Sequential(nn.Embedding.from_pretrained(start.words), Dropout(DROPOUT))


def _output(width: int, start: Start) -> nn.Linear:
    layer = nn.Linear(width, len(start.labels))
    nn.init.constant_(layer.bias, RARE)
    return layer


class BiLSTM(nn.Module):
    def __init__(self, start: Start) -> None:
        super().__init__()
        self.words = _embedding(start)
        self.recurrent = nn.LSTM(start.words.shape[1], HIDDEN, batch_first=True, bidirectional=True)

    def forward(self, ids: Tensor) -> Tensor:
        states: Tensor = self.recurrent(self.words(ids))[0]
        return states


class TextRNN(nn.Module):
    """Logistic regression on the last state of each direction."""

    def __init__(self, start: Start) -> None:
        super().__init__()
        self.encoder, self.output = BiLSTM(start), _output(2 * HIDDEN, start)

    def forward(self, ids: Tensor) -> Tensor:
        forwards, backwards = self.encoder(ids).chunk(2, -1)
        last = forwards[torch.arange(len(ids)), (ids != PAD).sum(1) - 1]
        return self.output(torch.cat([last, backwards[:, 0]], -1))


class TextCNN(nn.Module):
    """Kim 2014: 100 filters each of three, four and five words, and their maxima over the text."""

    def __init__(self, start: Start) -> None:
        super().__init__()
        self.words, self.dropout, self.output = _embedding(start), Dropout(DROPOUT), _output(300, start)
        self.filters = nn.ModuleList(nn.Conv1d(start.words.shape[1], 100, size, padding=2) for size in (3, 4, 5))

    def forward(self, ids: Tensor) -> Tensor:
        words = self.words(ids).transpose(1, 2)
        return self.output(self.dropout(torch.cat([each(words).relu().amax(-1) for each in self.filters], -1)))


class Attentive(nn.Module):
    """The BiLSTM under the shipped model's head, or under a part of it.

    `views` holds S for self-attention and L for label attention. The GCN gives the compensation coefficients, or the
    output weights (`dot`), or is left out. Two views without coefficients are fused by LSAN's gates.
    """

    def __init__(
        self, start: Start, views: str = "SL", gcn: Literal["compensation", "dot"] | None = None, depth: int = 2
    ) -> None:
        super().__init__()
        self.views, self.gcn = views, gcn
        self.encoder = BiLSTM(start)
        # As in LSAN, a label's vector meets each direction's states.
        self.head = DoubleAttentionHead(start.labels.repeat(1, 2), start.graph, depth=depth)
        self.self_gate, self.label_gate = nn.Linear(2 * HIDDEN, 1), nn.Linear(2 * HIDDEN, 1)

    def attention(self, ids: Tensor) -> Tensor:
        return self.head.evidence(self.encoder(ids), (ids == PAD)[:, None] * -1e4).softmax(-1)

    def _fused(self, views: list[Tensor]) -> Tensor:
        match views, self.gcn:
            case [by_self, by_label], "compensation":
                return self.head.fuse(by_self, by_label)
            case [by_self, by_label], _:
                gates = self.self_gate(by_self)[..., 0].sigmoid(), self.label_gate(by_label)[..., 0].sigmoid()
                return blend(by_self, gates[0], by_label, gates[1])
            case [only], "compensation":
                # The paper does not define this case. The view is scaled by its own coefficient, which starts near 1.
                weight = torch.sigmoid((self.head.compensation[0] @ only) @ self.head.correlations().T)
                return 2 * weight[..., None] * only
        return views[0]

    def forward(self, ids: Tensor) -> Tensor:
        states, padding = self.encoder(ids), (ids == PAD)[:, None] * -1e4
        views = [self.head.by_self(states, padding)] if "S" in self.views else []
        if "L" in self.views:
            views.append(self.head.evidence(states, padding).softmax(-1) @ states)
        fused = self._fused(views)
        if self.gcn == "dot":
            return (fused * self.head.correlations()).sum(-1) + self.head.output_bias
        return self.head.score(fused)


class LDGN(nn.Module):
    """Ma et al. 2021: each label's view of the text goes through a GCN over co-occurrence, then a second over a graph
    that is learnt from the first one's output."""

    graph: Tensor

    def __init__(self, start: Start) -> None:
        super().__init__()
        self.register_buffer("graph", start.graph)
        self.encoder = BiLSTM(start)
        self.labels = nn.Parameter(start.labels.repeat(1, 2))
        self.prior = nn.ModuleList([nn.Linear(2 * HIDDEN, HIDDEN), nn.Linear(HIDDEN, HIDDEN)])
        self.sides, self.learnt = nn.Linear(HIDDEN, 2 * 64), nn.Linear(HIDDEN, HIDDEN)
        self.output = _output(2 * HIDDEN, start)

    def forward(self, ids: Tensor) -> Tensor:
        states = self.encoder(ids)
        nodes = (self.labels @ states.transpose(1, 2) + (ids == PAD)[:, None] * -1e4).softmax(-1) @ states
        for convolution in self.prior:
            nodes = functional.leaky_relu(self.graph @ convolution(nodes), 0.2)
        rows, columns = self.sides(nodes).chunk(2, -1)
        edges = torch.sigmoid(rows @ columns.transpose(1, 2))
        again = functional.leaky_relu(edges / (edges.sum(-1, keepdim=True) + 1e-6) @ self.learnt(nodes), 0.2)
        return (torch.cat([nodes, again], -1) * self.output.weight).sum(-1) + self.output.bias


PAPER = "SLG"
NETWORKS: dict[str, Callable[[Start], nn.Module]] = {
    PAPER: partial(Attentive, gcn="compensation"),
    "TextCNN": TextCNN,
    "TextRNN": TextRNN,
    "LDGN": LDGN,
    **{views: partial(Attentive, views=views) for views in ("SL", "S", "L")},
    **{f"{views}G": partial(Attentive, views=views, gcn="compensation") for views in ("S", "L")},
    **{f"Dot-{views}": partial(Attentive, views=views, gcn="dot") for views in ("S", "L", "SL")},
    **{f"GCN-{depth}": partial(Attentive, gcn="compensation", depth=depth) for depth in (1, 3, 4, 5)},
}

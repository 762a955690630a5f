"""The parser's network: one encoder pass a sentence, then heads for targets, frames and frame elements."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from reticent.analysis.frames.lexicon import CANDIDATE_FEATURES, KINDS, WORD_FEATURES
from reticent.analysis.tokens import tokenize
from reticent_model.encoder import WIDTH, Dropout, Encoder, mean_pool, pad
from reticent_model.frames.inventory import FrameEntry

ENCODER_LAYERS = 5
CONTEXT, NARROW = 256, 128
SPANS = 20
FARTHEST = 12
TAGS = RELATIONS = 64
NEVER = -1e4


def perceptron(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.GELU(), nn.Linear(hidden, outputs))


class Pairs(nn.Module):
    """Scores every ordered pair of words."""

    def __init__(self, inputs: int, width: int = 64) -> None:
        super().__init__()
        self.sides = nn.Linear(inputs, 2 * width + 2)
        self.width = width

    def forward(self, states: Tensor) -> Tensor:
        first, second, as_first, as_second = self.sides(states).split([self.width, self.width, 1, 1], -1)
        return first @ second.transpose(1, 2) * self.width**-0.5 + as_first + as_second.transpose(1, 2)


class Reading(NamedTuple):
    states: Tensor  # (sentence, word, WIDTH): the encoder's
    context: Tensor  # (sentence, word, CONTEXT)
    arcs: Tensor  # (sentence, word, its head): dependency logits
    phrases: Tensor  # (sentence, first word, last word): logits that the span is a constituent


class Reader(nn.Module):
    """The part that runs once a sentence."""

    def __init__(self, encoder: Encoder, frame_vectors: Tensor) -> None:
        super().__init__()
        self.encoder = encoder
        self.dropout = Dropout(0.2)
        self.norm = nn.LayerNorm(WIDTH)
        self.narrow = nn.Linear(WIDTH, CONTEXT)
        self.capital = nn.Parameter(torch.zeros(CONTEXT))
        self.recurrent = nn.LSTM(CONTEXT, CONTEXT // 2, batch_first=True, bidirectional=True)
        self.context_norm = nn.LayerNorm(CONTEXT)
        self.arcs, self.phrases = Pairs(CONTEXT), Pairs(CONTEXT)
        self.grammar = nn.Linear(CONTEXT, TAGS + RELATIONS)
        self.lexical = nn.Linear(WORD_FEATURES, NARROW)
        self.target_context = nn.Linear(CONTEXT, NARROW)
        self.target = nn.Linear(NARROW, 1)
        self.target_prior = perceptron(WORD_FEATURES, 32, 1)
        self.sense = nn.Linear(CONTEXT, WIDTH)
        nn.init.zeros_(self.sense.weight)
        self.frames = nn.Linear(WIDTH, len(frame_vectors))
        self.frames.weight.data.copy_(frame_vectors)
        self.kinds = nn.Linear(CONTEXT, KINDS)
        self.frame_prior = perceptron(CANDIDATE_FEATURES, 32, 1)

    def forward(self, ids: Tensor, pooling: Tensor, capitals: Tensor) -> Reading:
        real = pooling.sum(-1, keepdim=True)
        states = self.norm(pooling @ self.encoder(ids))
        narrow = (self.narrow(self.dropout(states)) + capitals[..., None] * self.capital) * real
        context = self.dropout(self.context_norm(narrow + 2 * self.recurrent(narrow)[0]))
        arcs = self.arcs(context) + (1 - real.transpose(1, 2)) * NEVER
        return Reading(states, context, arcs, self.phrases(context) - 2)

    def target_logits(self, context: Tensor, word_features: Tensor) -> Tensor:
        hidden = functional.gelu(self.target_context(context) + 2 * self.lexical(word_features))
        return (self.target(hidden) + 3 * self.target_prior(word_features)).squeeze(-1)

    def frame_logits(self, states: Tensor, context: Tensor) -> Tensor:
        return self.frames(self.dropout(states) + self.sense(context))

    def candidate_logits(
        self, frame_logits: Tensor, context: Tensor, frames: Tensor, kinds: Tensor, features: Tensor
    ) -> Tensor:
        """A frame's own logit, plus how well the unit's part of speech fits, plus what the unit's counts suggest."""
        fit = self.kinds(context).gather(-1, kinds)
        return frame_logits.gather(-1, frames) + fit + 3 * self.frame_prior(features).squeeze(-1)


class Labelling(NamedTuple):
    span_logits: Tensor  # (target, first word * words + last word): the span is some element of the target
    spans: Tensor  # (target, SPANS): the best of those
    logits: Tensor  # (target, SPANS, role), against 0 for "no role"
    absent: Tensor  # (target, 1, role): the logit that the role has no span


class Labeller(nn.Module):
    """The part that runs once a target: it finds likely spans, then gives each one of the frame's own roles."""

    traits: Tensor

    def __init__(self, frames: Sequence[FrameEntry]) -> None:
        super().__init__()
        roles = [role for frame in frames for role in frame.roles]
        trait_ids = {name: at for at, name in enumerate(sorted({t for role in roles for t in role.traits}), 1)}
        shape = len(frames), max(len(frame.roles) for frame in frames), max(len(role.traits) for role in roles)
        traits = torch.zeros(shape, dtype=torch.int32)
        for row, frame in enumerate(frames):
            for column, role in enumerate(frame.roles):
                traits[row, column, : len(role.traits)] = torch.tensor([trait_ids[name] for name in role.traits])
        self.register_buffer("traits", traits)
        self.trait_vectors = nn.Embedding(len(trait_ids) + 1, NARROW, padding_idx=0)
        self.frame_vectors = nn.Embedding(len(frames), NARROW)
        self.trait_vectors.weight.data *= 0.03
        self.frame_vectors.weight.data *= 0.03

        self.dropout = Dropout(0.15)
        self.word = nn.Linear(CONTEXT, NARROW)
        self.predicate = nn.Linear(CONTEXT, 2 * NARROW)
        self.offers = nn.Linear(NARROW, NARROW)
        self.exemplar = nn.Parameter(torch.zeros(NARROW))
        self.distance = nn.Embedding(2 * FARTHEST + 1, NARROW)
        self.distance.weight.data *= 0.3
        self.links = nn.Linear(6, NARROW)
        self.recurrent = nn.LSTM(NARROW, 96, batch_first=True, bidirectional=True)
        self.norm = nn.LayerNorm(192)
        self.skip = nn.Linear(NARROW, 192)
        self.pairs = Pairs(192, 48)
        self.inside = nn.Linear(192, 2)
        self.lengths = nn.Embedding(2 * FARTHEST + 1, 1)
        nn.init.constant_(self.lengths.weight, -3.5)
        self.phrase_weight = nn.Parameter(torch.tensor(0.5))
        self.edges = nn.Linear(192, 3 * NARROW)
        self.filler = nn.Linear(CONTEXT, NARROW)
        self.span_predicate = nn.Linear(NARROW, NARROW)
        self.span = nn.Linear(NARROW, NARROW + 1)
        self.absent = nn.Linear(NARROW, NARROW)

    def forward(
        self,
        reading: Reading,
        real: Tensor,
        sentence: Tensor,
        target: Tensor,
        frame: Tensor,
        exemplar: float = 0.0,
        gold: Tensor | None = None,
    ) -> Labelling:
        """`target` marks each target's words in its `sentence`. In training, `gold` spans are always among the best."""
        traits = self.traits[frame].long()
        roles, has_role = self.trait_vectors(traits).sum(2), (traits[..., :1] > 0).float()
        real, share = real[sentence], (target / target.sum(-1, keepdim=True))[:, None]
        at = torch.arange(target.shape[1])

        shift, gate = (share @ self.predicate(reading.context)[sentence]).chunk(2, -1)
        offers = self.offers((roles * has_role).sum(1) / has_role.sum(1).clamp(min=1))
        predicate = shift + (3 * (self.frame_vectors(frame) + offers) + exemplar * self.exemplar)[:, None]
        distance = (at - target.argmax(-1, keepdim=True)).clamp(-FARTHEST, FARTHEST) + FARTHEST
        words = self.word(reading.context)[sentence] * (1 + gate.tanh()) + 0.5 * predicate + self.distance(distance)
        words = (words + 4 * self.links(_links(reading.arcs.softmax(-1)[sentence], target))) * real[..., None]
        words = self.dropout(self.norm(3 * self.recurrent(words)[0] + self.skip(functional.gelu(words))))

        inside, salience = self.inside(words).unbind(-1)
        running = 0.2 * inside.cumsum(-1)
        length = at[None] - at[:, None]
        span_logits = (
            self.pairs(words)
            + (running[:, None] - (running - 0.2 * inside)[..., None])
            + self.lengths(length.clamp(0, 2 * FARTHEST)).squeeze(-1)
            + self.phrase_weight * functional.logsigmoid(reading.phrases)[sentence]
            + (1 - (length >= 0) * real[:, None]) * NEVER
        ).flatten(1)

        # Padding lets a sentence with fewer than SPANS spans through `topk`.
        ranked = functional.pad(span_logits if gold is None else span_logits + 100 * gold, (0, SPANS), value=2 * NEVER)
        spans = ranked.topk(SPANS).indices
        found = functional.pad(span_logits, (0, SPANS), value=NEVER).gather(1, spans)[..., None]
        first, last = (spans // target.shape[1])[..., None], (spans % target.shape[1])[..., None]
        head = (salience[:, None] + ((at < first) | (at > last)) * NEVER).softmax(-1)
        as_first, as_last, as_head = self.edges(words).chunk(3, -1)
        hidden = (at == first).float() @ as_first + (at == last).float() @ as_last
        hidden = hidden + head @ (as_head + self.filler(reading.context)[sentence]) + self.span_predicate(predicate)
        span, correction = self.span(self.dropout(functional.gelu(hidden))).split([NARROW, 1], -1)
        logits = span @ roles.transpose(1, 2) + correction + found + (1 - has_role.transpose(1, 2)) * NEVER - 1
        return Labelling(span_logits, spans, logits, self.absent(predicate) @ roles.transpose(1, 2))


def _links(arcs: Tensor, target: Tensor) -> Tensor:
    """How far each word is the target, or its child, grandchild, parent, sibling or grandparent in the likely tree."""
    itself, upwards = target[..., None], arcs.transpose(1, 2)
    child, parent = arcs @ itself, upwards @ itself
    return torch.cat([itself, child, arcs @ child, parent, arcs @ parent, upwards @ parent], -1)


class ParserNetwork(nn.Module):
    def __init__(self, encoder: Encoder, frames: Sequence[FrameEntry]) -> None:
        super().__init__()
        self.reader = Reader(encoder, _describe(encoder, frames))
        self.labeller = Labeller(frames)


@torch.no_grad()
def _describe(encoder: Encoder, frames: Sequence[FrameEntry]) -> Tensor:
    """A starting vector for each frame, from its name and words, so that a frame with no examples can still win."""
    texts = [" ".join([frame.name, *(unit.rpartition(".")[0] for unit in frame.units[:60:3])]) for frame in frames]
    rows = [tokenize(text).ids for text in texts]
    order = sorted(range(len(rows)), key=lambda at: len(rows[at]))
    vectors = torch.zeros(len(rows), WIDTH)
    for start in range(0, len(order), 32):
        ids = pad([rows[at] for at in order[start : start + 32]])
        vectors[order[start : start + 32]] = mean_pool(encoder.eval()(ids), ids)
    return 0.7 * functional.normalize(vectors - vectors.mean(0), dim=1)

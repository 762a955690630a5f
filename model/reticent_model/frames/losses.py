"""The parser's training loss. Each part is summed, so that a target counts the same in a batch of any size."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as binary_loss
from torch.nn.functional import cross_entropy, pad

from reticent.analysis.frames.lexicon import to_evidence
from reticent_model.frames.examples import Batch
from reticent_model.frames.network import NEVER, RELATIONS, TAGS, Labeller, ParserNetwork, Reader, Reading

TARGETS_PER_BATCH = 40
# Exemplars show only words that are targets, so they must not set the rate of targets.
EXEMPLAR_TARGET_WEIGHT = 0.1


def loss(network: ParserNetwork, batch: Batch) -> Tensor:
    reading = network.reader(batch.ids, batch.pooling, batch.capitals)
    total = 0.1 * _syntax_loss(network.reader, reading, batch)
    if batch.targets:
        total = total + _target_loss(network.reader, reading, batch) + _frame_loss(network.reader, reading, batch)
    if any(target.roles is not None for target in batch.targets):
        total = total + _role_loss(network.labeller, reading, batch)
    return total / TARGETS_PER_BATCH


def _syntax_loss(reader: Reader, reading: Reading, batch: Batch) -> Tensor:
    logits = *reader.grammar(reading.context).split([TAGS, RELATIONS], -1), reading.arcs
    real = batch.pooling.sum(-1)
    total = binary_loss(reading.phrases, batch.phrases, (real[:, :, None] * real[:, None]).triu(), reduction="sum")
    for scores, wanted in zip(logits, batch.grammar.unbind(-1), strict=True):
        total = total + cross_entropy(scores.flatten(0, 1), wanted.flatten(), reduction="sum")
    return total


def _target_loss(reader: Reader, reading: Reading, batch: Batch) -> Tensor:
    rows, words, wanted, candidates = zip(*batch.judged, strict=True)
    features = torch.from_numpy(to_evidence(candidates).word_features)
    logits = reader.target_logits(reading.context[list(rows), list(words)], features)
    weight = EXEMPLAR_TARGET_WEIGHT if batch.exemplars else 0.4
    return weight * binary_loss(logits, torch.tensor(wanted).float(), reduction="sum")


def _frame_loss(reader: Reader, reading: Reading, batch: Batch) -> Tensor:
    """Among the lexicon's candidates where they include the answer, and among all frames for words it lacks."""
    at = [target.sentence for target in batch.targets], [target.words[0] for target in batch.targets]
    context = reading.context[at]
    logits = reader.frame_logits(reading.states[at], context)
    total = 0.3 * cross_entropy(logits, torch.tensor([target.frame for target in batch.targets]), reduction="sum")

    evidence = to_evidence([target.candidates for target in batch.targets])
    scores = reader.candidate_logits(logits, context, *map(torch.from_numpy, evidence[1:]))
    marks = torch.tensor(
        [
            [1 + (c.unit.frame == target.frame and c.words == target.words) for c in target.candidates]
            + [0] * (scores.shape[1] - len(target.candidates))
            for target in batch.targets
        ]
    )
    surprise = (scores + (marks == 0) * NEVER).logsumexp(1) - (scores + (marks < 2) * NEVER).logsumexp(1)
    # An exemplar was picked for its sense, so it says little about which sense is common.
    return total + (0.4 if batch.exemplars else 1) * surprise[(marks == 2).any(1)].sum()


def _role_loss(labeller: Labeller, reading: Reading, batch: Batch) -> Tensor:
    """Finding the spans; then each span's choice of role, and each role's choice of span."""
    targets = [target for target in batch.targets if target.roles is not None]
    real = batch.pooling.sum(-1)
    length = real.shape[1]
    marked = torch.zeros(len(targets), length)
    role_of = torch.zeros(len(targets), length * length + 1, dtype=torch.long)
    for row, target in enumerate(targets):
        marked[row, list(target.words)] = 1
        for role, first, last in target.roles or ():
            role_of[row, first * length + last] = role + 1
    gold = (role_of[:, :-1] > 0).float()
    sentences, frames = torch.tensor([(target.sentence, target.frame) for target in targets]).unbind(1)
    found = labeller(reading, real, sentences, marked, frames, float(batch.exemplars), gold)

    wanted = role_of.gather(1, found.spans.clamp(max=length * length))
    by_span = cross_entropy(pad(found.logits, (1, 0)).flatten(0, 1), wanted.flatten(), reduction="sum")
    filled = wanted[..., None] == torch.arange(1, found.logits.shape[2] + 1)
    answers = torch.cat([~filled.any(1, keepdim=True), filled], 1)
    choices = torch.cat([found.absent, found.logits], 1).log_softmax(1)
    by_role = -(choices * answers / answers.sum(1, keepdim=True)).sum()
    return 0.4 * (binary_loss(found.span_logits, gold, reduction="sum") + by_span + by_role)

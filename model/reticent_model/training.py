"""A training loop that shows its progress and, if stopped, resumes where it was with the same result."""

import random
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click
import torch
from torch import Tensor, nn
from tqdm import tqdm

T = TypeVar("T")

WARM_UP = 0.06


def batches_by_length(
    examples: Sequence[T], length: Callable[[T], int], tokens: int, rng: random.Random
) -> list[list[T]]:
    """Shuffled batches of examples of like length, each of about `tokens` tokens, so that little is padding."""
    batches: list[list[T]] = [[]]
    for example in sorted(examples, key=lambda example: length(example) + 2 * rng.random()):
        if batches[-1] and (len(batches[-1]) + 1) * length(example) > tokens:
            batches.append([])
        batches[-1].append(example)
    rng.shuffle(batches)
    return batches


def fit(
    model: nn.Module,
    groups: list[dict[str, Any]],
    batches: Sequence[T],
    loss: Callable[[T], Tensor],
    checkpoint: Path,
    *,
    save_seconds: float = 120,
) -> None:
    """Takes one AdamW step a batch, with warm-up and linear decay. `batches` lists every epoch's, built from a seed.

    `groups` are the optimiser's parameter groups, each with its peak `lr`. The checkpoint stays when training ends, so
    a second call only loads it.
    """
    optimiser = torch.optim.AdamW(groups, weight_decay=0.01, fused=True)
    peaks = [group["lr"] for group in optimiser.param_groups]
    total, done = len(batches), 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        if saved["total"] != total:
            raise click.ClickException(f"{checkpoint} is from other data or settings. Delete it to start again.")
        model.load_state_dict(saved["model"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    model.train()
    last_save, average = time.monotonic(), None
    progress = tqdm(range(done, total), initial=done, total=total, unit="step", mininterval=2, smoothing=0.02)
    for step in progress:
        torch.manual_seed(step)
        rate = min((step + 1) / (WARM_UP * total), (total - step) / ((1 - WARM_UP) * total))
        for group, peak in zip(optimiser.param_groups, peaks, strict=True):
            group["lr"] = peak * rate
        value = loss(batches[step])
        optimiser.zero_grad()
        value.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1.0, foreach=True)
        optimiser.step()
        average = value.item() if average is None else 0.99 * average + 0.01 * value.item()
        progress.set_postfix(loss=f"{average:.4f}", refresh=False)
        if step + 1 == total or time.monotonic() - last_save >= save_seconds:
            state = {"model": model.state_dict(), "optimiser": optimiser.state_dict(), "done": step + 1, "total": total}
            torch.save(state, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            last_save = time.monotonic()
    model.eval()

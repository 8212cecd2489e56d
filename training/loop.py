"""The loop that both recipes share: two optimisers, averaged weights, checkpoints that resume."""

import argparse
import time
from collections.abc import Callable
from copy import deepcopy
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from training.muon import Muon

WARM_UP_STEPS = 150
COOLING_SHARE = 0.6
WEIGHT_DECAY = 0.05
SAVE_EVERY_STEPS = 200


def arguments(parser: argparse.ArgumentParser, steps: int) -> argparse.Namespace:
    parser.add_argument("sets", type=Path, help="the folder of training sets")
    parser.add_argument("checkpoint", type=Path, help="resumed if it exists")
    parser.add_argument("--steps", type=int, default=steps)
    parser.add_argument("--threads", type=int, default=1)
    args = parser.parse_args()
    torch.set_num_threads(args.threads)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    cv2.setNumThreads(1)
    return args


def as_batch(pictures: list[np.ndarray]) -> Tensor:
    return torch.from_numpy(np.stack(pictures)).permute(0, 3, 1, 2).float()


def _optimisers(model: nn.Module, rate_of: Callable[[str], float]) -> list[torch.optim.Optimizer]:
    """Muon for 3x3 filters, and AdamW for the rest. Each group knows its full rate."""
    filters, rest = [], []
    for name, weight in model.named_parameters():
        if weight.requires_grad:
            decay = WEIGHT_DECAY if weight.ndim > 1 else 0.0
            group = {"params": [weight], "rate": rate_of(name), "weight_decay": decay}
            (filters if weight.shape[2:] == (3, 3) else rest).append(group)
    adam = torch.optim.AdamW(rest, betas=(0.9, 0.99), fused=True)
    return [Muon(filters), adam] if filters else [adam]


def train(
    model: nn.Module,
    loss_of: Callable[[np.random.Generator], Tensor],
    rate_of: Callable[[str], float],
    steps: int,
    checkpoint: Path,
    early_step: int | None = None,
) -> None:
    """Run to `steps`. `rate_of` gives a parameter's learning rate by its name.

    Rates are flat and then fall, so a resumed run may change its length. The checkpoint also
    keeps the weights as they were at `early_step`.
    """
    model.to(memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    optimisers = _optimisers(model, rate_of)
    averaged = AveragedModel(model, multi_avg_fn=get_ema_multi_avg_fn(0.97), use_buffers=True)
    done, early = 0, None
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        model.load_state_dict(saved["model"])
        averaged.module.load_state_dict(saved["averaged"])
        averaged.n_averaged.fill_(1)
        for optimiser, state in zip(optimisers, saved["optimisers"], strict=True):
            optimiser.load_state_dict(state)
        done, early = saved["step"], saved["early"]

    losses = []
    for step in range(done + 1, steps + 1):
        share = min(step / WARM_UP_STEPS, 1, (steps + 1 - step) / (COOLING_SHARE * steps))
        loss = loss_of(np.random.default_rng(step))
        model.zero_grad()
        loss.backward()
        for optimiser in optimisers:
            for group in optimiser.param_groups:
                group["lr"] = group["rate"] * share
            optimiser.step()
        losses.append(loss.item())
        if step % 5 == 0:
            averaged.update_parameters(model)
        if step == early_step:
            early = deepcopy(averaged.module.state_dict())
        if step % SAVE_EVERY_STEPS == 0 or step == steps:
            state = {
                "model": model.state_dict(),
                "averaged": averaged.module.state_dict(),
                "optimisers": [optimiser.state_dict() for optimiser in optimisers],
                "step": step,
                "early": early,
            }
            torch.save(state, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            minutes = time.process_time() / 60
            print(f"step {step} loss {np.mean(losses):.3f} CPU minutes {minutes:.1f}", flush=True)
            losses.clear()

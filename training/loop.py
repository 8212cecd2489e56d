"""The loop that both recipes share: two optimisers, averaged weights, checkpoints that resume."""

import argparse
import time
from collections.abc import Callable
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
    parser.add_argument("--from", dest="start", type=Path, help="an exported .xml to improve on")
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


def _optimisers(model: nn.Module) -> list[torch.optim.Optimizer]:
    """Muon for the 3x3 filters, which hold nearly all the weights, and AdamW for the rest."""
    learned = [p for p in model.parameters() if p.requires_grad]
    rest = [p for p in learned if p.shape[2:] != (3, 3)]
    groups = [
        {"params": [p for p in rest if p.ndim > 1], "weight_decay": WEIGHT_DECAY},
        {"params": [p for p in rest if p.ndim <= 1], "weight_decay": 0.0},
    ]
    return [
        Muon([p for p in learned if p.shape[2:] == (3, 3)], WEIGHT_DECAY),
        torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True),
    ]


def train(
    model: nn.Module,
    loss_of: Callable[[np.random.Generator], Tensor],
    rate: float,
    steps: int,
    checkpoint: Path,
) -> None:
    """Run to `steps`. The rate is flat and then falls, so a resumed run may change its length."""
    model.to(memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    optimisers = _optimisers(model)
    averaged = AveragedModel(model, multi_avg_fn=get_ema_multi_avg_fn(0.97), use_buffers=True)
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        model.load_state_dict(saved["model"])
        averaged.module.load_state_dict(saved["averaged"])
        averaged.n_averaged.fill_(1)
        for optimiser, state in zip(optimisers, saved["optimisers"], strict=True):
            optimiser.load_state_dict(state)
        done = saved["step"]

    losses = []
    for step in range(done + 1, steps + 1):
        share = min(step / WARM_UP_STEPS, 1, (steps + 1 - step) / (COOLING_SHARE * steps))
        loss = loss_of(np.random.default_rng(step))
        model.zero_grad()
        loss.backward()
        for optimiser in optimisers:
            for group in optimiser.param_groups:
                group["lr"] = rate * share
            optimiser.step()
        losses.append(loss.item())
        if step % 5 == 0:
            averaged.update_parameters(model)
        if step % SAVE_EVERY_STEPS == 0 or step == steps:
            state = {
                "model": model.state_dict(),
                "averaged": averaged.module.state_dict(),
                "optimisers": [optimiser.state_dict() for optimiser in optimisers],
                "step": step,
            }
            torch.save(state, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            minutes = time.process_time() / 60
            print(f"step {step} loss {np.mean(losses):.3f} CPU minutes {minutes:.1f}", flush=True)
            losses.clear()

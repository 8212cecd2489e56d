"""Train the detector. Run `training.label` first."""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from training.collage import SIDE_PX, training_view
from training.loop import arguments, as_batch, train
from training.narrow import narrow
from training.networks import STRIDE_PX, Detector
from training.photos import Photo, read_cutouts, read_photos
from training.weights import continue_from

BATCH = 16
SAMPLES = 128
_STEPS = np.arange(STRIDE_PX / 2, SIDE_PX, STRIDE_PX)
CELLS_XY = np.stack(np.meshgrid(_STEPS, _STEPS), -1).reshape(-1, 2)


def _off_centre(boxes_xyxy: np.ndarray, reach: tuple[float, float]) -> np.ndarray:
    """Each cell's squared distance from each box's centre, 1 at `reach` times the box's size."""
    centres = (boxes_xyxy[:, :2] + boxes_xyxy[:, 2:]) / 2
    radii = np.maximum((boxes_xyxy[:, 2:] - boxes_xyxy[:, :2]) * reach, (5.7, 7))
    return (((CELLS_XY[:, None] - centres) / radii) ** 2).sum(-1)


def targets(view: Photo) -> np.ndarray:
    """For each cell: its person's four side distances, its weight, and 1 if it is background."""
    rows = np.zeros((len(CELLS_XY), 6), np.float32)
    rows[:, 5] = (_off_centre(view.doubtful_xyxy, (0.4, 0.3)) > 1).all(1)
    if len(view.boxes_xyxy):
        distances = _off_centre(view.boxes_xyxy, (0.27, 0.17))
        nearest, distance = distances.argmin(1), distances.min(1)
        rows[:, 5] = np.maximum(rows[:, 5], distance < 5) * (distance > 1)
        boxes = view.boxes_xyxy[nearest]
        rows[:, :4] = np.hstack([CELLS_XY - boxes[:, :2], boxes[:, 2:] - CELLS_XY])
        weights = np.exp(-distance) * (distance <= 1)
        rows[:, 4] = weights / np.bincount(nearest, weights)[nearest].clip(1e-6) ** 0.75
    return rows


def detection_loss(output: Tensor, wanted: Tensor) -> Tensor:
    """GIoU loss on the boxes, and a focal loss that teaches each cell its own box's IoU."""
    cells = output.permute(0, 2, 3, 1).reshape(-1, 5)
    person = wanted[:, 4] > 0
    sides, true_sides = cells[person, 1:].clamp(max=7).exp(), wanted[person, :4]
    weights = wanted[person, 4]

    def area(sides: Tensor) -> Tensor:
        return (sides[:, :2] + sides[:, 2:]).clamp(min=0).prod(1)

    shared, hull = area(sides.minimum(true_sides)), area(sides.maximum(true_sides))
    union = area(sides) + area(true_sides) - shared
    iou = shared / union
    boxes = (weights * (1 - iou + (hull - union) / hull)).sum()

    logits = cells[:, 0]
    found = functional.binary_cross_entropy_with_logits(
        logits[person], iou.detach(), weights, reduction="sum"
    )
    invented = (wanted[:, 5] * logits.sigmoid() ** 2 * functional.softplus(logits)).sum()
    return (2 * boxes + found + 0.5 * invented) / weights.sum().clamp(min=8)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--from", dest="start", type=Path, help="an exported .xml to improve on")
    parser.add_argument(
        "--narrow", action="store_true", help="first drop the least useful channels"
    )
    args = arguments(parser, steps=10000)
    photos, cutouts = read_photos(args.sets), read_cutouts(args.sets)
    print({group: len(members) for group, members in photos.items()}, flush=True)

    def batch(rng: np.random.Generator, size: int) -> tuple[Tensor, Tensor]:
        views = [training_view(photos, cutouts, rng) for _ in range(size)]
        wanted = np.vstack([targets(view) for view in views])
        return as_batch([view.pixels for view in views]), torch.from_numpy(wanted)

    network = Detector(pretrained=not args.start)
    samples, sample_targets = batch(np.random.default_rng(0), SAMPLES)
    if args.start:
        continue_from(args.start, network, samples)
    if args.narrow:
        narrow(network, samples, lambda output: detection_loss(output, sample_targets))

    def loss_of(rng: np.random.Generator) -> Tensor:
        pictures, wanted = batch(rng, BATCH)
        network.stem.eval()
        with torch.autocast("cpu"):
            output = network(pictures)
        return detection_loss(output, wanted)

    train(network, loss_of, lambda _: 2e-3, args.steps, args.checkpoint)


if __name__ == "__main__":
    main()

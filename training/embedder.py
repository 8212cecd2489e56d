"""Train the embedder on Market-1501's training people, CUHK03's `train` people and CCP's."""

import argparse
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from training.loop import arguments, as_batch, train
from training.networks import BLOCKS, EMBEDDING_SIZE, Embedder
from training.people import Person, crops_of, read_backdrops, read_people, recoloured, varied

# A batch is groups of people who look alike, one group from each of these sources.
GROUPS = ("market",) * 4 + ("cuhk03",) * 3 + ("ccp",)
PEOPLE_PER_GROUP, CROPS_PER_PERSON = 4, 2
NEIGHBOURS = 24
RECOLOURED_SHARE = 0.2
NEW_RATE, TOP_RATE, RATE_STEP = 2e-3, 4e-4, 0.9
EARLY_STEP = 2000
"""Later steps suit the training sites better and new ones worse. Export takes the mean of these
weights and the last, which did about as well as the better of the two on each validation set."""


@dataclass(frozen=True)
class Batch:
    crops: Tensor
    people: Tensor
    recoloured: Tensor
    """These have no class centre, and are told apart only within the batch."""


def lookalikes(candidates: np.ndarray, centres: Tensor, rng: np.random.Generator) -> np.ndarray:
    """Someone at random, and a few of those whose class centres are nearest to theirs."""
    units = functional.normalize(centres.detach()[candidates])
    order = (units @ units[rng.integers(len(units))]).topk(NEIGHBOURS).indices.numpy()
    return candidates[[order[0], *rng.choice(order[1:], PEOPLE_PER_GROUP - 1, replace=False)]]


def draw(
    people: list[Person], backdrops: list[np.ndarray], centres: Tensor, rng: np.random.Generator
) -> Batch:
    sources, free = np.array([person.source for person in people]), np.ones(len(people), bool)
    crops, chosen, changed = [], [], []
    for source in GROUPS:
        group = lookalikes(np.flatnonzero(free & (sources == source)), centres, rng)
        free[group] = False
        seen = [c for n in group for c in crops_of(people[n], CROPS_PER_PERSON, backdrops, rng)]
        change = rng.random() < RECOLOURED_SHARE
        crops += recoloured(seen, rng) if change else seen
        chosen += group.repeat(CROPS_PER_PERSON).tolist()
        changed += [change] * len(seen)
    shown = [varied(crop, crops[n - CROPS_PER_PERSON], rng) for n, crop in enumerate(crops)]
    return Batch(as_batch(shown), torch.tensor(chosen), torch.tensor(changed))


def identity_loss(embeddings: Tensor, centres: Tensor, batch: Batch) -> Tensor:
    """Cosine softmax with a margin, plus a soft hardest-pair loss within the batch."""
    embeddings = functional.normalize(embeddings)
    cosines = embeddings @ functional.normalize(centres).T
    logits = 24 * (cosines - 0.15 * functional.one_hot(batch.people, len(centres)))
    naming = functional.cross_entropy(logits, batch.people, reduction="none", label_smoothing=0.1)
    pairs = 16 * embeddings @ embeddings.T
    same = batch.people[:, None] == batch.people
    farthest_same = (-pairs).masked_fill(~same, -1e4).logsumexp(1)
    nearest_other = pairs.masked_fill(same, -1e4).logsumexp(1)
    metric = functional.softplus(farthest_same + nearest_other + 16 * 0.1)
    return (naming * ~batch.recoloured + metric).mean()


def rate_of(name: str) -> float:
    """New layers learn fast. Pretrained ones learn slower the earlier they are."""
    match name.split("."):
        case ["centres", *_] | [_, "head", *_]:
            return NEW_RATE
        case [_, "blocks", block, *_]:
            return TOP_RATE * RATE_STEP ** (BLOCKS - 1 - int(block))
        case _:
            return TOP_RATE * RATE_STEP**BLOCKS


def main() -> None:
    args = arguments(argparse.ArgumentParser(description=__doc__), steps=9000)
    people, backdrops = read_people(args.sets), read_backdrops(args.sets)
    network = Embedder(pretrained=True)
    centres = nn.Linear(EMBEDDING_SIZE, len(people), bias=False)
    nn.init.normal_(centres.weight, std=0.05)

    def loss_of(rng: np.random.Generator) -> Tensor:
        batch = draw(people, backdrops, centres.weight, rng)
        with torch.autocast("cpu"):
            embeddings = network(batch.crops)
        return identity_loss(embeddings.float(), centres.weight, batch)

    model = nn.ModuleDict({"network": network, "centres": centres})
    train(model, loss_of, rate_of, args.steps, args.checkpoint, EARLY_STEP)


if __name__ == "__main__":
    main()

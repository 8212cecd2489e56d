"""Train the embedder on Market-1501's training people, CUHK03's `train` people and CCP's."""

import argparse
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from training.loop import arguments, as_batch, train
from training.networks import EMBEDDING_SIZE, Embedder
from training.people import Person, crops_of, read_backdrops, read_people, recoloured, varied
from training.weights import continue_from

# A batch is groups of people who look alike, one group from each of these sources.
GROUPS = ("market",) * 4 + ("cuhk03",) * 3 + ("ccp",)
PEOPLE_PER_GROUP, CROPS_PER_PERSON = 4, 2
NEIGHBOURS = 24
RECOLOURED_SHARE = 0.2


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


@torch.no_grad()
def mean_embeddings(network: Embedder, people: list[Person], backdrops: list[np.ndarray]) -> Tensor:
    """Class centres for a trained network, whose export does not hold them."""
    rng, means = np.random.default_rng(0), []
    with torch.autocast("cpu"):
        for person in people:
            embeddings = network.eval()(as_batch(crops_of(person, 4, backdrops, rng)))
            means.append(functional.normalize(embeddings.float()).mean(0))
    return functional.normalize(torch.stack(means))


def main() -> None:
    args = arguments(argparse.ArgumentParser(description=__doc__), steps=7000)
    people, backdrops = read_people(args.sets), read_backdrops(args.sets)
    network = Embedder(pretrained=not args.start)
    centres = nn.Linear(EMBEDDING_SIZE, len(people), bias=False)
    nn.init.normal_(centres.weight, std=0.05)
    # Early layers settle first, and holding them makes a step much cheaper.
    held = network.trunk[: 3 if args.start else 0].requires_grad_(False)
    if args.start:
        rngs = map(np.random.default_rng, range(4))
        samples = torch.cat([draw(people, backdrops, centres.weight, rng).crops for rng in rngs])
        continue_from(args.start, network, samples)
        if not args.checkpoint.exists():
            centres.weight.data = mean_embeddings(network, people, backdrops)

    def loss_of(rng: np.random.Generator) -> Tensor:
        batch = draw(people, backdrops, centres.weight, rng)
        held.eval()
        with torch.autocast("cpu"):
            embeddings = network(batch.crops)
        return identity_loss(embeddings.float(), centres.weight, batch)

    model = nn.ModuleDict({"network": network, "centres": centres})
    train(model, loss_of, 2e-3, args.steps, args.checkpoint)


if __name__ == "__main__":
    main()

"""Train the embedder on Market-1501's training people and CUHK03's `train` people."""

from collections import defaultdict
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from training import degrade
from training.loop import arguments, as_batch, train
from training.networks import EMBEDDING_SIZE, Embedder

SIZE_WH = (64, 128)
PEOPLE_PER_BATCH, CROPS_PER_PERSON = 16, 4
FOLDERS = {
    "market/Market-1501-v15.09.15/bounding_box_train": "market",
    "cuhk03/labeled/train": "cuhk03",
    "cuhk03/detected/train": "cuhk03",
}


def read_people(sets: Path) -> list[list[np.ndarray]]:
    people = defaultdict(list)
    for folder, name in FOLDERS.items():
        for path in sorted((sets / folder).glob("*.jpg")):
            crop = cv2.imread(str(path))
            assert crop is not None, path
            people[name, path.name[:4]].append(
                cv2.resize(crop, SIZE_WH, interpolation=cv2.INTER_AREA)
            )
    return list(people.values())


def varied(crop: np.ndarray, stranger: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """The crop with a looser box, other light, fewer pixels, and sometimes someone in front."""
    zoom = np.exp(rng.normal(0, (0.11, 0.05))) * (rng.choice((-1, 1)), 1)
    centre = np.array(SIZE_WH) / 2
    shift = centre - zoom * centre + rng.normal(0, (3.5, 3.5))
    warp = np.array([[zoom[0], rng.normal(0, 0.03), shift[0]], [0, zoom[1], shift[1]]])
    warp[0, 2] -= warp[0, 1] * centre[1]
    crop = cv2.warpAffine(crop, warp, SIZE_WH, borderMode=cv2.BORDER_REPLICATE)
    if rng.random() < 0.25:
        width, top = rng.integers(10, 26), rng.integers(0, 70)
        left = rng.choice((0, SIZE_WH[0] - width))
        crop[top:, left : left + width] = stranger[: SIZE_WH[1] - top, 20 : 20 + width]
    if rng.random() < 0.8:
        crop = degrade.relit(crop, rng, strength=1.0)
    if rng.random() < 0.3:
        crop = degrade.softened(crop, rng, least_scale=0.4)
    return degrade.grey(crop) if rng.random() < 0.03 else crop


def identity_loss(embeddings: Tensor, centres: Tensor, labels: Tensor) -> Tensor:
    """Cosine softmax with a margin, plus a soft hardest-pair loss within the batch."""
    embeddings = functional.normalize(embeddings)
    cosines = embeddings @ functional.normalize(centres).T
    logits = 24 * (cosines - 0.15 * functional.one_hot(labels, len(centres)))
    pairs = 16 * embeddings @ embeddings.T
    same = labels[:, None] == labels
    farthest_same = (-pairs).masked_fill(~same, -1e4).logsumexp(1)
    nearest_other = pairs.masked_fill(same, -1e4).logsumexp(1)
    metric = functional.softplus(farthest_same + nearest_other).mean()
    return functional.cross_entropy(logits, labels, label_smoothing=0.1) + 0.5 * metric


def main() -> None:
    args = arguments(__doc__, steps=7000)
    people = read_people(args.sets)
    network = Embedder(pretrained=True)
    centres = nn.Linear(EMBEDDING_SIZE, len(people), bias=False)
    nn.init.normal_(centres.weight, std=0.05)

    def loss_of(rng: np.random.Generator) -> Tensor:
        chosen = rng.choice(len(people), PEOPLE_PER_BATCH, replace=False)
        crops = [
            people[person][n]
            for person in chosen
            for n in np.resize(rng.permutation(len(people[person])), CROPS_PER_PERSON)
        ]
        batch = [varied(crop, crops[n - CROPS_PER_PERSON], rng) for n, crop in enumerate(crops)]
        with torch.autocast("cpu"):
            embeddings = network(as_batch(batch))
        labels = torch.from_numpy(chosen.repeat(CROPS_PER_PERSON))
        return identity_loss(embeddings.float(), centres.weight, labels)

    model = nn.ModuleDict({"network": network, "centres": centres})
    train(model, loss_of, 2e-3, args.steps, args.checkpoint)


if __name__ == "__main__":
    main()

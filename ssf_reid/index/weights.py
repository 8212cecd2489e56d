"""How much each block's vote counts. Dutra et al., section 2.2. Weights are not yet normalised."""

import numpy as np

from ssf_reid.index.dictionaries import nearest


def gaussian_weights(rows: int, columns: int, sigma: float) -> np.ndarray:
    """Highest at the crop's centre, for a grid of blocks. `sigma` is a share of the crop's side."""
    down, across = ((np.arange(count) + 0.5) / count - 0.5 for count in (rows, columns))
    squared = (down[:, None] ** 2 + across**2).ravel()
    return np.exp(-0.5 * (squared - squared.min()) / sigma**2)


def distance_weights(features: np.ndarray, codewords: np.ndarray) -> np.ndarray:
    """The inverse of each block's mean distance to its nearest codewords.

    Features are (n, blocks, d) and codewords (blocks, dictionaries, k, d).
    """
    distances = np.array(
        [
            [np.linalg.norm(block - words[nearest(block, words)], axis=1).mean() for words in own]
            for block, own in zip(features.swapaxes(0, 1), codewords, strict=True)
        ]
    ).mean(axis=1)
    # A block that sits exactly on its codewords must not silence all the others.
    return 1 / np.maximum(distances, 0.1 * distances.mean() + 1e-12)


def learned_weights(votes: np.ndarray) -> np.ndarray:
    """Each block's recognition rate above chance, as the area under its CMC curve.

    `votes` (blocks, n, n) are what each block alone gives n probes against their n partners.
    """
    true = np.einsum("bnn->bn", votes)[..., None]
    above_chance = np.sign(true - votes).mean(axis=(1, 2)).clip(min=0)
    return above_chance if above_chance.any() else np.ones(len(votes))

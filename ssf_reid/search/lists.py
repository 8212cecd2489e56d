"""Inverted lists over calibrated vectors, filed a chunk at a time."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ssf_reid.calibrate.rows import Rows
from ssf_reid.calibrate.space import Space
from ssf_reid.errors import InputError
from ssf_reid.index.voting import WeightedIndex
from ssf_reid.settings.query import VoteSettings


def blocks(vectors: np.ndarray, space: Space, settings: VoteSettings, stripes: int) -> np.ndarray:
    """What votes, shape (n, blocks, size): slices of the embedding, or the colour stripes."""
    embedding, colour = space.parts(vectors)
    if settings.on == "colour":
        return colour.reshape(len(vectors), stripes, -1)
    if settings.slices > embedding.shape[1]:
        raise InputError(f"vote.slices is {settings.slices}: use at most {embedding.shape[1]}")
    size = embedding.shape[1] // settings.slices
    return embedding[:, : settings.slices * size].reshape(len(vectors), settings.slices, size)


def homes_in(lists: WeightedIndex) -> np.ndarray:
    """The list that each row is in, shape (blocks, dictionaries, n)."""
    homes = np.empty(lists.postings.shape, np.uint16)
    for one in np.ndindex(homes.shape[:2]):
        lengths = np.diff(lists.offsets[one])
        homes[one][lists.postings[one]] = np.repeat(np.arange(len(lengths)), lengths)
    return homes


def with_homes(lists: WeightedIndex, homes: np.ndarray) -> WeightedIndex:
    """The same dictionaries and weights, over rows whose lists are already known."""
    postings, offsets = np.empty(homes.shape, np.int32), np.empty_like(lists.offsets)
    for one in np.ndindex(homes.shape[:2]):
        postings[one] = np.argsort(homes[one], kind="stable")
        offsets[one] = homes[one][postings[one]].searchsorted(np.arange(offsets.shape[2]))
    return replace(lists, postings=postings, offsets=offsets)


def learn_lists(
    rows: Rows,
    space: Space,
    settings: VoteSettings,
    grid: tuple[int, int],
    pairs: Sequence[np.ndarray] = (),
) -> WeightedIndex:
    """`grid` is that of the colour blocks. `pairs` are the vectors of two views of some people."""
    own, *views = (blocks(x, space, settings, math.prod(grid)) for x in (rows.vectors, *pairs))
    return WeightedIndex.build(
        own,
        settings.lists,
        pairs=(views[0], views[1]) if views else None,
        columns=grid[1] if settings.on == "colour" else 1,
    )

"""Sightings as columns, with their vectors in a calibrated space."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, Self

import numpy as np

from ssf_reid.identity.space import Observations, Space
from ssf_reid.storage.gallery import GalleryRows
from ssf_reid.storage.sightings import Filter
from ssf_reid.transport.wire import message

ROWS_AT_ONCE = 2048
ROWS_IN_CACHE = 512
TOGETHER_S = 0.5
"""Two sightings that share a view for longer than this are two people."""


def at_once(first_s: Sequence[Any], second_s: Sequence[Any]) -> np.ndarray:
    """Whether two sightings in one view are surely two people, from their starts and ends."""
    (start_s, end_s), (other_start_s, other_end_s) = first_s, second_s
    return np.minimum(end_s, other_end_s) - np.maximum(start_s, other_start_s) > TOGETHER_S


def camera_codes(names: Sequence[str] | np.ndarray) -> np.ndarray:
    """A number for each camera's name, which is the same in every process."""
    return np.array([zlib.crc32(name.encode()) >> 1 for name in names], np.int32)


def _quantised(vectors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    scales = np.abs(vectors).max(axis=1).clip(1e-12) / 127
    return scales, np.rint(vectors / scales[:, None]).astype(np.int8).view(np.uint8)


@message("Rows")
@dataclass(frozen=True, eq=False)
class SightingColumns:
    """Sightings with one row of each array for each, compact enough to hold a whole site."""

    ids: np.ndarray
    cameras: np.ndarray
    """See `camera_codes`."""
    clocks: np.ndarray
    """0 where the time is trusted. A guessed time can be compared only within its recording."""
    starts_s: np.ndarray
    ends_s: np.ndarray
    quality: np.ndarray
    grey: np.ndarray
    scales: np.ndarray
    codes: np.ndarray
    """(n, d) bytes, read as int8: each vector over its scale. Cosines are right to 0.002."""

    @classmethod
    def of(cls, observed: Observations, space: Space) -> Self:
        """Observations that are not stored: numbered from 0, whole, and at no known time."""
        vectors, count = space.place(observed), len(observed)
        return cls(
            np.arange(count),
            camera_codes(observed.cameras),
            np.zeros(count, np.int32),
            np.zeros(count),
            np.zeros(count),
            np.ones(count, np.float32),
            observed.grey,
            *_quantised(vectors),
        )

    @classmethod
    def stored(cls, rows: GalleryRows, space: Space) -> Self:
        """Sightings as the database gave them."""
        known = ("ids", "clocks", "starts_s", "ends_s", "quality")
        placed = cls.of(Observations.of(rows), space)
        return replace(placed, **{name: vars(rows)[name] for name in known})

    @classmethod
    def outlined(cls, ids: np.ndarray, cameras: np.ndarray, *times: np.ndarray) -> Self:
        """Sightings with their clocks, starts and ends, but nothing of their looks."""
        nothing = [np.empty((len(ids), 0))] * 4
        return cls(ids, camera_codes(cameras.tolist()), *times, *nothing)

    @classmethod
    def joined(cls, parts: Sequence["SightingColumns"]) -> Self:
        """The rows of several, one after another."""
        return cls(*(np.concatenate([vars(p)[f.name] for p in parts]) for f in fields(cls)))

    def __len__(self) -> int:
        return len(self.ids)

    def __getitem__(self, rows: np.ndarray | slice | list[int]) -> "SightingColumns":
        return SightingColumns(*(values[rows] for values in vars(self).values()))

    @property
    def vectors(self) -> np.ndarray:
        """Each row's vector in the space, as floats."""
        return self.codes.view(np.int8) * self.scales[:, None]

    def with_vectors(self, vectors: np.ndarray) -> Self:
        """The same sightings in another space."""
        scales, codes = _quantised(vectors)
        return replace(self, scales=scales, codes=codes)

    def similarity(self, vector: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """The fused cosine of some rows with a vector."""
        codes, products = self.codes.view(np.int8), np.empty(len(rows), np.float32)
        for start in range(0, len(rows), ROWS_IN_CACHE):
            some = slice(start, start + ROWS_IN_CACHE)
            products[some] = codes.take(rows[some], axis=0).astype(np.float32) @ vector
        return products * self.scales[rows]

    def passing(self, chosen: Filter) -> np.ndarray:
        """Which rows pass a filter."""
        passed = np.full(len(self), not chosen.cameras)
        for code in camera_codes(chosen.cameras):
            passed |= self.cameras == code
        if chosen.since_s is not None:
            passed &= self.ends_s >= chosen.since_s
        if chosen.until_s is not None:
            passed &= self.starts_s <= chosen.until_s
        return passed

    def apart(self, others: "SightingColumns") -> np.ndarray:
        """Which pairs (n, others) were in one view at once, and so are different people."""
        apart = np.zeros((len(self), len(others)), bool)
        apart[tuple(self.together(others))] = True
        return apart

    def together(self, others: "SightingColumns") -> np.ndarray:
        """The pairs (2, p) of a row and one of `others` that were in one view at once."""
        # Of two that overlap, one starts while the other is in view.
        ours = self._starting_during(others)
        theirs = ours if others is self else others._starting_during(self)
        one, other = np.hstack([ours, theirs[::-1]])
        found = at_once(
            (self.starts_s[one], self.ends_s[one]), (others.starts_s[other], others.ends_s[other])
        )
        found &= self.cameras[one] == others.cameras[other]
        found &= (self.clocks[one] == others.clocks[other]) & (self.ids[one] != others.ids[other])
        return np.array([one[found], other[found]])

    def _starting_during(self, others: "SightingColumns") -> np.ndarray:
        """The pairs (2, p) of a row and one of `others` that starts between its start and end."""
        order = others.starts_s.argsort()
        firsts, lasts = others.starts_s[order].searchsorted([self.starts_s, self.ends_s])
        counts = np.maximum(lasts - firsts, 0)
        own, shifts = np.arange(len(self)).repeat(counts), firsts + counts - counts.cumsum()
        return np.array([own, order[np.arange(len(own)) + shifts[own]]])

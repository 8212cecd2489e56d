"""Read where sightings' boxes were, and when."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ssf_reid.storage.database import Database, listed, plain_rows
from ssf_reid.storage.gallery import AMONG, Ids
from ssf_reid.storage.sightings import Filter

_SELECT = """
SELECT s.id, coalesce(m.person, s.id), s.camera, s.recording,
       iif(r.time_source = 'guess', r.id, 0), s.start, s.end,
       coalesce(r.turn, s.turn), s.width, s.height, p.boxes
FROM sightings s CROSS JOIN paths p ON p.sighting = s.id
LEFT JOIN recordings r ON r.id = s.recording
LEFT JOIN people m ON m.sighting = s.id
"""
ROW_BYTES = 24
"""A path's row is six float32: seconds and frames since the start, then x0, y0, x1, y1."""


class StoredPath(NamedTuple):
    """A sighting's boxes in source pixels. They stay packed until they are asked for."""

    sighting: int
    person: int
    camera: str
    recording: int | None
    """Where it starts. None if it was seen live."""
    clock: int
    """0 where the time is trusted. A guessed time can be compared only within its recording."""
    start_s: float
    end_s: float
    turn: int
    width: int | None
    height: int | None
    """Of the upright picture, where the sighting states it."""
    packed: bytes

    @property
    def times_s(self) -> np.ndarray:
        """Since 1970."""
        return self.start_s + unpacked(self.packed)[:, 0].astype(float)

    @property
    def boxes_xyxy(self) -> np.ndarray:
        return unpacked(self.packed)[:, 2:].astype(float)


def unpacked(packed: bytes) -> np.ndarray:
    """The rows (n, 6) of one path, or of several that are laid end to end."""
    return np.frombuffer(packed, "<f4").reshape(-1, 6)


def paths_in(db: Database, chosen: Filter | Ids) -> Iterator[StoredPath]:
    """The paths of the sightings that pass a filter or have these numbers, earliest first."""
    where, values = (
        chosen.sql() if isinstance(chosen, Filter) else (f"s.id {AMONG}", [listed(chosen)])
    )
    sql = f"{_SELECT} WHERE {where} AND s.fixture IS NULL ORDER BY s.start, s.key"
    return map(StoredPath._make, plain_rows(db, sql, values))

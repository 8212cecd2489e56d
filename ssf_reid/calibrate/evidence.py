"""What a site knows without labels: crops of one sighting are one person, two at once are two."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from ssf_reid.calibrate.space import Looks, Space
from ssf_reid.gallery.database import Database
from ssf_reid.gallery.reading import cameras
from ssf_reid.search.rows import BY_ID, SELECT, Rows, column, listed, looks_in

MOST_SIGHTINGS = 3000
MOST_MARKS = 500
_CROPS = f"""
SELECT s.id, s.camera, c.quality, c.grey, c.embedding, c.colour
FROM sightings s CROSS JOIN crops c ON c.sighting = s.id WHERE {BY_ID} ORDER BY s.id, c.rank
"""


@dataclass(frozen=True, eq=False)
class Evidence:
    rows: Rows
    """When and where each sighting was."""
    sightings: Looks
    crops: Looks
    owners: np.ndarray
    """The sighting that each crop is of."""
    crop_quality: np.ndarray
    marks: np.ndarray
    """(m, 3): two sightings, and 1 if an operator said that they are one person."""

    @classmethod
    def read(cls, db: Database, colour_shape: tuple[int, int]) -> Self:
        """Each camera's latest sightings, and the latest to be marked. There must be some."""
        names = cameras(db)
        sql = "SELECT id FROM sightings WHERE camera = ? ORDER BY start DESC LIMIT ?"
        each = max(1, MOST_SIGHTINGS // len(names))
        ids = [row[0] for name in names for row in db.execute(sql, (name, each))]
        sql = "SELECT * FROM marks ORDER BY second DESC LIMIT ?"
        marks = np.array([tuple(row) for row in db.execute(sql, (MOST_MARKS,))], int).reshape(-1, 3)
        chosen = (listed([*ids, *marks[:, :2].flat]),)
        sql = f"{SELECT} WHERE {BY_ID} ORDER BY s.start, s.camera, s.key"
        found, crops = db.execute(sql, chosen).fetchall(), db.execute(_CROPS, chosen).fetchall()
        looks = looks_in(found, colour_shape)
        rows = Rows.of(looks, Space.neutral(looks, 0), found)
        by_id = rows.ids.argsort()
        marks[:, :2] = by_id[rows.ids.searchsorted(marks[:, :2], sorter=by_id)]
        owners = by_id[rows.ids.searchsorted(column(crops, "id", int), sorter=by_id)]
        order = owners.argsort(kind="stable")
        quality = column(crops, "quality", np.float32)[order]
        return cls(rows, looks, looks_in(crops, colour_shape)[order], owners[order], quality, marks)

    @cached_property
    def strangers(self) -> np.ndarray:
        """(n, n): the pairs of sightings that are surely two people."""
        apart = self.rows.apart(self.rows)
        first, second, same = self.marks.T
        apart[first, second] = apart[second, first] = same == 0
        return apart

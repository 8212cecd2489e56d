"""What a site knows without labels: crops of one sighting are one person, two at once are two."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from ssf_reid.identity.columns import SightingColumns
from ssf_reid.identity.cues import Window
from ssf_reid.identity.space import Observations, Space
from ssf_reid.storage import gallery
from ssf_reid.storage.database import Database
from ssf_reid.storage.gallery import GalleryRows
from ssf_reid.storage.marks import latest_marks, marked_labels, marks_on
from ssf_reid.storage.sightings import camera_names

MOST_SIGHTINGS = 2000
MOST_MARKS = 250
ALIKE_WITHOUT_TRACKS = 0.9
VISITS_DIFFER = 1 / 3
"""One person's visits differ more than the crops of one track: by this share of the way from the
crops' cosine to that of strangers."""


def read_window(db: Database, rows: GalleryRows, space: Space) -> Window:
    """Stored sightings with their paths, and with the marks that lie between them."""
    marks, by_id = marks_on(db, rows.ids), rows.ids.argsort()
    marks = marks[np.isin(marks[:, :2], rows.ids).all(axis=1)]
    marks[:, :2] = by_id[rows.ids.searchsorted(marks[:, :2], sorter=by_id)]
    paths = gallery.paths_of(db, rows.ids)
    return Window(SightingColumns.stored(rows, space), rows.cameras, paths, marks)


@dataclass(frozen=True, eq=False)
class LabelFreeEvidence:
    """The sightings that a calibration is learned from, with their crops."""

    window: Window
    sightings: Observations
    crops: Observations
    owners: np.ndarray
    """The row of the sighting that each crop is of, in rising order."""

    @classmethod
    def read(cls, db: Database, shape: tuple[int, int]) -> Self | None:
        """Each camera's latest sightings, and the latest to be marked. None if there are none."""
        names = camera_names(db)
        each = max(1, MOST_SIGHTINGS // max(1, len(names)))
        ids = [n for name in names for n in gallery.latest_ids(db, each, name)]
        marked = latest_marks(db, MOST_MARKS)[:, :2].ravel()
        ids += np.setdiff1d(marked, gallery.unsearchable(db, marked)).tolist()
        rows = gallery.rows_by_id(db, shape, ids)
        if rows is None:
            return None
        sightings, crops = Observations.of(rows), gallery.crop_rows(db, shape, rows.ids)
        owners = np.r_[0, np.cumsum(np.diff(crops.ids) != 0)]
        window = read_window(db, rows, Space.neutral(sightings, 0))
        return cls(window, sightings, Observations.of(crops), owners)

    @cached_property
    def marked(self) -> np.ndarray:
        """A label for each sighting, shared by those marked as one person."""
        return marked_labels(np.arange(len(self.sightings)), self.window.marks)

    @cached_property
    def alike(self) -> np.ndarray:
        """(n, n): the pairs that may be one person, and so are not used as impostors.

        This is judged before anything is learned, and errs towards one person: a camera whose
        sightings are all alike is taken to have seen one, unless it saw some of them at once.
        """
        embedding, grey = self.sightings.descriptors.embedding, self.sightings.grey
        cosines, cameras = embedding @ embedding.T, self.window.rows.cameras
        thresholds = np.where(grey, *(self._track_cosine(kind) for kind in (True, False)))
        for camera, in_grey in {*zip(cameras.tolist(), grey.tolist(), strict=True)}:
            own = (cameras == camera) & (grey == in_grey)
            sure = cosines[own][(self.window.apart[own] & own)]
            elsewhere = cosines[own][:, (cameras != camera) & (grey == in_grey)]
            strangers = np.median(sure if sure.size else elsewhere if elsewhere.size else 0)
            if sure.size:  # The few who were seen at once may happen to be dressed alike.
                strangers = min(strangers, np.median(cosines[own][:, own]))
            thresholds[own] -= VISITS_DIFFER * (thresholds[own] - strangers).clip(min=0)
        alike = (cosines >= np.minimum.outer(thresholds, thresholds)) & ~self.window.apart
        return alike | (self.marked[:, None] == self.marked)

    @cached_property
    def shares(self) -> np.ndarray:
        """Each sighting's weight, so that every person counts once: a tenth, if seen ten times."""
        return 1 / self.alike.sum(axis=1, dtype=np.float32)

    def track_cosines(self, vectors: np.ndarray, grey: bool) -> np.ndarray:
        """The cosines between crops of one sighting, given each crop's vector, in grey or not."""
        followers = np.flatnonzero(np.diff(self.owners) == 0)
        followers = followers[self.sightings.grey[self.owners[followers]] == grey]
        return np.einsum("nd,nd->n", vectors[followers], vectors[followers + 1])

    def _track_cosine(self, grey: bool) -> np.float32:
        cosines = self.track_cosines(self.crops.descriptors.embedding, grey)
        return np.float32(np.quantile(cosines, 0.25) if len(cosines) else ALIKE_WITHOUT_TRACKS)

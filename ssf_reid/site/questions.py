"""`Site`'s methods for asking who was at a place, and who was with someone."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ssf_reid.errors import InputError, UsageError
from ssf_reid.search import places
from ssf_reid.search.companions import Companion, companions_of
from ssf_reid.search.places import PlacedSightings, Points
from ssf_reid.site.base import FilePath, filter_of
from ssf_reid.site.sightings import SightingMethods, page_slice
from ssf_reid.storage import database
from ssf_reid.storage.database import Database
from ssf_reid.storage.footage import Size
from ssf_reid.storage.paths import StoredPath
from ssf_reid.storage.settings import pipeline_of, zone_of
from ssf_reid.storage.sightings import Sighting
from ssf_reid.times import Time


class QuestionMethods(SightingMethods):
    """Begin without a photo: from a place, a companion or a moment of a video."""

    def sightings_at(
        self,
        camera: str,
        *,
        area: Points | None = None,
        line: Points | None = None,
        since: Time | None = None,
        until: Time | None = None,
        skip: int = 0,
        limit: int | None = None,
    ) -> PlacedSightings:
        """Those whose feet were in an area of a camera's picture, or crossed a line, or both.

        Points are pairs of fractions of the upright picture, or text such as `"0.5,0 0.5,1"`.
        `skip` and `limit` choose a page, which is quicker when there are many.
        """
        if area is None and line is None:
            raise UsageError("give an area or a line")
        if not (camera and isinstance(camera, str)):
            raise UsageError("an area or a line is in one camera's picture: name that camera")
        corners = None if area is None else places.parse_area(area)
        ends = None if line is None else places.parse_line(line)
        page = page_slice(skip, limit)
        with self._opened() as db:
            chosen = filter_of(db, pipeline_of(db), camera, since, until)
            self._catch_up(db)
            with database.transaction(db, writing=False):
                return places.sightings_at(
                    db, zone_of(db), chosen, corners, ends, _sizes(db, camera), page
                )

    def companions(self, sighting: int, *, reason: str | None = None) -> list[Companion]:
        """The people who moved beside a sighting's person, those in most cameras first.

        It is logged as a search, with its `reason`.
        """
        with self._opened() as db:
            self._catch_up(db)
            with database.transaction(db, writing=False):
                found = companions_of(db, sighting)
            self.audit.log(db, "search", reason, sightings=[int(sighting)], companions=True)
        return found

    def sightings_sheet(self, sightings: Sequence[Sighting]) -> np.ndarray:
        """A BGR picture of the best crop of each of these sightings, with its number."""
        from ssf_reid.search.sheet import sightings_sheet

        return sightings_sheet(sightings, (self.crops(one.sighting)[0] for one in sightings))

    def frame_at(self, video: FilePath, at: str | float) -> np.ndarray:
        """A video's BGR picture at a moment such as `"0:12"`, to search with."""
        from ssf_reid.video import moments

        return moments.frame_at(Path(video), at)


def _sizes(db: Database, camera: str) -> places.SizeOf:
    """Gives the size of the upright picture in which a path's boxes were found."""
    from ssf_reid.cases.frame_sizes import UprightSizes

    sizes = UprightSizes(db, camera)

    def size_of(path: StoredPath) -> Size:
        if not (size := sizes(path)):
            raise InputError(
                f"the size of the picture that sighting {path.sighting} was seen in is not known, "
                "as its footage is gone; leave it out with --since or --until"
            )
        return size

    return size_of

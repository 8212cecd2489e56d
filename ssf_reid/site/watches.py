"""`Site`'s methods for finding a person among what is yet to come: watches and their alerts."""

import time
from collections.abc import Sequence

from ssf_reid.cases.casebook import Casebook
from ssf_reid.errors import MissingError, UsageError
from ssf_reid.pictures import Picture, read_picture
from ssf_reid.search import watches
from ssf_reid.search.alerts import Alert, alerts_after
from ssf_reid.search.probe import Box, Probe
from ssf_reid.search.watches import Watch
from ssf_reid.site.base import Cameras, filter_of
from ssf_reid.site.search import SearchMethods, logged_probe
from ssf_reid.storage import acknowledgements, cases, database
from ssf_reid.storage.acknowledgements import Acknowledgement
from ssf_reid.storage.settings import pipeline_of, zone_of
from ssf_reid.storage.watches import first_photo
from ssf_reid.times import Expiry, zone_named


class WatchMethods(SearchMethods):
    """Be told when a person is seen live, and deal with the alerts."""

    def watch(
        self,
        pictures: Picture | Sequence[Picture] = (),
        *,
        reason: str,
        expires: Expiry,
        sightings: Sequence[int] = (),
        crop: bool = False,
        person: int | None = None,
        box: Box | None = None,
        camera: Cameras = None,
        case: int | None = None,
    ) -> Watch:
        """Raise an alert when this person is seen live, until a time or for a span such as `2h`.

        With a `case`, it is for that case's person, and follows the case's marks as they change.
        """
        with self._opened() as db:
            self._catch_up(db)
            pipeline = pipeline_of(db)
            zone = zone_named(pipeline.site.timezone)
            cameras = filter_of(db, pipeline, camera, None, None).cameras
            crops = self._crops(pictures, crop or bool(case), person, box)
            if case:
                photos = Casebook(self.folder, self.audit.actor).photos(case)
                crops = [*map(read_picture, photos.values()), *crops]
            with database.transaction(db):
                sightings = [*(cases.sought_in(db, case) if case else ()), *sightings]
                probe = Probe(crops, sightings)
                made = watches.add_watch(db, pipeline, probe, reason, expires, cameras, zone)
                if case:
                    cases.tie_watch(db, case, made.watch)
                said = {
                    "watch": made.watch,
                    "expires": made.expires,
                    "camera": cameras,
                    "case": case,
                }
                self.audit.log(
                    db, "watch", reason, **said, **logged_probe(probe.crops_bgr, sightings)
                )
        return made

    def watches(self) -> list[Watch]:
        """The watches that have not expired."""
        with self._opened() as db:
            return watches.active_watches(db, zone_of(db))

    def unwatch(self, watch: int, reason: str | None = None) -> None:
        """End a watch now. Its pictures go, and its alerts stay."""
        with self._opened() as db, database.transaction(db):
            watches.end_watch(db, watch)
            self.audit.log(db, "watch ended", reason, watch=watch)

    def alerts(self, after: int = 0) -> list[Alert]:
        """The alerts numbered above `after`, oldest first."""
        with self._opened() as db:
            return alerts_after(db, zone_of(db), after)

    def waiting_alerts(self) -> list[int]:
        """The numbers of the alerts that nobody has dealt with, oldest first."""
        with self._opened() as db:
            return acknowledgements.waiting_alerts(db)

    def acknowledgements(self, alerts: Sequence[int]) -> dict[int, Acknowledgement]:
        """Who dealt with these alerts, and when. Those that still wait are left out."""
        with self._opened() as db:
            return acknowledgements.acknowledgements(db, zone_of(db), alerts)

    def acknowledge(
        self, alerts: Sequence[int], *, undo: bool = False, reason: str | None = None
    ) -> None:
        """Say that alerts are dealt with, so that they stop showing; or with `undo`, not."""
        if not (numbers := [int(alert) for alert in alerts]):
            raise UsageError("name at least one alert")
        with self._opened() as db, database.transaction(db):
            if unknown := set(numbers) - acknowledgements.raised_among(db, numbers):
                raise MissingError(f"there is no alert {min(unknown)}")
            dealt_with = acknowledgements.acknowledgements(db, zone_of(db), numbers)
            if not (numbers := [alert for alert in numbers if (alert in dealt_with) == undo]):
                return
            if undo:
                acknowledgements.reopen(db, numbers)
            else:
                acknowledgements.acknowledge(db, numbers, self.audit.actor.name)
            action = "alert reopened" if undo else "alert acknowledged"
            self.audit.log(db, action, reason, alerts=numbers)

    def watched_picture(self, watch: int) -> bytes:
        """A JPEG of whom a watch is for, while it lasts."""
        from ssf_reid.cases.footage import Footage  # It loads the video decoder.

        with self._opened() as db:
            if photo := first_photo(db, watch, time.time()):
                return photo
        for found in self.watches():
            if found.watch == watch and found.sightings:
                return Footage(self.folder, self.audit.actor).crop(found.sightings[0])
        raise MissingError(f"watch {watch} has ended, and its pictures are gone")

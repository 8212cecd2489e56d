"""A hold keeps a case's sightings from retention and from erasure, until it expires."""

from collections.abc import Iterable

from ssf_reid.errors import MissingError, UsageError
from ssf_reid.privacy import audit
from ssf_reid.privacy.clock import lapse_holds
from ssf_reid.storage import holds
from ssf_reid.storage.database import Database
from ssf_reid.storage.holds import Hold
from ssf_reid.storage.settings import zone_of
from ssf_reid.storage.sightings import named_sightings
from ssf_reid.texts import one_line
from ssf_reid.times import Time, kept_until_s, shown


class Holds(audit.SiteAccess):
    """Place, list and release holds."""

    def add(self, sightings: Iterable[int], reason: str, expires: Time = "90d") -> Hold:
        """Put sightings on hold, until a time or for a span such as `90d`."""
        reason = one_line(reason, "a reason for the hold", required=True)
        with self._changing() as db:
            ids = sorted(found.sighting for found in named_sightings(db, sightings))
            if not ids:
                raise UsageError("name at least one sighting to hold")
            lapse_holds(db)
            at_s = kept_until_s(expires, zone := zone_of(db))
            hold = holds.add(db, reason, self.actor.name, at_s, ids)
            until = shown(at_s, zone)
            audit.write(db, self.actor, "hold", reason, hold=hold, sightings=ids, expires=until)
        return Hold(hold, reason, self.actor.name, until, ids)

    def active(self) -> list[Hold]:
        """The holds that are in force."""
        with self.opened() as db:
            return holds.stored(db)

    def get(self, hold: int) -> Hold:
        """One of those, by its number."""
        with self.opened() as db:
            return _numbered(db, hold)

    def release(self, hold: int, reason: str | None = None) -> None:
        """End a hold now."""
        with self._changing() as db:
            sightings = _numbered(db, hold).sightings
            holds.remove(db, hold)
            audit.write(db, self.actor, "hold released", reason, hold=hold, sightings=sightings)


def _numbered(db: Database, hold: int) -> Hold:
    if found := [known for known in holds.stored(db) if known.hold == hold]:
        return found[0]
    raise MissingError(f"there is no hold {hold}; `ssf-reid holds` lists them")

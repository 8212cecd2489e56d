"""Check live sightings against the watches, and raise one alert for each visit."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
from typing import Any

import numpy as np

from ssf_reid.config.pipeline import Pipeline
from ssf_reid.identity.calibration import load
from ssf_reid.identity.calibration_file import stated_of
from ssf_reid.identity.confidence import Appearances, log_prior
from ssf_reid.identity.context import with_samples
from ssf_reid.identity.people import LIVE_CONTEXT
from ssf_reid.identity.space import Space
from ssf_reid.search.marks import with_marks
from ssf_reid.search.matches import Match
from ssf_reid.search.probe import Probe
from ssf_reid.search.subject import Rivals, SearchSubject
from ssf_reid.search.watches import photos_of
from ssf_reid.storage import gallery, watches
from ssf_reid.storage.database import Database, transaction
from ssf_reid.storage.people import people_of
from ssf_reid.storage.reindex import has_old_descriptors
from ssf_reid.storage.sightings import Filter, missing, sightings_by_id
from ssf_reid.storage.watches import WatchRow
from ssf_reid.times import DAY_S, shown, with_iso_times

CROWD_S, LEAST_CROWD = 3600, 45
"""A watch is as strict as a search of this many seconds of the sighting's camera. Since it stands
for those who are yet to pass, that is never taken to be fewer people than this."""
FAINTEST = -1.5
"""Someone none of whose sightings reaches these log odds is not worth weighing against rivals."""


@dataclass(frozen=True)
class Alert:
    """A watch's confident match, raised once for each visit."""

    alert: int
    watch: int
    reason: str
    time: datetime
    match: Match

    def as_json(self) -> dict[str, Any]:
        return with_iso_times(self) | {"match": self.match.as_json()}


def check_watches(
    db: Database, pipeline: Pipeline, changed: Sequence[int], late: bool = False
) -> None:
    """Record each live sighting among these that is a confident match for a watch.

    Later pieces of a visit are recorded too, but not raised, so a long stay is one alert.
    With `late`, they were stored a while ago, and a watch passes over those from before its time.
    """
    with transaction(db):
        now_s, live = time.time(), gallery.live_among(db, changed)
        active = watches.watches_active_at(db, now_s) if live else []
        calibration = load(db) if active and not has_old_descriptors(db) else None
        if not (calibration and (odds := calibration.odds)):
            return
        space, stated, starts_s = calibration.space, stated_of(db), gallery.starts_of(db, live)
        crowd = gallery.count_started(db, live, CROWD_S) * odds.people_share
        crowd, arrivals, around = max(crowd, LEAST_CROWD), None, None
        arrived = set(people_of(db, live).values())
        for watch in active:
            if not (subject := _subject(db, pipeline, space, watch)):
                continue
            arrivals = arrivals or subject.columns(with_samples(db, live, LIVE_CONTEXT))
            each = Appearances(arrivals.vectors, arrivals.grey, arrivals.quality)
            faint = subject.log_ratios(odds, each).max() + log_prior(crowd) < FAINTEST
            if faint and arrived.isdisjoint(people_of(db, subject.own.ids).values()):
                continue
            if around is None:
                near = gallery.ids_around(db, starts_s[0], starts_s[-1], DAY_S, LIVE_CONTEXT)
                around = subject.columns(with_samples(db, near, LIVE_CONTEXT))
            rivals = Rivals(db, subject, arrivals, around, most=LIVE_CONTEXT)
            watched = Filter(watch.cameras, watch.created_s if late else None)
            seen = rivals.rows.passing(watched) & np.isin(rivals.rows.ids, live)
            wanted = np.flatnonzero(seen)
            confidences = rivals.confidences(wanted, odds, crowd)
            scores = ((1 + rivals.rows.similarity(subject.vector, wanted)) / 2).clip(max=1)
            for n in np.flatnonzero(confidences >= stated.confident_from):
                match = int(rivals.rows.ids[wanted[n]]), float(scores[n]), float(confidences[n])
                watches.record_alert(db, watch.watch, *match, now=now_s, gap=stated.visit_gap_s)


def _subject(
    db: Database, pipeline: Pipeline, space: Space, watch: WatchRow
) -> SearchSubject | None:
    """A watch's person. None while the site's embedder has described nothing of them."""
    photos, different = photos_of(db, pipeline, watch.watch), []
    same = sorted({*watch.sightings} - {*missing(db, watch.sightings)})
    if same:
        probe = with_marks(db, Probe(sightings=same))
        same, different = [*same, *probe.same], list(probe.different)
    return SearchSubject(db, pipeline, space, photos, same, different) if photos or same else None


def alerts_after(db: Database, zone: tzinfo, after: int) -> list[Alert]:
    """The alerts numbered above `after`, oldest first."""
    with transaction(db, writing=False):
        rows = watches.raised_after(db, after)
        sightings = sightings_by_id(db, zone, [row.sighting for row in rows])
    return [
        Alert(
            row.alert,
            row.watch,
            row.reason,
            shown(row.time_s, zone),
            Match(
                **vars(sightings[row.sighting]),
                score=round(row.score, 4),
                confident=True,
                confidence=round(row.confidence, 4),
            ),
        )
        for row in rows
    ]

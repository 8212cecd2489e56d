"""The likeliest way that one person went: their matches, merged into visits, in order of time."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

import numpy as np

from ssf_reid.identity.calibration import load
from ssf_reid.identity.calibration_file import CalibrationFile, stated_of
from ssf_reid.identity.columns import at_once
from ssf_reid.identity.confidence import SUREST
from ssf_reid.identity.travel import MOST_EVIDENCE, UNUSUAL_SHARE, Route, time_evidence
from ssf_reid.search.matches import Match
from ssf_reid.storage.database import Database
from ssf_reid.times import with_iso_times

CANDIDATES = 400
LEAST_CONFIDENCE = 0.2
"""A visit less likely than this, once its time is allowed for, is no part of a journey."""
FAINTEST = 0.01


@dataclass(frozen=True)
class Visit:
    """One stay in one camera's view, which the tracker may have cut into several sightings."""

    camera: str
    start: datetime
    end: datetime
    confidence: float
    """That of its least sure piece. Confident and unsure pieces are never in one visit."""
    confident: bool
    time_guessed: bool
    matches: tuple[Match, ...]
    """Likeliest first."""

    @property
    def span_s(self) -> tuple[float, float]:
        """Its start and end as seconds, which can be compared across a change of the clocks."""
        return self.start.timestamp(), self.end.timestamp()

    def as_json(self) -> dict[str, Any]:
        return with_iso_times(self) | {"matches": [match.as_json() for match in self.matches]}


def journey_of(db: Database, matches: Sequence[Match]) -> list[Visit]:
    """`find_journey` under what a site has learned, and been told, of its cameras."""
    learned = load(db)
    return find_journey(matches[:CANDIDATES], learned.cues.routes if learned else (), stated_of(db))


def find_journey(
    matches: Sequence[Match], routes: Sequence[Route], stated: CalibrationFile
) -> list[Visit]:
    """A person's visits, in order of time, from the matches of a search for them.

    Matches join likeliest first, each unless it clashes with one that has joined.
    Each that joins lends weight to those that follow it, or lead to it, at a usual pace.
    """
    candidates = [match for match in matches if match.confidence >= FAINTEST]
    clashes, timings = _relations(candidates, routes, stated)
    own = np.array([match.confidence for match in candidates])
    waiting, evidence, joined = np.ones(len(own), bool), np.zeros(len(own)), []
    while waiting.any():
        odds = own * np.exp(evidence)
        raised = np.minimum(odds / (odds + 1 - own), np.maximum(own, SUREST))
        confidence = float(raised[best := int((raised * waiting).argmax())])
        if confidence < min(LEAST_CONFIDENCE, stated.confident_from):
            break
        visit, sure = _visit([candidates[best]]), confidence >= stated.confident_from
        joined.append(replace(visit, confidence=round(confidence, 4), confident=sure))
        waiting &= ~clashes[best]
        waiting[best] = False
        # One well-timed neighbour is enough, and more of them are not independent witnesses.
        evidence = np.maximum(evidence, np.minimum(confidence * timings[best], MOST_EVIDENCE))
    return _merged(joined, stated.visit_gap_s)


def _visit(matches: Sequence[Match]) -> Visit:
    ranked = sorted(matches, key=lambda match: -match.confidence)
    best = ranked[0]
    start = min((match.start for match in matches), key=datetime.timestamp)
    end = max((match.end for match in matches), key=datetime.timestamp)
    guessed = best.time_source == "guess"
    return Visit(best.camera, start, end, best.confidence, best.confident, guessed, tuple(ranked))


def _gap_s(first: Visit, second: Visit) -> float:
    """From the end of the earlier to the start of the later; negative while they overlap."""
    starts, ends = zip(first.span_s, second.span_s, strict=True)
    return max(starts) - min(ends)


def _comparable(first: Visit, second: Visit) -> bool:
    """For two in one camera. A guessed time says nothing, except within its own recording."""
    one_recording = first.matches[0].source == second.matches[0].source
    return one_recording or not (first.time_guessed or second.time_guessed)


def _relations(
    matches: Sequence[Match], routes: Sequence[Route], stated: CalibrationFile
) -> tuple[np.ndarray, np.ndarray]:
    """For each pair (n, n): whether one person could not be both, and what their times say for it.

    The second is in log odds.
    """

    def column(field: str) -> np.ndarray:
        return np.array([getattr(match, field) for match in matches])

    def shared(field: str) -> np.ndarray:
        codes = np.unique(column(field), return_inverse=True)[1]
        return codes[:, None] == codes

    starts_s = np.array([match.start.timestamp() for match in matches])
    ends_s = np.array([match.end.timestamp() for match in matches])
    gaps_s = np.maximum.outer(starts_s, starts_s) - np.minimum.outer(ends_s, ends_s)
    least_s, most_s = _stated_travel_s(column("camera"), starts_s, ends_s, stated)
    one_camera, marked = shared("camera"), column("confidence") == 1
    trusted = np.array([match.time_source != "guess" for match in matches], bool)
    comparable = np.outer(trusted, trusted) | one_camera & shared("source")
    clashes = one_camera & at_once((starts_s[:, None], ends_s[:, None]), (starts_s, ends_s))
    clashes |= gaps_s < least_s - stated.clock_error_s
    timings = np.where(
        most_s < math.inf,
        -math.log(UNUSUAL_SHARE) * (gaps_s <= most_s + stated.clock_error_s),
        time_evidence(routes, column("camera"), (starts_s + ends_s) / 2),
    )
    # Time has already counted once for sightings that the site has grouped.
    timings *= comparable & ~shared("person")
    return clashes & comparable & ~np.outer(marked, marked), timings


def _stated_travel_s(
    cameras: np.ndarray, starts_s: np.ndarray, ends_s: np.ndarray, stated: CalibrationFile
) -> np.ndarray:
    """The least and the most time (2, n, n) allowed from the earlier of each pair to the later."""
    names, codes = np.unique(cameras, return_inverse=True)
    limits_s = np.empty((2, len(names), len(names)))
    limits_s.T[:] = -math.inf, math.inf
    for (origin, one), (end, other) in itertools.permutations(enumerate(names.tolist()), 2):
        if travel := stated.between(one, other):
            limits_s[:, origin, end] = (
                -math.inf if travel.overlap else travel.least_s,
                travel.most_s,
            )
    onward_s, turns = limits_s[:, codes][:, :, codes], np.lexsort((ends_s, starts_s)).argsort()
    return np.where(turns[:, None] <= turns, onward_s, onward_s.swapaxes(1, 2))


def _merged(pieces: Sequence[Visit], gap_s: float) -> list[Visit]:
    """Join each piece to its camera's last visit, unless the person was seen elsewhere between.

    Confident pieces join only each other, and an unsure piece does not part them.
    """
    visits: list[Visit] = []
    last: dict[tuple[str, bool], int] = {}
    for piece in sorted(pieces, key=lambda visit: (visit.span_s, visit.camera)):
        if (n := last.get((piece.camera, piece.confident))) is not None:
            visit = visits[n]
            away = (
                not other.time_guessed and min(_gap_s(visit, other), _gap_s(other, piece)) > 0
                for other in visits[n + 1 :]
                if other.confident or not piece.confident
            )
            if _comparable(visit, piece) and _gap_s(visit, piece) <= gap_s and not any(away):
                both, least = (
                    _visit(visit.matches + piece.matches),
                    min(visit.confidence, piece.confidence),
                )
                visits[n] = replace(both, confidence=least, confident=piece.confident)
                continue
        last[piece.camera, piece.confident] = len(visits)
        visits.append(piece)
    return visits

"""Turn tracks into sightings of one person each.

Tracks are cut into tracklets, one for each crop. A tracklet is joined to an earlier one only when
that is nearly certain, given how both look, where they are, and who else either could be. One that
is still in doubt after a few seconds starts a new sighting, for grouping to join later.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ssf_reid.records import FrameInfo, SightingUpdate
from ssf_reid.tracking import link_odds
from ssf_reid.tracking.assignment import sure_pairs
from ssf_reid.tracking.link_odds import LONGEST_GAP_S
from ssf_reid.tracking.open_sighting import DescribedCrop, OpenSighting, PathPoint, Tracklet
from ssf_reid.tracking.tracker import SLACK_S, Tracks

SURE_ODDS = 2.2
"""Log odds of nine to one. From here on two tracklets are joined, or one is taken for new."""
DECISION_S = 4 + SLACK_S
"""How long a tracklet waits for later crops to show whom it continues."""
LIVE_DECISION_S = 1.7
"""On a live camera it waits only this long from its first box, so that it can soon be found."""
SCRAP_S = 1 - SLACK_S
"""A briefer tracklet that joins nothing is dropped, if its track has others."""
MOST_BOXES = 10_000
MOST_WAITING_BOXES = 1000


@dataclass(eq=False)
class _Track:
    seen_s: float
    waiting: list[PathPoint] = field(default_factory=list)
    """Its points since its latest crop that are in no tracklet yet."""
    sighting: OpenSighting | None = None
    """The one that ends with its latest crop."""
    tracklets: int = 0

    @property
    def in_doubt(self) -> bool:
        return any(point.doubtful for point in self.waiting)

    def hand_over(self, most: int | None = None) -> None:
        """Give its sighting the waiting points that come before any doubt."""
        points = self.waiting[:most]
        sure = next((n for n, point in enumerate(points) if point.doubtful), len(points))
        if self.sighting:
            self.sighting.tracklets[-1].extend(points[:sure])
            del self.waiting[:sure]


@dataclass(eq=False)
class _Origin:
    """Where a sighting comes from, while it may yet turn out to continue another."""

    track: _Track
    follows: OpenSighting | None
    """The sighting that ends with the same track's previous crop."""
    bridge: list[PathPoint]
    """The track's points between the two. They are kept only if the two are joined."""
    unbroken: bool


class Linker:
    """Links one camera's tracks. With `early`, a sighting is also reported while it is open.

    `same_cosine` is the cosine at which two crops are as likely one person as two, and `kept` is
    how many crops a sighting is stored with. What was once reported is never taken back.
    """

    def __init__(self, same_cosine: float, kept: int, early: bool = False) -> None:
        self._same_cosine = same_cosine
        self._kept = kept
        self._early = early
        self._tracks: dict[int, _Track] = {}
        self._open: list[OpenSighting] = []
        self._undecided: dict[OpenSighting, _Origin] = {}

    @property
    def idle(self) -> bool:
        """Whether nobody is being followed, so that a run could start afresh from here."""
        return not self._tracks and not self._open

    def keys_by_track(self) -> dict[int, str]:
        """The key of the sighting that each track is adding to, unless that is in doubt."""
        return {
            number: track.sighting.key
            for number, track in self._tracks.items()
            if track.sighting and track.sighting not in self._undecided and not track.in_doubt
        }

    def __call__(
        self, info: FrameInfo, tracks: Tracks, views: Sequence[DescribedCrop]
    ) -> list[SightingUpdate]:
        """Take in one frame's tracks and some tracks' crops, and give what is to be stored."""
        self._follow(info, tracks, views)
        if views or any(self._overdue(sighting, info) for sighting in self._undecided):
            self._decide(info)
        return self._closed(info) + (self._grown(info, bool(views)) if self._early else [])

    def _follow(self, info: FrameInfo, tracks: Tracks, views: Sequence[DescribedCrop]) -> None:
        boxes = tracks.boxes_xyxy * (info.to_source * 2)
        for n, number in enumerate(tracks.ids.tolist()):
            track = self._tracks.get(number)
            if track is None or info.time_s - track.seen_s > LONGEST_GAP_S:
                if track:
                    track.hand_over()
                track = self._tracks[number] = _Track(info.time_s)
            track.seen_s = info.time_s
            flags = tracks.doubtful[n], tracks.at_edge[n], tracks.strong[n]
            track.waiting.append(PathPoint(info, boxes[n], *map(bool, flags)))
        for view in views:
            self._cut(self._tracks[view.track], view)
        alive = set(tracks.alive.tolist())
        for number, track in list(self._tracks.items()):
            if number not in alive:
                self._tracks.pop(number).hand_over()
            elif track.in_doubt:
                track.hand_over()
            if len(track.waiting) > MOST_WAITING_BOXES:
                track.hand_over(MOST_WAITING_BOXES // 2)
                if len(track.waiting) > MOST_WAITING_BOXES:
                    track.sighting = None
                    del track.waiting[: MOST_WAITING_BOXES // 2]

    def _cut(self, track: _Track, view: DescribedCrop) -> None:
        """Make a tracklet of a crop and of the points before it that surely show its person."""
        shown = sum(point.time_s <= view.crop.time_s for point in track.waiting)
        if not shown:
            return
        doubts = [n for n in range(shown) if track.waiting[n].doubtful]
        later = track.waiting[shown:]
        if not track.tracklets:
            own = shown
        elif doubts:
            own = max(shown - doubts[-1] - 1, 1)
        else:  # With nothing to say where the person might have changed, the nearer crop decides.
            own = shown - shown // 2
        track.hand_over(shown - own)
        points = track.waiting[: len(track.waiting) - len(later)]
        strong = not track.tracklets or any(point.strong for point in points[-own:])
        sighting = OpenSighting([Tracklet(view, points[-own:], strong)])
        self._open.append(sighting)
        self._undecided[sighting] = _Origin(track, track.sighting, points[:-own], not doubts)
        track.waiting, track.sighting = later, sighting
        track.tracklets += 1

    def _decide(self, info: FrameInfo) -> None:
        """Make the sure links, one round at a time, since each adds to the evidence for others."""
        while self._undecided:
            undecided = list(self._undecided)
            odds = self._log_odds(undecided)
            links = [(self._open[r], undecided[c]) for r, c in sure_pairs(odds, SURE_ODDS)]
            for earlier, later in sorted(links, key=lambda link: -link[1].first.info.count):
                self._join(earlier, later)
            if links:
                continue
            overdue = [sighting for sighting in undecided if self._overdue(sighting, info)]
            # A scrap between two tracklets may be all that keeps them from being joined.
            scraps = {sighting for sighting in undecided if self._is_scrap(sighting)}
            if spare := [s for s in overdue if s in scraps and self._is_spare(s)]:
                spare.sort(key=lambda s: -s.tracklets[0].view.crop.quality)
                for poorest in {self._undecided[s].track: s for s in spare}.values():
                    self._drop(poorest)
                continue
            for sighting, best in zip(undecided, odds.max(axis=0), strict=True):
                by_scrap = scraps & {sighting, self._undecided[sighting].follows}
                if sighting in overdue or (best < -SURE_ODDS and not by_scrap):
                    del self._undecided[sighting]
            return

    def _log_odds(self, undecided: list[OpenSighting]) -> np.ndarray:
        """That each open sighting (rows) is continued by each undecided one (columns)."""
        lasts = {sighting: sighting.last for sighting in self._open}
        for track in self._tracks.values():
            if track.sighting and track.waiting and not track.in_doubt:
                lasts[track.sighting] = track.waiting[-1]
        odds = link_odds.across_gaps(list(lasts.values()), [s.first for s in undecided])
        for column, sighting in enumerate(undecided):
            origin = self._undecided[sighting]
            if origin.follows:
                apart_s = sighting.first.time_s - origin.follows.last.time_s
                prior = link_odds.along_track(0 if origin.unbroken else apart_s)
                odds[self._open.index(origin.follows), column] = prior
        odds[[sighting.boxes >= MOST_BOXES for sighting in self._open]] = -np.inf
        at_starts, at_ends = np.array([s.end_embeddings() for s in self._open]).transpose(1, 0, 2)
        spans_s = np.array([(s.first.time_s, last.time_s) for s, last in lasts.items()])
        looks = link_odds.by_appearance(at_ends, at_starts, spans_s, self._same_cosine)
        return odds + looks[:, [self._open.index(sighting) for sighting in undecided]]

    def _join(self, earlier: OpenSighting, later: OpenSighting) -> None:
        origin = self._undecided[later]
        if origin.follows is earlier:
            earlier.tracklets[-1].extend(origin.bridge)
        self._repoint(earlier, None)
        earlier.append(later)
        self._remove(later, earlier)

    def _drop(self, scrap: OpenSighting) -> None:
        """Forget a crop. Its boxes become part of a doubt between the tracklets on either side."""
        dropped = self._undecided[scrap]
        dropped.track.tracklets -= 1
        for later, origin in self._undecided.items():
            if origin.follows is scrap:
                later.tracklets[0].strong |= scrap.tracklets[0].strong and not dropped.follows
                origin.follows, origin.unbroken = dropped.follows, False
                origin.bridge = dropped.bridge + scrap.tracklets[0].points + origin.bridge
        self._remove(scrap, None)

    def _remove(self, sighting: OpenSighting, heir: OpenSighting | None) -> None:
        self._open.remove(sighting)
        self._undecided.pop(sighting, None)
        self._repoint(sighting, heir)

    def _repoint(self, sighting: OpenSighting, heir: OpenSighting | None) -> None:
        """Whatever would have continued the sighting along its track now continues its heir."""
        for track in self._tracks.values():
            if track.sighting is sighting:
                if heir is None:
                    track.hand_over()
                track.sighting = heir
        for origin in self._undecided.values():
            if origin.follows is sighting:
                origin.follows = heir

    def _overdue(self, sighting: OpenSighting, info: FrameInfo) -> bool:
        if self._early and info.time_s - sighting.first.time_s > LIVE_DECISION_S:
            return True
        return info.last or info.time_s - sighting.tracklets[0].view.crop.time_s > DECISION_S

    def _is_scrap(self, sighting: OpenSighting) -> bool:
        """Whether it rests on one poor crop, or on a moment in the midst of a track."""
        brief = sighting.last.time_s - sighting.first.time_s < SCRAP_S
        (tracklet, *others) = sighting.tracklets
        return not others and (not tracklet.view.clear or (brief and self._is_spare(sighting)))

    def _is_spare(self, sighting: OpenSighting) -> bool:
        """Whether its track has other tracklets, so that nobody is lost with it."""
        return self._undecided[sighting].track.tracklets > 1

    def _closed(self, info: FrameInfo) -> list[SightingUpdate]:
        """Close the sightings that nothing in view can continue any more."""
        followed = {track.sighting for track in self._tracks.values()}
        followed |= {origin.follows for origin in self._undecided.values()} | {*self._undecided}
        starts_s = [sighting.first.time_s for sighting in self._undecided]
        unplaced = [t for t in self._tracks.values() if t.in_doubt or not t.sighting]
        starts_s += [track.waiting[0].time_s for track in unplaced if track.waiting]
        horizon_s = max(min(starts_s, default=info.time_s), info.time_s - DECISION_S)
        updates = []
        for sighting in [sighting for sighting in self._open if sighting not in followed]:
            if info.last or horizon_s - sighting.last.time_s > LONGEST_GAP_S:
                self._open.remove(sighting)
                for part in sighting.split(self._same_cosine):
                    if not part.is_background:
                        updates.append(part.report(info, part.best_crops(self._kept), open=False))
        return updates

    def _grown(self, info: FrameInfo, new_crops: bool) -> list[SightingUpdate]:
        """Report the open sightings that are new, have better crops, or have grown for a while."""
        updates = []
        for sighting in self._open:
            if sighting in self._undecided or sighting.last.time_s <= sighting.reported_end_s:
                continue
            interval_s = min(max((info.time_s - sighting.first.time_s) / 10, 2), 30)
            due = info.time_s - sighting.reported_s >= interval_s
            if (due or new_crops) and not sighting.is_background:
                crops = sighting.best_crops(self._kept)
                if due or {*map(id, crops)} != {*map(id, sighting.reported_crops)}:
                    updates.append(sighting.report(info, crops, open=True))
        return updates

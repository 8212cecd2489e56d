"""Turn tracks into sightings of one person each.

A track is trusted until it meets another or drops out. From then on its boxes wait for its next
crop, which decides whether they continue its sighting, continue another, or start a new one.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ssf_reid.appearance.descriptors import joined
from ssf_reid.records import Crop, Moment, Passage
from ssf_reid.vision.boxes import centres_xy, sizes_wh
from ssf_reid.vision.tracker import Tracks

LONGEST_GAP_S = 4.0
LONGEST_STILL_GAP_S = 600.0
"""For what has never moved, so that a coat rack or a seated clerk stays one sighting."""
DECISION_S = 4.0
"""How long boxes wait for a clear view."""
MOST_BOXES = 10_000
MOST_WAITING_BOXES = 300
REACH_HEIGHTS, SPEED_HEIGHTS_PER_S = 0.6, 1.0
STAYING_BONUS = 0.08


@dataclass(frozen=True)
class Evidence:
    """A described view of a track."""

    track: int
    crop: Crop
    clear: bool
    still: bytes | None = None


@dataclass(frozen=True)
class _Step:
    moment: Moment
    box_xyxy: np.ndarray


@dataclass(eq=False)
class _Sighting:
    first: _Step
    rows: list[np.ndarray] = field(default_factory=list)
    crops: list[Crop] = field(default_factory=list)
    recent: np.ndarray = field(default_factory=lambda: np.empty(0))
    """Embeddings to compare with: the mean of the kept crops, and the latest."""
    still: bytes | None = None
    clear: bool = False
    moved: bool = False
    news: bool = False
    reported_s: float = -np.inf

    @property
    def end_s(self) -> float:
        return self.first.moment.time_s + float(self.rows[-1][0])

    @property
    def patience_s(self) -> float:
        return LONGEST_GAP_S if self.moved else LONGEST_STILL_GAP_S

    def extend(self, step: _Step) -> None:
        origin, box = self.first.moment, step.box_xyxy
        row = np.array([step.moment.time_s - origin.time_s, step.moment.count - origin.count, *box])
        if self.rows and row[1] <= self.rows[-1][1]:
            return
        height = box[3] - box[1]
        if len(self.rows) > 1 and all(
            np.abs(earlier[2:] - box).max() < 0.02 * height for earlier in self.rows[-2:]
        ):
            self.rows.pop()  # Standing still takes two rows, however long it lasts.
        self.rows.append(row)
        if not self.moved:
            self.moved = np.abs(centres_xy(box - self.first.box_xyxy)).max() > 0.25 * height

    def keep(self, piece: Evidence, most: int) -> None:
        """Add a crop, and past `most` drop the one that is poorest and most like a better one."""
        if piece.clear and not self.clear:
            self.crops, self.clear = [], True  # The poor views only stood in for this one.
        crop = piece.crop
        crops = sorted([*self.crops, crop], key=lambda kept: -kept.quality)
        if len(crops) > most:
            embeddings = joined([kept.descriptors for kept in crops]).embedding
            likeness = np.tril(embeddings @ embeddings.T, -1).max(axis=1)
            worth = [kept.quality for kept in crops] * np.sqrt(1.01 - likeness)
            del crops[1 + int(worth[1:].argmin())]
        self.crops = crops
        self.news |= any(kept is crop for kept in crops)
        if crops[0] is crop:
            self.still = piece.still
        mean = joined([kept.descriptors for kept in crops]).mean([kept.quality for kept in crops])
        self.recent = np.vstack([mean.embedding, crop.descriptors.embedding])

    def could_reach(self, steps: deque[_Step]) -> bool:
        step = next((step for step in steps if step.moment.time_s > self.end_s + 1e-3), None)
        if step is None:
            return False
        gap_s, last = step.moment.time_s - self.end_s, self.rows[-1][2:]
        heights = sizes_wh(np.stack([last, step.box_xyxy]))[:, 1]
        distance = np.linalg.norm(centres_xy(step.box_xyxy - last)) / heights.mean()
        reach = REACH_HEIGHTS + SPEED_HEIGHTS_PER_S * gap_s if gap_s <= LONGEST_GAP_S else 0.2
        return bool(gap_s <= self.patience_s and distance <= reach)

    def report(self, now: Moment, open: bool) -> Passage:
        """The revision counts frames, so any two runs over a recording agree on which is later."""
        self.news, self.reported_s = False, now.time_s
        moment = self.first.moment
        origin = (
            f"live:{moment.camera}:{moment.time_s:.3f}"
            if moment.recording is None
            else f"{moment.recording}:{moment.number}"
        )
        return Passage(
            ":".join([origin, *(f"{side:.0f}" for side in self.first.box_xyxy)]),
            2 * (now.count - moment.count) + (not open),
            open,
            moment.recording,
            moment.number,
            moment.time_s,
            np.array(self.rows, np.float32),
            tuple(self.crops),
            self.still,
        )


@dataclass
class _Trail:
    waiting: deque[_Step] = field(default_factory=lambda: deque(maxlen=MOST_WAITING_BOXES))
    sighting: _Sighting | None = None
    in_doubt: bool = False
    placed: bool = False
    """Whether any of its boxes have gone to a sighting."""
    unplaced: Evidence | None = None


class Linker:
    """`same_cosine` is the likeness above which two crops from one camera are one person.

    With `early`, a sighting is also reported while it is open.
    """

    def __init__(self, same_cosine: float, kept: int, early: bool = False) -> None:
        self._same_cosine = same_cosine
        self._kept = kept
        self._early = early
        self._trails: dict[int, _Trail] = {}
        self._open: list[_Sighting] = []

    @property
    def idle(self) -> bool:
        return not self._trails and not self._open

    def __call__(
        self, moment: Moment, tracks: Tracks, evidence: Sequence[Evidence]
    ) -> list[Passage]:
        """From one frame's tracks, and some tracks' crops: what is to be stored."""
        boxes = tracks.boxes_xyxy * (moment.to_source * 2)
        for track, box, doubtful in zip(tracks.ids.tolist(), boxes, tracks.doubtful, strict=True):
            trail = self._trails.setdefault(track, _Trail())
            trail.in_doubt |= bool(doubtful)
            trail.waiting.append(_Step(moment, box))
        for piece in sorted(evidence, key=lambda piece: -piece.crop.quality):
            self._decide(self._trails[piece.track], piece)
        for track, trail in list(self._trails.items()):
            if trail.sighting and not trail.in_doubt:
                _hand_over(trail)
            if track not in tracks.alive:
                if trail.unplaced and not trail.placed:
                    self._start(trail, trail.unplaced)
                del self._trails[track]
        return self._reports(moment)

    def _decide(self, trail: _Trail, piece: Evidence) -> None:
        own, embedding = trail.sighting, piece.crop.descriptors.embedding[0]
        likeness = {s: float((s.recent @ embedding).max()) for s in self._open}
        free = [s for s in self._open if s is own or self._is_free(s, trail)]
        if own:
            likeness[own] += STAYING_BONUS if trail.in_doubt else 3 * STAYING_BONUS
        # A look-alike who is in view elsewhere raises the bar.
        others = [t.sighting for t in self._trails.values() if t.sighting not in (None, *free)]
        bar = max([self._same_cosine, *(likeness[s] - STAYING_BONUS for s in others if s)])
        best = max(free, key=likeness.__getitem__, default=None)
        if best and likeness[best] >= bar and len(best.rows) < MOST_BOXES:
            if piece.clear or best is own or not own:
                self._place(trail, best, piece)
        elif trail.waiting:
            waited_s = trail.waiting[-1].moment.time_s - trail.waiting[0].moment.time_s
            if piece.clear or not (free or trail.placed) or waited_s > DECISION_S:
                self._start(trail, piece)
            else:  # A poor view that matches nobody proves nothing, so a better one is awaited.
                trail.unplaced = piece

    def _start(self, trail: _Trail, piece: Evidence) -> None:
        self._open.append(_Sighting(trail.waiting[0]))
        self._place(trail, self._open[-1], piece)

    def _place(self, trail: _Trail, sighting: _Sighting, piece: Evidence) -> None:
        for other in self._trails.values():
            if other.sighting is sighting:
                other.sighting = None
        trail.sighting, trail.in_doubt, trail.placed, trail.unplaced = sighting, False, True, None
        _hand_over(trail)
        if piece.clear or not sighting.clear:
            sighting.keep(piece, self._kept)

    def _is_free(self, sighting: _Sighting, trail: _Trail) -> bool:
        """Whether a sighting's person may be the one that this other track now follows."""
        followed = any(
            other.sighting is sighting and other.waiting and not other.in_doubt
            for other in self._trails.values()
        )
        return not followed and sighting.could_reach(trail.waiting)

    def _reports(self, moment: Moment) -> list[Passage]:
        now_s = moment.time_s
        followed = {trail.sighting for trail in self._trails.values()}
        reports = []
        for sighting in list(self._open):
            gone_s = 0 if sighting in followed else now_s - sighting.end_s
            interval_s = np.clip((now_s - sighting.first.moment.time_s) / 10, 2, 30)
            grown = sighting.end_s > sighting.reported_s
            if moment.last or gone_s > sighting.patience_s + DECISION_S:
                self._open.remove(sighting)
                reports.append(sighting.report(moment, open=False))
            elif self._early and (
                sighting.news or (grown and now_s - sighting.reported_s >= interval_s)
            ):
                reports.append(sighting.report(moment, open=True))
        return reports


def _hand_over(trail: _Trail) -> None:
    assert trail.sighting
    while trail.waiting:
        trail.sighting.extend(trail.waiting.popleft())

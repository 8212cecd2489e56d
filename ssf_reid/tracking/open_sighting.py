"""A sighting while its camera is still adding to it: a chain of tracklets."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from ssf_reid.records import Crop, FrameInfo, SightingUpdate
from ssf_reid.tracking.stillness import stays_put

COMPARED_CROPS = 8
"""Each end of a sighting is compared by this many of the crops nearest to it."""
MOST_TRACKLETS = 48
"""Past this, neighbours are fused, so that someone who stays for hours takes little memory."""
STILL_HEIGHTS = 0.02
LONGEST_BACKGROUND_S = 15.0
"""On PETS and Venice-2, tracks stayed on posts and signs for up to 12 s. What lasts longer is
stored, since it may be someone who has sat down."""
SHOWN_BONUS, REPORTED_BONUS = 1.5, 1.25
"""How much better a crop must be to replace the first one reported, with its still, or another.
On PETS and terrace these halve the pictures that are sent, and cost the first 4% of its quality."""


@dataclass(frozen=True)
class DescribedCrop:
    """A view of a track, with its descriptors."""

    track: int
    crop: Crop
    clear: bool
    """Unoccluded enough to show one person only."""
    still: bytes | None = None


@dataclass(frozen=True)
class PathPoint:
    """Where a track was in one frame, in source pixels."""

    info: FrameInfo
    box_xyxy: np.ndarray
    doubtful: bool
    at_edge: bool
    strong: bool

    @property
    def time_s(self) -> float:
        return self.info.time_s

    @property
    def scene_xyxy(self) -> np.ndarray:
        """Its box in the camera's first view, so that places compare while the camera pans."""
        zoom, *shift_xy = self.info.pose
        return (self.box_xyxy - np.tile(np.multiply(shift_xy, self.info.to_source), 2)) / zoom


@dataclass(eq=False)
class Tracklet:
    """A short stretch of a track, and the one crop that shows who is in it."""

    view: DescribedCrop
    points: list[PathPoint] = field(default_factory=list)
    strong: bool = False
    """Whether any of its detections could have started a track."""

    def extend(self, points: Iterable[PathPoint]) -> None:
        """Add later points. Standing still takes two of them, however long it lasts."""
        for point in points:
            box, self.strong = point.box_xyxy, self.strong or point.strong
            if len(self.points) > 1 and all(
                np.abs(earlier.box_xyxy - box).max() < STILL_HEIGHTS * (box[3] - box[1])
                for earlier in self.points[-2:]
            ):
                self.points.pop()
            self.points.append(point)


@dataclass(eq=False)
class OpenSighting:
    """Tracklets of one person, in order of time."""

    tracklets: list[Tracklet]
    reported_s: float = -math.inf
    reported_end_s: float = -math.inf
    reported_crops: Sequence[DescribedCrop] = ()

    @property
    def first(self) -> PathPoint:
        return self.tracklets[0].points[0]

    @property
    def last(self) -> PathPoint:
        return self.tracklets[-1].points[-1]

    @property
    def boxes(self) -> int:
        return sum(len(tracklet.points) for tracklet in self.tracklets)

    @property
    def is_background(self) -> bool:
        """Whether it briefly stays in one place on weak detections alone.

        That is what a track leaves when its person walks past a post or a sign, and it stays there.
        """
        if self.reported_crops or any(tracklet.strong for tracklet in self.tracklets):
            return False
        if self.last.time_s - self.first.time_s > LONGEST_BACKGROUND_S:
            return False
        points = (point for tracklet in self.tracklets for point in tracklet.points)
        return stays_put(np.array([point.scene_xyxy for point in points]))

    @property
    def key(self) -> str:
        """Names the sighting by its first frame and box, so that any run gives it the same name."""
        info = self.first.info
        origin = (
            f"live:{info.camera}:{info.time_s:.3f}"
            if info.recording is None
            else f"{info.recording}:{info.number}"
        )
        return ":".join([origin, *(f"{side:.0f}" for side in self.first.box_xyxy)])

    def end_embeddings(self) -> tuple[np.ndarray, np.ndarray]:
        """The mean embedding of the first few crops, and that of the last few."""
        return _mean(self.tracklets[:COMPARED_CROPS]), _mean(self.tracklets[-COMPARED_CROPS:])

    def append(self, later: "OpenSighting") -> None:
        """Take over the tracklets of a sighting that continues this one."""
        self.tracklets += later.tracklets
        while len(self.tracklets) > MOST_TRACKLETS:
            before, after = min(
                pairwise(self.tracklets[:-COMPARED_CROPS]),
                key=lambda pair: pair[1].points[-1].time_s - pair[0].points[0].time_s,
            )
            before.extend(after.points)
            before.strong |= after.strong
            before.view = max(before.view, after.view, key=lambda v: (v.clear, v.crop.quality))
            self.tracklets.remove(after)

    def split(self, least_cosine: float) -> list["OpenSighting"]:
        """Look at the whole sighting again, and cut it wherever the two sides are unlike.

        This catches a slow drift from one person to another, in which each link looked right.
        Boxes that were reported stay with this sighting, since someone may have acted on them.
        """
        chain = self.tracklets
        cuts = [n for n in range(1, len(chain)) if chain[n].points[0].time_s > self.reported_end_s]
        cosines = [float(_mean(chain[:n]) @ _mean(chain[n:])) for n in cuts]
        if min(cosines, default=1) >= least_cosine:
            return [self]
        cut = cuts[np.argmin(cosines)]
        self.tracklets = chain[:cut]
        return self.split(least_cosine) + OpenSighting(chain[cut:]).split(least_cosine)

    def best_crops(self, most: int) -> list[DescribedCrop]:
        """Up to `most` good and varied crops. The first is shown, so it must be typical too."""
        chain = [tracklet for tracklet in self.tracklets if tracklet.view.clear] or self.tracklets
        embeddings, qualities = _columns(chain)
        # A crop that is unlike the rest may show someone who passed in front.
        worth = qualities * (embeddings @ _mean(chain)).clip(1e-3) ** 2
        ranks = {id(view): rank for rank, view in enumerate(self.reported_crops)}
        rank = np.array([ranks.get(id(tracklet.view), -1) for tracklet in chain])
        chosen = [int((worth * np.where(rank == 0, SHOWN_BONUS, 1)).argmax())]
        worth *= np.where(rank >= 0, REPORTED_BONUS, 1)
        while len(chosen) < min(most, len(chain)):
            gains = worth * np.sqrt(1.01 - (embeddings @ embeddings[chosen].T).max(axis=1))
            gains[chosen] = -1
            chosen.append(int(gains.argmax()))
        return [chain[n].view for n in chosen]

    def report(self, now: FrameInfo, crops: Sequence[DescribedCrop], open: bool) -> SightingUpdate:
        """What the gallery stores. The revision counts frames, so any two runs agree on it."""
        self.reported_s, self.reported_end_s = now.time_s, self.last.time_s
        self.reported_crops = crops
        whole = Tracklet(crops[0])
        whole.extend(point for tracklet in self.tracklets for point in tracklet.points)
        start = self.first.info
        path = [
            (point.time_s - start.time_s, point.info.count - start.count, *point.box_xyxy)
            for point in whole.points
        ]
        return SightingUpdate(
            self.key,
            2 * (now.count - start.count) + (not open),
            open,
            start.recording,
            start.number,
            start.time_s,
            np.array(path, np.float32),
            tuple(view.crop for view in crops),
            crops[0].still,
            start.turn,
            start.source_wh if start.source_wh == self.last.info.source_wh else None,
        )


def _columns(tracklets: Sequence[Tracklet]) -> tuple[np.ndarray, np.ndarray]:
    crops = [tracklet.view.crop for tracklet in tracklets]
    embeddings = np.array([crop.descriptors.embedding[0] for crop in crops])
    return embeddings, np.array([crop.quality + 1e-6 for crop in crops])


def _mean(tracklets: Sequence[Tracklet]) -> np.ndarray:
    """Not scaled to length 1, so that the product of two means is the mean cosine between them."""
    embeddings, qualities = _columns(tracklets)
    return qualities @ embeddings / qualities.sum()

"""The capture stage for recordings: a camera's consecutive segments as one run of frames."""

from collections import deque
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, replace

from ssf_reid.errors import InputError
from ssf_reid.records import Anchor, Bookmark, Finished, Frame, FrameInfo, Regions
from ssf_reid.video.decoding import LazyFrame
from ssf_reid.video.keyframes import Keyframe
from ssf_reid.video.motion import is_cut
from ssf_reid.video.recordings import SLACK_S, Recording
from ssf_reid.video.sampling import REFRESH_S, FrameSampler, Ticker
from ssf_reid.video.skimming import Skim
from ssf_reid.video.timeline import TimedFrame

SEAM_FRAMES = 6
HOLD_S = 1.0
"""In a stretch that is skipped, the stages hear this often that nothing has moved."""
OVERLAP_S = 0.8
"""A piece is read this far into the next, whose tracks find their people's speeds meanwhile."""


@dataclass(frozen=True)
class Segment:
    id: int
    recording: Recording
    start_s: float
    duration_s: float
    bookmark: Bookmark | None = None
    presumed: bool = False
    """Nothing but its place in a folder says that it follows the one before."""
    from_s: float = 0.0
    """Without a bookmark, the offset at which to begin."""
    turn: int = 0
    """Degrees clockwise that make its picture upright."""
    cut_in: Keyframe | None = None
    """Where its piece begins, if that continues another."""
    cut_out: Anchor | None = None
    """Where the next piece is expected to begin."""


@dataclass(frozen=True)
class Part(Finished):
    """What one piece has read of a recording. `problem` leaves the damaged frames unsaid."""

    damaged: int = 0
    read_s: float = 0.0
    cut_out: bool = False
    """Another piece reads on from here."""
    cut: Anchor | None = None
    """The frame at which that begins, as this one has numbered and timed it."""

    def after(self, earlier: "Part") -> "Part":
        """This part together with all that came before it."""
        return replace(
            self,
            frames=self.frames or earlier.frames,
            problem=self.problem or earlier.problem,
            skipped_s=earlier.skipped_s + self.skipped_s,
            moving_s=earlier.moving_s + self.moving_s,
            damaged=earlier.damaged + self.damaged,
        )

    def whole(self) -> Finished:
        """The same, once it covers all of the recording."""
        damage = f"{self.damaged} damaged frames were left out; read to {self.read_s:.1f} s"
        problem = self.problem or (damage if self.damaged else None)
        return Finished(self.recording, self.frames, problem, self.skipped_s, self.moving_s)


def _broken(recent: Sequence[LazyFrame], masks: Regions) -> bool:
    with suppress(InputError):  # A picture that cannot be read is reported when it is analysed.
        return is_cut([view.grey() for view in recent], masks)
    return True


def replay(
    camera: str, segments: Sequence[Segment], framer: FrameSampler, skim: Skim | None = None
) -> Iterator[Frame]:
    """Frames from each segment's bookmark or cut on. Without `skim`, everything is decoded."""
    return _Replay(camera, segments, framer, skim).frames(segments)


class _Replay:
    def __init__(
        self, camera: str, segments: Sequence[Segment], framer: FrameSampler, skim: Skim | None
    ) -> None:
        first, seams = segments[0], any(segment.presumed for segment in segments[1:])
        self._framer, self._skim = framer, skim
        self._info = FrameInfo(camera, first.start_s, 0)
        self._finished: tuple[Finished, ...] = ()
        """The recordings that have ended since the last frame was given."""
        self._count = 0
        self._recent: deque[LazyFrame] = deque(maxlen=SEAM_FRAMES if seams else 0)
        """Only where needed: 1080p decodes a sixth slower if its buffers are not reused at once."""
        framer.turn = first.turn

    def frames(self, segments: Sequence[Segment]) -> Iterator[Frame]:
        for segment in segments:
            if segment.turn != self._framer.turn:
                self._framer.turn = segment.turn
                yield self._break()
            part = yield from self._read(segment)
            self._finished += (part if segment.cut_in or segment.cut_out else part.whole(),)
        yield self._break()

    def _break(self) -> Frame:
        """The frame which says that whatever comes next does not follow from those so far."""
        finished, self._finished = self._finished, ()
        self._framer.restart()
        return Frame(replace(self._info, bookmark=None, finished=finished, last=True))

    def _read(self, segment: Segment) -> Generator[Frame, None, Part]:
        recording = copy(segment.recording)  # It notes its problems, and pieces may share it.
        due, refresh_due = Ticker(1 / self._framer.fps), Ticker(REFRESH_S)
        hold_due, done = Ticker(HOLD_S), segment.bookmark.number if segment.bookmark else -1
        frames, problem, offset_s, skipped_s, moving_s = 0, None, 0.0, 0.0, 0.0
        before_cut: Part | None = None

        def so_far() -> Part:
            said = problem or recording.problem
            counts = skipped_s, moving_s, recording.damaged, offset_s
            return Part(segment.id, frames, said, *counts, segment.cut_out is not None)

        try:
            for shot in recording.shots(_start_of(segment), self._skim):
                if not before_cut and _reaches(shot, segment.cut_out):
                    cut = Anchor(shot.place or 0, shot.number, shot.offset_s)
                    before_cut = replace(so_far(), cut=cut)
                if before_cut and before_cut.cut and _is_past(shot, before_cut.cut):
                    break
                step_s = shot.offset_s - offset_s if frames else 0.0
                frames, offset_s = shot.number + 1, shot.offset_s
                if offset_s < segment.from_s - SLACK_S:
                    continue
                if shot.still and not shot.view and shot.number > done:
                    skipped_s += step_s
                self._count += 1
                if shot.view:
                    self._recent.append(shot.view)
                opens = segment.presumed and shot.number == 0 and not segment.cut_in
                if opens and _broken(self._recent, self._framer.masks):
                    yield self._break()
                if shot.still:
                    due(offset_s)
                    if not (hold_due(offset_s) or shot.view):
                        continue
                elif not (shot.view and due(offset_s)):
                    continue
                refresh = shot.view is not None and refresh_due(offset_s)
                # In a file that has grown, the bookmarked frame itself may now be skipped.
                if shot.number < done and not shot.still:
                    continue
                before = self._info
                self._info = info = self._info_of(segment, shot, refresh and not before_cut)
                try:
                    frame = self._framer(shot.view, info, refresh) if shot.view else Frame(info)
                except InputError as error:
                    problem = f"frames were left out: {error}"
                    continue
                panned = frame.info.pose != info.pose
                if panned or (frame.motion_xyxy is not None and len(frame.motion_xyxy)):
                    moving_s += min(info.time_s - before.time_s, HOLD_S)
                self._info = frame.info
                if shot.number > done:  # Frames up to the bookmark only prime the motion gate.
                    self._finished = ()
                    yield frame
        except (InputError, OSError) as error:
            problem = str(error)
        return before_cut or so_far()

    def _info_of(self, segment: Segment, shot: TimedFrame, bookmarked: bool) -> FrameInfo:
        return replace(
            self._info,
            time_s=max(segment.start_s + _addable(shot.offset_s), self._info.time_s),
            count=self._count,
            recording=segment.id,
            number=shot.number,
            offset_s=shot.offset_s,
            bookmark=Bookmark(segment.id, shot.number, shot.anchor) if bookmarked else None,
            finished=self._finished,
            turn=self._framer.turn,
        )


def _addable(offset_s: float) -> float:
    """An offset, to the microsecond, that can be added to a time since 1970 with no rounding.

    The gaps between frames, and so the sightings, are then the same whenever a recording starts.
    """
    return round(offset_s * 2**20) / 2**20


def _start_of(segment: Segment) -> Anchor | Keyframe | None:
    if segment.cut_in:
        return segment.cut_in if segment.cut_in.anchor.packet else None
    if segment.from_s:
        return segment.recording.anchor_before(segment.from_s)
    return segment.bookmark.anchor if segment.bookmark else None


def _reaches(shot: TimedFrame, cut: Anchor | None) -> bool:
    return cut is not None and (shot.place or 0) >= cut.packet


def _is_past(shot: TimedFrame, cut: Anchor) -> bool:
    """Whether a frame is beyond what two pieces share."""
    return shot.offset_s > cut.offset_s + OVERLAP_S + SLACK_S

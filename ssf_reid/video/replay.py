"""The capture stage for recordings: a camera's consecutive segments as one run of frames."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from ssf_reid.errors import InputError
from ssf_reid.records import Bookmark, Finished, Frame, Moment
from ssf_reid.video.recordings import Recording
from ssf_reid.video.sampling import REFRESH_S, Beat, Framer


@dataclass(frozen=True)
class Segment:
    id: int
    recording: Recording
    start_s: float
    duration_s: float
    bookmark: Bookmark | None = None


def replay(
    camera: str,
    segments: Sequence[Segment],
    framer: Framer,
    reached: Callable[[Segment, float], None] = lambda *_: None,
) -> Iterator[Frame]:
    """Frames from each segment's bookmark on. `reached` hears each offset before it is analysed."""
    moment = Moment(camera, segments[0].start_s, 0)
    finished: tuple[Finished, ...] = ()
    count = 0
    for segment in segments:
        due, refresh_due = Beat(1 / framer.fps), Beat(REFRESH_S)
        done = segment.bookmark.number if segment.bookmark else -1
        anchor = segment.bookmark.anchor if segment.bookmark else None
        frames, problem = 0, None
        try:
            for shot in segment.recording.shots(anchor):
                frames, count = shot.number + 1, count + 1
                if shot.view is None or not due(shot.offset_s):
                    continue
                refresh = refresh_due(shot.offset_s)
                if shot.number < done:
                    continue
                reached(segment, shot.offset_s)
                moment = Moment(
                    camera,
                    max(segment.start_s + shot.offset_s, moment.time_s),
                    count,
                    segment.id,
                    shot.number,
                    shot.offset_s,
                    bookmark=Bookmark(segment.id, shot.number, shot.anchor) if refresh else None,
                    finished=finished,
                )
                try:
                    frame = framer(shot.view, moment, refresh)
                except InputError as error:
                    problem = f"frames were left out: {error}"
                    continue
                if shot.number > done:  # The bookmarked frame only primes the motion gate.
                    finished = ()
                    yield frame
        except (InputError, OSError) as error:
            problem = str(error)
        finished += (Finished(segment.id, frames, problem or segment.recording.problem),)
        reached(segment, segment.duration_s)
    yield Frame(replace(moment, bookmark=None, finished=finished, last=True))

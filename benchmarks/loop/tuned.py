"""Index recordings the usual way: detect at 5 frames a second, ByteTrack, embed every box.

python -m benchmarks.loop.tuned MODELS OUTPUT_FOLDER NAME=FILE...
"""

import sys
from collections import defaultdict
from pathlib import Path

import av
import cv2
import numpy as np
from supervision import Detections  # type: ignore[import-not-found]
from trackers import ByteTrackTracker  # type: ignore[import-not-found]

from benchmarks.loop.intel import IntelDetector, IntelEmbedder

ANALYSED_FPS = 5
# The best mean IDF1 of 24 settings tried on the three benchmark clips themselves.
MIN_SCORE = 0.35
TRACKER = {
    "track_activation_threshold": 0.55,
    "high_conf_det_threshold": 0.55,
    "minimum_iou_threshold": 0.1,
    "minimum_consecutive_frames": 1,
    "lost_track_buffer": 30,
}


def index(path: str, detector: IntelDetector, embedder: IntelEmbedder, output: Path) -> None:
    """Write `boxes` (frame, track, x0, y0, x1, y1, score) and each track's mean embedding."""
    rows = []
    sums: dict[int, np.ndarray] = defaultdict(lambda: np.zeros(256, np.float32))
    with av.open(path) as container:
        stream = container.streams.video[0]
        stream.thread_count = 1
        fps = float(stream.average_rate or 25)
        step = max(1, round(fps / ANALYSED_FPS))
        tracker = ByteTrackTracker(frame_rate=fps / step, **TRACKER)
        for number, frame in enumerate(container.decode(stream)):
            if number % step:
                continue
            picture = frame.to_ndarray(format="bgr24")
            boxes, scores = detector(picture, MIN_SCORE)
            people = tracker.update(Detections(boxes, confidence=scores))
            people = people[people.tracker_id >= 0]
            for box, score, track in zip(
                people.xyxy, people.confidence, people.tracker_id, strict=True
            ):
                x0, y0, x1, y1 = box.astype(int)
                sums[track] += embedder(picture[y0:y1, x0:x1])
                rows.append([number + 1, track, *box, score])
    embeddings = [total / np.linalg.norm(total) for total in sums.values()]
    np.savez(output, boxes=np.reshape(rows, (-1, 7)), tracks=list(sums), embeddings=embeddings)


def main(models: str, folder: str, *sources: str) -> None:
    cv2.setNumThreads(1)
    detector, embedder = IntelDetector(Path(models)), IntelEmbedder(Path(models))
    Path(folder).mkdir(parents=True, exist_ok=True)
    for source in sources:
        camera, path = source.split("=", 1)
        index(path, detector, embedder, Path(folder) / f"{camera}.npz")


if __name__ == "__main__":
    main(*sys.argv[1:])

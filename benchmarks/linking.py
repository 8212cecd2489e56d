"""Fit an embedder's `same_cosine` for the linker: `python -m benchmarks.linking`.

It needs no labels. In the CAVIAR clips, clear crops from a track that was never in doubt between
them are one person, and those from two tracks that were in view at once are two.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from benchmarks.environment import (
    data_folder,
    scratch_folder,
)
from benchmarks.options import Options
from ssf_reid.config.pipeline import Pipeline
from ssf_reid.models.catalogue import BUILT_IN, find_model
from ssf_reid.models.describer import Embedder
from ssf_reid.pipeline.stages import camera_stages
from ssf_reid.video.recordings import VideoFile
from ssf_reid.video.replay import Segment, replay
from ssf_reid.video.sampling import FrameSampler


def pairs(clip: Path, embedder: Embedder) -> Iterator[tuple[float, bool]]:
    """The cosine of each pair of crops that is known to show one person or two, and which."""
    pipeline = Pipeline()
    stages = camera_stages(pipeline, pipeline.camera("camera"), live=False)
    recording = VideoFile(clip)
    whole = Segment(0, recording, 0.0, recording.survey().duration_s)
    doubts: Counter[int] = Counter()
    cuts, together = [], set()
    for frame in replay("camera", [whole], FrameSampler(pipeline.capture)):
        if detected := stages["detect"](frame):
            cropped = stages["crop"](stages["track"](detected))
            tracks = cropped.tracks
            doubts.update(tracks.ids[tracks.doubtful].tolist())
            calm = sorted((track, doubts[track]) for track in tracks.ids[~tracks.doubtful].tolist())
            together.update(combinations(calm, 2))
            spells = dict(calm)
            clear = (cut for cut in cropped.cuts if cut.clear and cut.track in spells)
            cuts += [((cut.track, spells[cut.track]), embedder([cut.pixels])[0]) for cut in clear]
    for (one, first), (other, second) in combinations(sorted(cuts, key=lambda cut: cut[0]), 2):
        if one == other or (one, other) in together:
            yield float(first @ second), one == other


def fitted(cosines: np.ndarray, same: np.ndarray) -> tuple[float, float]:
    """The cosine at which the odds are even, and their slope, with both kinds weighed alike."""

    def loss(constants: np.ndarray) -> float:
        odds = constants[1] * (cosines - constants[0])
        return np.logaddexp(0, -odds[same]).mean() + np.logaddexp(0, odds[~same]).mean()

    even, slope = minimize(loss, np.array([0.3, 10.0])).x
    return even, slope


def main() -> None:
    parser = Options("benchmarks.linking", __doc__, writes=False)
    parser.add_argument("--embedder", default=BUILT_IN)
    embedder = Embedder(find_model("embedder", parser.parse_args().embedder))
    clips = sorted((data_folder() / "caviar").iterdir())
    with scratch_folder():  # The tracks are the built-in detector's, whichever the embedder.
        cosines, kinds = np.array([pair for clip in clips for pair in pairs(clip, embedder)]).T
    same = kinds.astype(bool)
    even, slope = fitted(cosines, same)
    print(f"{same.sum()} pairs of one person, {(~same).sum()} of two")
    print(f"same_cosine {even:.2f}, with {slope:.1f} log odds for each unit of cosine")


if __name__ == "__main__":
    main()

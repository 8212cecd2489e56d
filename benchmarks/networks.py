"""The built-in networks beside Intel's. Each function yields the rows of one table."""

import json
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from benchmarks.loop.intel import IntelDetector
from benchmarks.metrics import ap50
from benchmarks.page import Row
from benchmarks.setting import Setting
from ssf_reid.detection.detector import Detector
from ssf_reid.evaluation.datasets import read_viper
from ssf_reid.evaluation.metrics import measure, over_trials
from ssf_reid.evaluation.model_list import FIGURES, figures_key
from ssf_reid.evaluation.protocols import single_shot_trials, truth
from ssf_reid.models.catalogue import Model, built_in_model, intel_model
from ssf_reid.models.describer import Embedder
from ssf_reid.pictures import read_picture

Detect = Callable[[np.ndarray, float], tuple[np.ndarray, np.ndarray]]
"""From a picture and the least score, to boxes and their scores."""
AP_MIN_SCORE = 0.02
TIMED_MIN_SCORE = 0.3
FRAMES_A_CLIP = 100
"""At least. With 40, another sample moved AP50 on PETS by six points."""


def one_look(model: Model) -> Detect:
    """A detector as the package runs it on a whole frame, with no second look."""
    detector = Detector(model)

    def detect(picture_bgr: np.ndarray, min_score: float) -> tuple[np.ndarray, np.ndarray]:
        found = detector(picture_bgr, min_score)
        return found.boxes_xyxy, found.scores

    return detect


def detection(setting: Setting) -> Iterator[Row]:
    """Both detectors on the same frames, turn by turn."""
    ours = built_in_model("detector")
    detectors: dict[Model, Detect] = {
        ours: one_look(ours),
        intel_model("detector"): IntelDetector(setting.models),
    }
    precisions: dict[Model, dict[str, float]] = defaultdict(dict)
    times_ms = defaultdict(list)
    for name, clip in setting.clips.items():
        people, found = clip.truth(), defaultdict(list)
        step = people.frames.max() // FRAMES_A_CLIP
        for frame, picture in clip.pictures(range(1, people.frames.max() + 1, step)):
            for model, detect in detectors.items():
                found[model].append((people.at(frame), *detect(picture, AP_MIN_SCORE)))
                started = time.process_time()
                detect(picture, TIMED_MIN_SCORE)
                times_ms[model].append(1000 * (time.process_time() - started))
        for model in detectors:
            precisions[model][name] = ap50(found[model])
    means = {model: statistics.mean(by_clip.values()) for model, by_clip in precisions.items()}
    if setting.write:
        _record("AP50", means)
    for model, by_clip in precisions.items():
        yield {
            "detector": model.name,
            **{name: f"{value:.1f}" for name, value in by_clip.items()},
            "mean AP50": f"{means[model]:.1f}",
            "CPU-ms a frame": f"{statistics.median(times_ms[model]):.1f}",
        }


def embedding(setting: Setting) -> Iterator[Row]:
    """Each embedder alone on VIPeR, ranked by cosine."""
    viper = read_viper(setting.data / "viper")
    crops = [read_picture(path) for path in viper.paths]
    intel = intel_model("embedder")
    firsts = {}
    for model in built_in_model("embedder"), replace(intel, path=setting.models / intel.path.name):
        embedder = Embedder(model)
        started = time.process_time()
        vectors = embedder(crops)
        time_ms = 1000 * (time.process_time() - started) / len(crops)
        result = over_trials(
            [
                measure(-vectors[trial.probes] @ vectors[trial.gallery].T, *truth(viper, trial))
                for trial in single_shot_trials(viper)
            ]
        )
        firsts[model] = result.rank(1)
        yield {
            "embedder": model.name,
            **{f"VIPeR rank {k}": f"{result.rank(k):.1f}" for k in (1, 10)},
            "CPU-ms a crop": f"{time_ms:.1f}",
        }
    if setting.write:
        _record("VIPeR rank 1", firsts)


def _record(measure_name: str, figures: dict[Model, float]) -> None:
    """Replace one measure's figures in what `ssf-reid models` shows."""
    recorded = json.loads(FIGURES.read_text())
    recorded = {key: text for key, text in recorded.items() if not text.startswith(measure_name)}
    recorded |= {figures_key(m): f"{measure_name}: {value:.1f}" for m, value in figures.items()}
    FIGURES.write_text(json.dumps(recorded, indent=2) + "\n")

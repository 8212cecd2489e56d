"""The built-in networks in int8 and in floats, with OpenVINO held to older instruction sets.

OpenVINO reads such a limit once, so each is tried by running this module as a new process.
"""

import sys
import time
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

import numpy as np

from benchmarks.clips import labelled_clips
from benchmarks.page import Row
from benchmarks.setting import Setting
from benchmarks.usage import run
from ssf_reid.models import catalogue, runtime
from ssf_reid.pictures import read_picture, resized

LIMITS = {"all of this CPU's": "ALL", "AVX-512, no VNNI": "AVX512_CORE", "AVX2": "AVX2"}
KINDS: tuple[catalogue.Kind, ...] = ("detector", "embedder")
FRAMES, FRAME_WH, CROPS = range(1, 800, 40), (448, 320), 100
LEAST_SCORE = 0.3


def instructions(setting: Setting) -> Iterator[Row]:
    file, firsts = setting.scratch / "measured.npz", {}
    for name, limit in LIMITS.items():
        command = [sys.executable, "-m", __name__, setting.data, file]
        run(command, ONEDNN_MAX_CPU_ISA=limit, OV_CPU_MAX_ISA=limit)
        measured = dict(np.load(file))
        for kind in KINDS:
            chosen = "floats" if measured[f"{kind} uses floats"] else "int8"
            answers = measured[f"{kind} {chosen}"]
            yield {
                "instructions": name,
                "network": kind,
                "CPU-ms in int8": f"{measured[f'{kind} int8 ms']:.1f}",
                "in floats": f"{measured[f'{kind} floats ms']:.1f}",
                "chosen": chosen,
                "answers": _compared(kind, firsts[kind], answers) if kind in firsts else "",
            }
            firsts.setdefault(kind, answers)


def score_change(cells: np.ndarray, others: np.ndarray) -> float:
    """The most that two outputs of the detector, shape (n, 5, rows, columns), differ on anyone."""
    scores = 1 / (1 + np.exp(-np.stack([cells[:, 0], others[:, 0]])))
    return float(np.ptp(scores, axis=0)[scores.max(axis=0) > LEAST_SCORE].max())


def least_cosine(embeddings: np.ndarray, others: np.ndarray) -> float:
    lengths = np.linalg.norm(embeddings, axis=1) * np.linalg.norm(others, axis=1)
    return float((np.vecdot(embeddings, others) / lengths).min())


def _compared(kind: str, firsts: np.ndarray, answers: np.ndarray) -> str:
    if kind == "detector":
        return f"scores within {score_change(firsts, answers):.3f}"
    return f"cosine {least_cosine(firsts, answers):.4f} or more"


def _measured(kind: catalogue.Kind, pictures: list[np.ndarray]) -> dict[str, object]:
    model, networks = catalogue.built_in_model(kind), {}
    pixels = runtime.PixelFormat(model.rgb, model.mean, model.spread, model.size_wh)
    for way in "int8", "floats":
        with mock.patch.object(runtime, "_is_faster_in_floats", return_value=way == "floats"):
            networks[way] = runtime.Network(model.path, "CPU", *pixels)
    measured: dict[str, object] = {
        f"{kind} uses floats": runtime._is_faster_in_floats(runtime._prepared(model.path, pixels))
    }
    for way, network in networks.items():
        answers, times_ms = [], []
        for picture in pictures:
            shown, started = resized(picture, model.size_wh or FRAME_WH), time.process_time()
            answers.append(network(shown))
            times_ms.append(1000 * (time.process_time() - started))
        measured |= {f"{kind} {way}": answers, f"{kind} {way} ms": np.median(times_ms)}
    return measured


def main(data: Path, file: Path) -> None:
    frames = [frame for _, frame in labelled_clips(data)["PETS"].pictures(FRAMES)]
    crops = [read_picture(path) for path in sorted(data.glob("viper/cam_a/*.bmp"))[:CROPS]]
    np.savez(file, **_measured("detector", frames), **_measured("embedder", crops))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))

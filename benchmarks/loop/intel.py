"""Intel's int8 detector and embedder, each on one thread, which costs the least CPU time."""

import sys
from pathlib import Path

import cv2
import numpy as np

# Importing OpenVINO reports usage through these two modules.
sys.modules["openvino_telemetry"] = sys.modules["openvino.tools.ovc"] = None  # type: ignore[assignment]

import openvino  # noqa: E402


class _Network:
    def __init__(self, path: Path) -> None:
        core = openvino.Core()
        model = core.read_model(path)
        _, _, height, width = model.input().shape
        self._size_wh = (width, height)
        steps = openvino.preprocess.PrePostProcessor(model)
        steps.input().tensor().set_element_type(openvino.Type.u8)
        steps.input().tensor().set_layout(openvino.Layout("NHWC"))
        steps.input().model().set_layout(openvino.Layout("NCHW"))
        options = {"INFERENCE_NUM_THREADS": 1, "ENABLE_CPU_PINNING": False}
        self._request = core.compile_model(steps.build(), "CPU", options).create_infer_request()

    def _infer(self, picture_bgr: np.ndarray) -> np.ndarray:
        return self._request.infer(cv2.resize(picture_bgr, self._size_wh)[None])[0]


class IntelDetector(_Network):
    def __init__(self, models: Path) -> None:
        super().__init__(models / "person-detection-0202.xml")

    def __call__(self, frame_bgr: np.ndarray, min_score: float) -> tuple[np.ndarray, np.ndarray]:
        """Boxes (x0, y0, x1, y1) in the frame's pixels, and their scores."""
        rows = self._infer(frame_bgr).reshape(-1, 7)
        rows = rows[rows[:, 2] >= min_score]
        boxes = rows[:, 3:].clip(0, 1) * np.tile(frame_bgr.shape[1::-1], 2)
        has_area = (boxes[:, 2:] - boxes[:, :2] >= 2).all(axis=1)
        return boxes[has_area], rows[has_area, 2]


class IntelEmbedder(_Network):
    def __init__(self, models: Path) -> None:
        super().__init__(models / "person-reidentification-retail-0287.xml")

    def __call__(self, crop_bgr: np.ndarray) -> np.ndarray:
        embedding = self._infer(crop_bgr).ravel()
        return embedding / np.linalg.norm(embedding)

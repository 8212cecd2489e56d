"""The recipes that make the built-in weights. See docs/models.md."""

import os
import sys

# OpenVINO, NNCF and the Hugging Face client report usage unless stopped before they are imported.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
sys.modules["openvino.tools.ovc"] = None  # type: ignore[assignment]
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

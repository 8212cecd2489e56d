import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.running import lacking

ISOLATED = ("unshare", "--net", "--map-root-user")


@pytest.mark.server
@pytest.mark.data
def test_demo_index_search_and_serve_work_offline_and_attempt_no_connection(data, tmp_path):
    """SSF_REID_TEST_PYTHON may name an interpreter that has the wheel installed."""
    if not shutil.which("ip") or subprocess.run([*ISOLATED, "true"]).returncode:
        lacking("no network namespace can be made")
    python = os.environ.get("SSF_REID_TEST_PYTHON", sys.executable)
    script, recording = Path(__file__).with_name("offline.py"), "caviar/ShopAssistant1cor.mp4"
    output = subprocess.check_output(
        [*ISOLATED, sys.executable, "-P", script, python, data / recording],
        cwd=tmp_path,
        env={"PATH": os.environ["PATH"], "HOME": tmp_path},
        timeout=600,
    )
    report = json.loads(output)
    assert report["listed"] == report["sightings"] > 2 and report["matches"]
    assert "<title>" in report["page"]
    assert (report["attempts"], report["with one made on purpose"]) == (0, 1)

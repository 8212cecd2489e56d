import pytest

from tests.crowd import Crowd


@pytest.fixture
def crowd(tmp_path):
    return Crowd.calibrated(tmp_path / "site", 12)

import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def _folder(variable):
    if variable in os.environ:
        return Path(os.environ[variable])
    if os.environ.get("CI"):
        pytest.fail(f"{variable} must be set in CI")
    pytest.skip(f"set {variable} to run this test")


@pytest.fixture(scope="session")
def data():
    return _folder("SSF_REID_DATA")


@pytest.fixture(scope="session")
def intel_models():
    return _folder("SSF_REID_TEST_MODELS")

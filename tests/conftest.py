import os
import sqlite3
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import settings

# The libraries' idle threads spin, and take the cores that the stages and other tests need.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OPENCV_FOR_THREADS_NUM", "1")
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")

pytest_plugins = ["tests.zoo", "tests.running", "tests.staging"]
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


@pytest.fixture(scope="session", autouse=True)
def _no_pulled_models(tmp_path_factory):
    """Whatever the developer has pulled must not become the tests' default."""
    os.environ["SSF_REID_MODELS"] = str(tmp_path_factory.mktemp("models"))


@pytest.fixture(scope="session", autouse=True)
def _no_waiting_for_the_disk():
    """Only a power cut shows whether a write was flushed. Commands that tests start still flush."""
    connect = sqlite3.connect

    def unflushed(*arguments, **options):
        db = connect(*arguments, **options)
        with suppress(sqlite3.Error):  # A damaged file is for the test to meet.
            db.execute("PRAGMA synchronous = OFF")
        return db

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite3, "connect", unflushed)
        patch.setattr(os, "fsync", os.fstat)
        yield


@pytest.fixture
def models_folder(tmp_path, monkeypatch):
    """An empty models folder that a test may fill."""
    monkeypatch.setenv("SSF_REID_MODELS", str(tmp_path / "models"))
    return tmp_path / "models"

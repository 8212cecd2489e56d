import pytest

from tests.crowd import Crowd


@pytest.fixture
def crowd(tmp_path):
    """Twelve people who each passed three cameras. `ids[person][camera]` are their sightings."""
    made = Crowd(tmp_path / "site")
    made.ids = made.walk(range(12))
    made.tidy()
    return made

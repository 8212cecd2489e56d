"""What a site does for itself as sightings arrive."""

from pathlib import Path

from ssf_reid.gallery.database import Database
from ssf_reid.gallery.writing import store
from ssf_reid.records import Batch


def take_in(db: Database, folder: Path, batch: Batch) -> None:
    """The gallery stage: it must be quick, since cameras wait for it."""
    store(db, batch)


def tidy(folder: Path) -> None:
    """Slow work. It runs after `index`, and once a minute beside `run` in a process of its own."""

"""What a site does for itself as sightings arrive."""

from pathlib import Path

from ssf_reid.calibrate.keeping import keep_up
from ssf_reid.gallery.database import Database, opened, transaction
from ssf_reid.gallery.writing import store
from ssf_reid.pipeline.remembered import pipeline_of
from ssf_reid.privacy.retention import keep_retention
from ssf_reid.records import Batch
from ssf_reid.review.sizes import measure_frames
from ssf_reid.search.alerts import any_watches, check_watches
from ssf_reid.search.watches import clear_expired, describe_photos


def take_in(db: Database, folder: Path, batch: Batch) -> None:
    """The gallery stage: it must be quick, since cameras wait for it."""
    with transaction(db):
        changed = store(db, batch)
        if any(passage.recording is None for passage in batch.passages) and any_watches(db):
            check_watches(db, pipeline_of(db), changed)


def tidy(folder: Path) -> None:
    """Slow work. It runs after `index`, and once a minute beside `run` in a process of its own."""
    with opened(folder) as db:
        clear_expired(db)
        describe_photos(db, pipeline_of(db))
        measure_frames(db)
        keep_retention(db, folder)
        keep_up(db, folder)

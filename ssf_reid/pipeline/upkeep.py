"""What a site does for itself as sightings arrive."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from ssf_reid.cases.frame_sizes import measure_frames
from ssf_reid.cases.scenes import under_masks
from ssf_reid.config.pipeline import Pipeline
from ssf_reid.config.toml_files import Tables
from ssf_reid.detection.loading import load_detector
from ssf_reid.errors import ReidError
from ssf_reid.identity.calibration import Calibration, load
from ssf_reid.identity.people import group_live, regroup
from ssf_reid.models.describer import load_describer
from ssf_reid.models.plugins import shared
from ssf_reid.pipeline import spool
from ssf_reid.pipeline.fixtures import recognise
from ssf_reid.pipeline.redescribe import catch_up
from ssf_reid.privacy.expiry import keep_retention
from ssf_reid.privacy.settings import adopt_file
from ssf_reid.records import Batch
from ssf_reid.search.alerts import check_watches
from ssf_reid.search.refresh import keep_up
from ssf_reid.search.watches import describe_photos
from ssf_reid.storage.batches import store
from ssf_reid.storage.database import Database, opened, transaction
from ssf_reid.storage.gallery import latest_ids
from ssf_reid.storage.reindex import adopt_built_in
from ssf_reid.storage.settings import (
    check_model,
    overlaid,
    pipeline_of,
    set_model,
)
from ssf_reid.texts import counted

TIDY_EVERY_S, NEW_SITE_EVERY_S = 60.0, 3.0
NEW_SITE_SIGHTINGS = 30
"""Until then each sighting may change what the site is confident of."""
log = logging.getLogger(__name__)


def take_in(db: Database, folder: Path, *batches: Batch) -> list[int]:
    """The gallery stage: it must be quick, since cameras wait for it. Gives what changed."""
    with transaction(db):
        by_batch = [store(db, batch) for batch in batches]
        changed = [*dict.fromkeys(sighting for own in by_batch for sighting in own)]
        if rejudged := recognise(db, changed):
            regroup(db, pipeline_of(db), rejudged)
        if any(update.recording is None for batch in batches for update in batch.updates):
            pipeline = pipeline_of(db)
            group_live(db, pipeline, changed)
            for own in by_batch:  # A watch is stricter in a busier camera.
                check_watches(db, pipeline, own)
    return changed


def tidy(folder: Path) -> float:
    """Slow work, for after `index` and beside `run`. Gives the seconds until it is due again."""
    with opened(folder) as db:
        measure_frames(db)
        keep_retention(db, folder)
        spool.expire(db)
        if not catch_up(db, folder, patience_s=5):
            return 0
        describe_photos(db, pipeline_of(db))
        before, learned = load(db), keep_up(db, folder)
        if learned and _is_new(before) and (not before or before.token != learned.token):
            # Those who came first were judged before the site knew how strangers score.
            check_watches(db, pipeline_of(db), latest_ids(db, 2 * NEW_SITE_SIGHTINGS), late=True)
    return NEW_SITE_EVERY_S if _is_new(learned) else TIDY_EVERY_S


def _is_new(learned: Calibration | None) -> bool:
    return not (learned and learned.odds) or len(learned.sightings) < NEW_SITE_SIGHTINGS


@contextmanager
def tidying(folder: Path) -> Iterator[None]:
    """For a program with no `run` beside it: tidy on a thread, and at the end."""
    ended = threading.Event()

    def keep_tidy() -> None:
        due_s = NEW_SITE_EVERY_S
        while not ended.wait(due_s):
            try:
                due_s = tidy(folder)
            except ReidError as error:
                log.warning("retention and calibration are put off: %s", error)
                due_s = TIDY_EVERY_S

    thread = threading.Thread(target=keep_tidy, name="upkeep", daemon=True)
    thread.start()
    try:
        yield
    finally:
        ended.set()
        thread.join()
    tidy(folder)


def begin_ingest(db: Database, given: Tables) -> Pipeline:
    """Remember the tables, and hold the site to one embedder from its first sighting on."""
    adopt_built_in(db)
    pipeline = pipeline_of(db, given)
    load_detector(pipeline.detect)
    if pipeline.rerank.plugin:  # Remembered unchecked, it would fail every later search.
        shared("reranker", pipeline.rerank.plugin, pipeline.rerank.options)
    describer = load_describer(pipeline.describe)
    describe = {"model": describer.model.name, "blocks": asdict(pipeline.describe.blocks)}
    masked = pipeline_of(db)
    with transaction(db):
        check_model(db, describer.fingerprint)
        set_model(db, describer.fingerprint)
        pipeline = adopt_file(db, overlaid(given, {"describe": describe}))
    for name, camera in pipeline.cameras.items():
        if camera.masks != masked.camera(name).masks:
            warn_of_masked(db, name)
    return pipeline


def warn_of_masked(db: Database, camera: str) -> None:
    """After a camera's masks change, say how many stored sightings they hide."""
    if under := under_masks(db, camera).wholly:
        log.warning(
            "%s of %s lie wholly under its masks and can still be found; "
            "`ssf-reid erase --masked` erases them",
            *(counted(len(under), "stored sighting"), camera),
        )

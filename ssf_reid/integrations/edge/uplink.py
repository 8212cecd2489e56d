"""An edge's stand-in for the gallery: one thread fills the spool, and another empties it."""

import logging
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import zmq

from ssf_reid.config.pipeline import Pipeline
from ssf_reid.pipeline.live.intake import Intake
from ssf_reid.pipeline.live.jobs import Job, Report
from ssf_reid.pipeline.spool import put
from ssf_reid.privacy.actors import Actor
from ssf_reid.privacy.settings import change_settings
from ssf_reid.records import Batch, SightingUpdate
from ssf_reid.storage import database, spool
from ssf_reid.storage.database import Database, empty_log
from ssf_reid.storage.health import current_health
from ssf_reid.storage.settings import model_of, pipeline_of
from ssf_reid.storage.status import used_bytes
from ssf_reid.transport import wire
from ssf_reid.transport.amendments import amendment, at_stored_precision
from ssf_reid.transport.client import HubClient, NoAnswer
from ssf_reid.transport.edge_messages import LACKING, Dispatch, Receipt, Refused, check_reply, plain
from ssf_reid.transport.sockets import deliveries

DISPATCH_BYTES = 256 * 1024
"""Small enough to cross a link of 200 kbit/s before the answer is given up on."""
POLL_S, HEALTH_S, RETRY_S = 0.1, 2.0, 1.0
log = logging.getLogger(__name__)


class Uplink:
    """The spool holds whole sightings. Only what the hub lacks of them is sent."""

    def __init__(self, db: Database, folder: Path, pipeline: Pipeline) -> None:
        assert pipeline.edge.hub and pipeline.edge.keys
        self._db, self._describe, self._hub = db, pipeline.describe, pipeline.edge.hub
        self._call = HubClient(pipeline.edge.hub, Path(pipeline.edge.keys))
        self._intake = Intake(folder)
        self._problem: str | None = ""
        self._receipt: Receipt | None = None
        self._delivered: dict[str, SightingUpdate] = {}
        """The revision of each open sighting that the hub last acknowledged, by its key."""
        self._health_due_s = 0.0

    def run(self, stop: threading.Event) -> None:
        """After `stop`, it goes on while that gets anywhere."""
        sent_s, scraps = -HEALTH_S, False
        while True:
            stopping, waiting = stop.is_set(), spool.oldest(self._db, DISPATCH_BYTES)
            if not (waiting or stopping) and time.monotonic() < sent_s + HEALTH_S:
                stop.wait(POLL_S)
                continue
            if scraps and not waiting:  # Delivered pictures would linger in the write-ahead log.
                scraps = not empty_log(self._db, patience_s=0.1)
            delivered, sent_s = self.send(waiting), time.monotonic()
            scraps |= bool(waiting)
            if stopping and not (delivered and waiting):
                return
            if not delivered:
                stop.wait(RETRY_S)

    def send(self, waiting: Sequence[spool.Spooled]) -> bool:
        batches = tuple(self._intake.current(self._db, one.batch) for one in waiting)
        with_health = not batches or time.monotonic() >= self._health_due_s
        try:
            receipt = self._dispatch(batches, with_health)
        except (NoAnswer, Refused, wire.WireError) as error:
            self._delivered.clear()
            self._note(str(error))
            return False
        spool.remove(self._db, waiting)
        self._remember(batches)
        self._note(None)
        for fault in receipt.rejected:
            log.error("the hub says that %s", plain(fault))
            spool.note(self._db, lost=1)
        if with_health:
            self._health_due_s = time.monotonic() + HEALTH_S
            self._obey(receipt)
        return True

    def close(self) -> None:
        self._call.close()

    def _dispatch(self, batches: Sequence[Batch], with_health: bool) -> Receipt:
        model, named = model_of(self._db), self._describe.model or ""
        cameras = current_health(self._db) if with_health else ()
        own = pipeline_of(self._db)
        masks = tuple((health.camera, own.camera(health.camera).masks) for health in cameras)
        while True:
            briefs = tuple(map(self._brief, batches))
            dispatch = Dispatch(model, named, time.time(), cameras, briefs, masks)
            check_reply(reply := self._call(wire.encode(dispatch, wire.NEWEST_VERSION)))
            lacked = reply[-1].decode(errors="replace") if reply[0] == LACKING else ""
            if not self._delivered.pop(lacked, None):
                break
        if not isinstance(receipt := wire.decode(reply[1:]), Receipt):
            raise wire.WireError("its answer is not a hub's")
        return receipt

    def _brief(self, batch: Batch) -> Batch:
        updates: list[Any] = []
        for update in map(at_stored_precision, batch.updates):
            earlier = self._delivered.get(update.key)
            updates.append(amendment(earlier, update) if earlier else update)
        return replace(batch, updates=tuple(updates))

    def _remember(self, batches: Sequence[Batch]) -> None:
        for batch in batches:
            if not batch.updates:  # A worker has died, and what it left open is never revised.
                self._delivered.clear()
            for update in batch.updates:
                self._delivered[update.key] = update
                if not update.open:
                    del self._delivered[update.key]

    def _obey(self, receipt: Receipt) -> None:
        if receipt != self._receipt:
            self._receipt = receipt
            retention = {"site": {"retention_days": receipt.retention_days}}
            change_settings(self._db, Actor(self._hub, "hub"), retention, None)
            spool.save_hub_regions(self._db, receipt.regions)

    def _note(self, problem: str | None) -> None:
        if problem != self._problem:
            self._problem = problem
            spool.note(self._db, problem=problem)
            if problem:
                log.warning("sightings are spooled for the hub at %s: %s", self._hub, problem)
            else:
                log.info("the hub at %s is taking sightings", self._hub)


def _forward(job: Job, stop: threading.Event) -> None:
    with (
        database.opened(Path(job.folder)) as db,
        closing(Uplink(db, Path(job.folder), pipeline_of(db, job.tables))) as uplink,
    ):
        uplink.run(stop)


def keep_spool(job: Job, stop: threading.Event, report: Report) -> None:
    """A full spool acknowledges nothing, so cameras drop frames and what is in it stays."""
    forwarding = ThreadPoolExecutor(1).submit(_forward, job, stop)
    with (
        database.opened(Path(job.folder)) as db,
        closing(deliveries(zmq.Context(), job.endpoint, POLL_S)) as arrived,
    ):
        limit_mb, warned = pipeline_of(db, job.tables).edge.spool_mb, False
        for batches in arrived:
            while batches and used_bytes(db) >= limit_mb * 1e6 and spool.waiting(db):
                if not warned:
                    log.error("the spool is full, at %g MB, so cameras will drop frames", limit_mb)
                warned = True
                if forwarding.done():
                    return forwarding.result()
                report({})
                time.sleep(POLL_S)
            for batch in batches or ():
                put(db, batch)
            if forwarding.done():
                return forwarding.result()
            warned = warned and used_bytes(db) > limit_mb * 1e6 / 2
            report({})

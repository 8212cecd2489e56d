"""The hub's process for edges: it checks and stores each dispatch, and only then answers."""

import logging
import resource
import threading
import time
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import zmq

from ssf_reid.descriptors import Descriptors
from ssf_reid.errors import InputError
from ssf_reid.integrations.edge.masks import adopt_masks
from ssf_reid.integrations.edge.roster import Roster
from ssf_reid.integrations.edge.validation import (
    amended_key,
    checked_dispatch,
    checked_update,
    completed,
    stored_key,
)
from ssf_reid.models.describer import load_describer
from ssf_reid.pipeline.live.intake import Intake
from ssf_reid.pipeline.live.jobs import Job, Report
from ssf_reid.records import SightingUpdate
from ssf_reid.storage import database
from ssf_reid.storage.batches import close_live
from ssf_reid.storage.database import Database, transaction
from ssf_reid.storage.revisions import stored_revision
from ssf_reid.storage.settings import model_of, pipeline_of
from ssf_reid.transport import wire
from ssf_reid.transport.amendments import Amendment
from ssf_reid.transport.edge_messages import KNOCK, LACKING, OK, REFUSED, Dispatch, Receipt
from ssf_reid.transport.server import Request, listening

MOST_SKEW_S = 300.0
SETTINGS_S = 1.0
log = logging.getLogger(__name__)


class _Lacking(Exception):
    """The hub does not hold the revision that the sighting with this key was amended from."""


class Hub:
    def __init__(self, db: Database, folder: Path, roster: Roster) -> None:
        self._db, self._intake, self._roster = db, Intake(folder), roster
        self._pipeline, self._read_s = pipeline_of(db), time.monotonic()
        self._examples: dict[str, Descriptors] = {}
        self._models: dict[str, str] = {}
        self._refusals: dict[str | None, str] = {}

    def answer(self, request: Request) -> list[Any]:
        try:
            if request.sender is None:
                raise InputError("this edge's key is no longer on the hub's list")
            sent = KNOCK if request.parts == [KNOCK] else wire.decode(request.parts)
            if isinstance(sent, bytes) and sent == KNOCK:
                return [OK]
            receipt = self._take(request.sender, checked_dispatch(sent))
        except _Lacking as lacking:
            return [LACKING, str(lacking).encode()]
        except (InputError, wire.WireError) as error:
            if self._refusals.get(request.sender) != str(error):
                log.warning("the edge %s is refused: %s", request.sender or "(withdrawn)", error)
            self._refusals[request.sender] = str(error)
            return [REFUSED, str(error).encode()]
        self._refusals.pop(request.sender, None)
        return [OK, *wire.encode(receipt)]

    def _take(self, edge: str, dispatch: Dispatch) -> Receipt:
        if time.monotonic() > self._read_s + SETTINGS_S:
            self._pipeline, self._read_s = pipeline_of(self._db), time.monotonic()
        _check_clock(dispatch)
        names = [health.camera for health in dispatch.cameras]
        self._roster.admit(edge, [*names, *(batch.camera for batch in dispatch.batches)])
        for camera, masks in dispatch.masks:
            if camera in names and adopt_masks(self._db, edge, camera, masks):
                self._pipeline = pipeline_of(self._db)
        like, batches, faults = self._example(edge, dispatch), [], []
        for batch in dispatch.batches:
            try:
                whole = (self._whole(batch.camera, sent) for sent in batch.updates)
                updates = tuple(checked_update(batch.camera, sent, like) for sent in whole)
            except InputError as error:
                faults.append(f"a sighting of {batch.camera} is left out: {error}")
            else:
                batches.append(self._intake.current(self._db, replace(batch, updates=updates)))
        with transaction(self._db):
            for batch in batches:
                if batch.updates:
                    self._intake.store(self._db, batch)
                else:
                    close_live(self._db, [batch.camera])
            self._roster.hear(edge, dispatch.cameras, complete=not dispatch.batches)
        for fault in faults:
            log.warning("from the edge %s, %s", edge, fault)
        cameras = {name: self._pipeline.camera(name) for name in names}
        return Receipt(
            tuple(faults),
            self._pipeline.site.retention_days,
            tuple((name, camera.masks, camera.ignore) for name, camera in cameras.items()),
        )

    def _whole(self, camera: str, sent: SightingUpdate | Amendment) -> SightingUpdate:
        if not isinstance(sent, Amendment):
            return sent
        key = amended_key(sent)
        with transaction(self._db, writing=False):
            shape = pipeline_of(self._db).describe.blocks.shape
            stored = stored_revision(self._db, stored_key(camera, key), shape)
        if not (update := stored and completed(*stored, sent)):
            raise _Lacking(key)
        return update

    def _example(self, edge: str, dispatch: Dispatch) -> Descriptors | None:
        """Descriptors of the size that the edge must send. None if the hub makes them again."""
        model = dispatch.model
        known, self._models[edge] = self._models.get(edge), model
        if model != model_of(self._db):
            if model != known:
                log.info(
                    "the edge %s has another embedder (%s, %s), so its crops are described again",
                    *(edge, dispatch.model_name, model),
                )
            return None
        if dispatch.batches and model not in self._examples:
            describer = load_describer(pipeline_of(self._db).describe)
            self._examples[model] = describer([np.zeros((256, 128, 3), np.uint8)])
        return self._examples.get(model)


def _check_clock(dispatch: Dispatch) -> None:
    if abs(skew_s := dispatch.time_s - time.time()) > MOST_SKEW_S:
        raise InputError(
            f"the edge's clock is {abs(skew_s) / 60:,.0f} minutes "
            f"{'ahead of' if skew_s > 0 else 'behind'} the hub's; set both by NTP"
        )


def serve_edges(job: Job, stop: threading.Event, report: Report) -> None:
    with suppress(ValueError):  # Each camera takes a lock file, and each edge a socket.
        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    folder = Path(job.folder)
    with database.opened(folder) as db:
        settings = pipeline_of(db, job.tables).hub
        assert settings.edges and settings.keys
        with (
            listening(zmq.ROUTER, settings.edges, settings.keys, "edge") as listener,
            closing(Roster(db, folder, Path(settings.keys, "edges"))) as roster,
        ):
            hub = Hub(db, folder, roster)
            while not stop.is_set():
                if request := listener.request(0.2):
                    listener.reply(request, *hub.answer(request))
                roster.notice_absences()
                report({})

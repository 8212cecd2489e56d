"""The two processes of `run` that write to the site: the gallery, and its upkeep."""

import os
import threading
from contextlib import closing
from pathlib import Path

import zmq

from ssf_reid.errors import SiteError
from ssf_reid.pipeline.live.intake import Intake
from ssf_reid.pipeline.live.jobs import Job, Report
from ssf_reid.pipeline.upkeep import tidy
from ssf_reid.storage import database
from ssf_reid.transport.sockets import deliveries


def keep_gallery(job: Job, stop: threading.Event, report: Report) -> None:
    folder = Path(job.folder)
    intake = Intake(folder)
    with database.opened(folder) as db, closing(deliveries(zmq.Context(), job.endpoint)) as arrived:
        for batches in arrived:
            if batches:
                intake.store(db, *batches)
            report({})


def keep_tidy(job: Job, stop: threading.Event, report: Report) -> None:
    os.nice(10)
    while not stop.is_set():
        try:
            due_s = tidy(Path(job.folder))
        except OSError as error:  # The search index is a plain file, and its disk may be full.
            raise SiteError(f"cannot write to {job.folder}: {error.strerror}") from error
        report({})
        stop.wait(due_s)

"""Exports, erasures and other slow work: at once for scripts, or as tasks that can be stopped."""

import os
import tempfile
from collections.abc import Iterator
from dataclasses import asdict
from typing import Annotated, Any

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, StreamingResponse
from pydantic import Field

from ssf_reid import Case, Site
from ssf_reid.cases.export import Exported, ExportProgress, Redactions
from ssf_reid.errors import MissingError
from ssf_reid.privacy.erasure import Erasure
from ssf_reid.web.replies import reply, shape
from ssf_reid.web.routes.dependencies import (
    Admin,
    Id,
    Ids,
    Number,
    Operator,
    Period,
    Pictures,
    Reasoned,
    Text,
    queued_with,
)
from ssf_reid.web.tasks import BackgroundTask, Download, TaskState, Work

MOST_ERASED = 2_000_000
ManyIds = Annotated[tuple[Id, ...], Field(max_length=MOST_ERASED)]
router = APIRouter()


class Zip(StreamingResponse):
    media_type = "application/zip"


class Export(Reasoned):
    candidates: Ids = ()
    confirmed: Ids = ()
    case: Id | None = None
    hold: Id | None = None
    probes: Ids = ()
    photos: Pictures = ()
    wearing: Text = ""
    title: Text = ""
    blur: bool = True
    blur_scene: bool = False
    clips: bool = True

    def gathered(self, site: Site) -> Case:
        asked = Case(**{key: value for key, value in self if key not in ("case", "hold")})
        return site.gathered(asked, case=self.case, hold=self.hold)


class ToErase(Reasoned, Period):
    sightings: ManyIds = ()
    reviewed: ManyIds | None = None


class Erase(ToErase):
    dry_run: bool = True


def started(request: Request, kind: str, work: Work) -> TaskState:
    return request.app.state.tasks.start(request.state.user.name, kind, work)


def _exported(site: Site, case: Case, progress: ExportProgress | None) -> tuple[Exported, Download]:
    """Export a case to an unnamed file, so that the server keeps no copy."""
    with site.audit.opened() as db:
        redactions = Redactions(db, case)

    def check() -> None:
        with site.audit.opened() as db:
            redactions.check(db)

    file = tempfile.TemporaryFile(dir=site.folder)  # noqa: SIM115
    try:
        done = site.export(file, case, progress)
    except BaseException:
        file.close()
        raise
    name = f"{f'case-{case.number}' if case.number else 'sightings'}-{done.sha256[:8]}.zip"
    return done, Download(file, name, check)


def _sent(download: Download, **headers: str) -> Zip:
    def chunks() -> Iterator[bytes]:
        offset = 0
        while chunk := os.pread(download.file.fileno(), 2**20, offset):
            offset += len(chunk)
            yield chunk

    headers["Content-Length"] = str(os.fstat(download.file.fileno()).st_size)
    headers["Content-Disposition"] = f'attachment; filename="{download.name}"'
    return Zip(chunks(), headers=headers)


@router.post("/export", response_class=Zip, dependencies=queued_with("video"))
def export(site: Operator, asked: Export) -> Zip:
    done, download = _exported(site, asked.gathered(site), None)
    return _sent(download, **{"X-SHA256": done.sha256, "X-Left-Out": str(len(done.left_out))})


@router.post("/tasks/export", status_code=202)
def start_export(request: Request, site: Operator, asked: Export) -> TaskState:
    case = asked.gathered(site)

    def work(task: BackgroundTask) -> dict[str, Any]:
        done, task.download = _exported(site, case, task.advance)
        return asdict(done)

    return started(request, "export", work)


@router.post("/erase")
def erase(site: Admin, asked: Erase) -> Erasure:
    """Only shows what would go, unless `dry_run` is false."""
    return site.erase(**dict(asked))


@router.post("/tasks/erase", status_code=202)
def start_erasure(request: Request, site: Admin, asked: ToErase) -> TaskState:
    def work(task: BackgroundTask) -> dict[str, Any]:
        done = site.erase(**dict(asked), stop=task.stop)
        counts = {"erased": len(done.sightings), "held": len(done.held), "left": len(done.left)}
        return counts | {"scrubbed": done.scrubbed}

    return started(request, "erase", work)


@router.get("/tasks", response_model=shape("TaskList", tasks=list[TaskState]))
def tasks(request: Request, site: Operator) -> JSONResponse:
    return reply(
        tasks=[task.status for task in request.app.state.tasks.of(request.state.user.name)]
    )


@router.get("/tasks/{task}/file", response_class=Zip)
def task_file(request: Request, site: Operator, task: Number) -> Zip:
    found = request.app.state.tasks.get(request.state.user.name, task)
    if not (download := found.status.state == "done" and found.download):
        raise MissingError(found.status.error or f"task {task} has no file")
    return _sent(download)


@router.delete("/tasks/{task}", status_code=204)
def dismiss_task(request: Request, site: Operator, task: Number) -> None:
    """Stops a task that is running, and forgets one that has ended."""
    request.app.state.tasks.dismiss(request.state.user.name, task)

"""Watches and their alerts, and the summary that the console polls."""

import zlib
from collections.abc import Sequence
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from fastapi.responses import JSONResponse

from ssf_reid import Alert, Site, Watch
from ssf_reid.pipeline.live.status import CameraStatus
from ssf_reid.site.documents import document
from ssf_reid.storage.acknowledgements import Acknowledgement
from ssf_reid.web.replies import Jpeg, many, reply, shape
from ssf_reid.web.routes.dependencies import (
    Id,
    Ids,
    Number,
    Operator,
    Reasoned,
    Text,
    Viewer,
    queued_with,
)
from ssf_reid.web.routes.search import ProbeBody, ready
from ssf_reid.web.tasks import TaskState

MOST_ALERTS, MOST_WAITING_SHOWN = 200, 3
ShownAlert = shape("ShownAlert", Alert, acknowledged=Acknowledgement | None)
Pulse = shape(
    "Pulse",
    stamps=tuple[int, int],
    masks=int,
    cameras=many(shape("PulseCamera", CameraStatus, running=bool)),
    problems=list[str],
    waiting=int,
    alerts=many(ShownAlert),
    tasks=list[TaskState],
)
router = APIRouter()


class NewWatch(ProbeBody):
    expires: Text
    camera: tuple[Text, ...] = ()
    case: Id | None = None


class Acknowledged(Reasoned):
    alerts: Ids
    undo: bool = False


def _shown(site: Site, alerts: Sequence[Alert]) -> list[dict[str, Any]]:
    dealt_with = site.acknowledgements([alert.alert for alert in alerts])
    return [document(alert) | {"acknowledged": dealt_with.get(alert.alert)} for alert in alerts]


@router.get("/watches", response_model=shape("WatchList", watches=list[Watch]))
def watches(site: Viewer) -> JSONResponse:
    return reply(watches=site.watches())


@router.post("/watches", status_code=201, response_model=Watch, dependencies=queued_with("search"))
def watch(site: Operator, asked: NewWatch) -> JSONResponse:
    return reply(ready(site).watch(**dict(asked)), status=201)


@router.delete("/watches/{watch}", status_code=204)
def unwatch(site: Operator, watch: Number, reason: Text = "") -> None:
    site.unwatch(watch, reason)


@router.get("/watches/{watch}/sought.jpg", response_class=Jpeg)
def sought(site: Viewer, watch: Number) -> Jpeg:
    return Jpeg(site.watched_picture(watch))


@router.get("/alerts", response_model=shape("AlertList", alerts=many(ShownAlert)))
def alerts(
    site: Viewer, after: Annotated[int | None, Query(ge=0)] = None, waiting: bool = False
) -> JSONResponse:
    """The first page after an alert's number; without one, the latest page."""
    found = site.alerts(after or 0)
    if waiting:
        numbers = set(site.waiting_alerts())
        found = [alert for alert in found if alert.alert in numbers]
    return reply(
        alerts=_shown(site, found[-MOST_ALERTS:] if after is None else found[:MOST_ALERTS])
    )


@router.post("/alerts/acknowledge", status_code=204)
def acknowledge(site: Operator, asked: Acknowledged) -> None:
    site.acknowledge(**dict(asked))


@router.get("/pulse", response_model=Pulse)
def pulse(request: Request, site: Viewer) -> JSONResponse:
    """All that every view of the console shows, and stamps that say when to read the rest again."""
    stamps, status, waiting = site.change_stamps(), site.status(), site.waiting_alerts()
    latest = waiting[-MOST_WAITING_SHOWN:]
    raised = [each for each in site.alerts(latest[0] - 1) if each.alert in latest] if latest else []
    masks = [(name, own.masks) for name, own in site.footage.regions().items() if own.masks]
    return reply(
        stamps=stamps,
        masks=zlib.crc32(repr(masks).encode()) if masks else 0,
        cameras=[document(camera) | {"running": camera.running} for camera in status.cameras],
        problems=status.problems,
        waiting=len(waiting),
        alerts=_shown(site, raised),
        tasks=[task.status for task in request.app.state.tasks.of(request.state.user.name)],
    )

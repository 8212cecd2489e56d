"""Searches, journeys, marks and watches."""

from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import Base64Bytes, Field

import ssf_reid
from ssf_reid.web.routes.needs import (
    Body,
    Document,
    Id,
    Ids,
    Number,
    Operator,
    Period,
    Reasoned,
    Text,
    Viewer,
    in_lane,
)

MOST_PICTURES, MOST_MATCHES, MOST_ALERTS = 8, 200, 200
router = APIRouter()
searches = in_lane("search")


class Photo(Body):
    picture: Base64Bytes


class Probe(Reasoned):
    pictures: Annotated[tuple[Base64Bytes, ...], Field(max_length=MOST_PICTURES)] = ()
    sightings: Ids = ()
    crop: bool = False
    person: int | None = None
    box: tuple[float, float, float, float] | None = None

    def arguments(self) -> dict[str, Any]:
        return {name: value for name, value in self if name != "reason"}

    def logged(self) -> dict[str, Any]:
        """Of the pictures, the audit log gets only their number."""
        left_out = {"pictures", "crop", "person", "box"}
        said = self.model_dump(exclude=left_out, exclude_defaults=True)
        return said | {"pictures": len(self.pictures) or None}


class Journey(Probe, Period):
    same: Ids = ()
    different: Ids = ()


class Search(Journey):
    top: Annotated[int, Field(ge=1, le=MOST_MATCHES)] = 10


class NewWatch(Probe):
    expires: Text
    camera: tuple[Text, ...] = ()


class Marks(Reasoned):
    sighting: Id
    same: Ids = ()
    different: Ids = ()


@router.post("/detect", dependencies=searches)
def detect(site: Operator, photo: Photo) -> Document:
    return {"people": ssf_reid.detect(photo.picture)}


@router.post("/search", dependencies=searches)
def search(site: Operator, asked: Search) -> Document:
    matches = site.search(**asked.arguments())
    site.audit.record("search", **asked.logged())
    return {"matches": [match.as_json() for match in matches]}


@router.post("/journey", dependencies=searches)
def journey(site: Operator, asked: Journey) -> Document:
    visits = site.journey(**asked.arguments())
    site.audit.record("journey", **asked.logged())
    return {"journey": [visit.as_json() for visit in visits]}


@router.post("/marks", status_code=204)
def mark(site: Operator, marks: Marks) -> None:
    site.audit.record("mark", **marks.model_dump())
    site.mark(marks.sighting, same=marks.same, different=marks.different)


@router.get("/watches")
def watches(site: Viewer) -> Document:
    return {"watches": [watch.as_json() for watch in site.watches()]}


@router.post("/watches", status_code=201, dependencies=searches)
def watch(site: Operator, asked: NewWatch) -> Document:
    made = site.watch(**asked.arguments(), reason=asked.reason)
    site.audit.record("watch", watch=made.watch, **asked.logged())
    return made.as_json()


@router.delete("/watches/{watch}", status_code=204)
def unwatch(site: Operator, watch: Number) -> None:
    site.unwatch(watch)
    site.audit.record("watch ended", watch=watch)


@router.get("/alerts")
def alerts(site: Viewer, after: Annotated[int | None, Query(ge=0)] = None) -> Document:
    """The first page after an alert's number; without one, the latest page."""
    found = site.alerts(after or 0)
    page = found[-MOST_ALERTS:] if after is None else found[:MOST_ALERTS]
    return {"alerts": [alert.as_json() for alert in page]}

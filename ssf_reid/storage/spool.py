"""Where an edge keeps sightings until its hub has stored them: a table in the edge's own site."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import msgpack

from ssf_reid.config.merging import Polygons
from ssf_reid.config.pipeline import Pipeline
from ssf_reid.config.toml_files import settings_from
from ssf_reid.records import Batch, Regions
from ssf_reid.storage.database import Database, set_setting, setting, transaction
from ssf_reid.storage.status import used_bytes
from ssf_reid.transport import wire

_PUT = """
INSERT INTO spool (key, revision, spooled, last_jump, batch)
VALUES (?, ?, ?, (SELECT coalesce(max(id), 0) FROM clock_jumps), ?)
ON CONFLICT DO UPDATE SET revision = excluded.revision, batch = excluded.batch
WHERE excluded.revision > revision
"""
_EXPIRE = """
DELETE FROM spool WHERE revision >= 0
AND spooled + (SELECT total(by_s) FROM clock_jumps WHERE id > last_jump) < ?
"""


@dataclass(frozen=True)
class Spooled:
    row: int
    revision: int
    batch: Batch
    """One sighting; or none, to say that the camera's open sightings are over."""


@dataclass(frozen=True)
class EdgeStatus:
    hub: str
    problem: str | None
    """Why sightings are not reaching the hub. None while they are."""
    waiting: int
    size_bytes: int
    limit_bytes: int
    lost: int
    """Sightings that outlived retention in the spool, or that the hub could never store."""


def add(db: Database, batch: Batch, now_s: float) -> None:
    """Spool a batch of one sighting. A later revision replaces an earlier one."""
    (update,) = batch.updates
    db.execute(_PUT, (update.key, update.revision, now_s, _packed(batch)))


def close_cameras(db: Database, cameras: Iterable[str]) -> None:
    """Have the hub close what a worker left open, after it has stored what came before."""
    for camera in cameras:
        with transaction(db):
            key = f"close:{camera}"
            db.execute("DELETE FROM spool WHERE key = ?", (key,))
            db.execute(_PUT, (key, -1, 0, _packed(Batch(camera, ""))))


def oldest(db: Database, most_bytes: int) -> list[Spooled]:
    """The rows to send next: at least one, if there is any."""
    found: list[Spooled] = []
    for row, revision, blob in db.execute(
        "SELECT id, revision, batch FROM spool ORDER BY id LIMIT 32"
    ).fetchall():
        if (most_bytes := most_bytes - len(blob)) < 0 and found:
            break
        found.append(Spooled(row, revision, wire.decode(msgpack.unpackb(blob))))
    return found


def remove(db: Database, delivered: Sequence[Spooled]) -> None:
    """Forget what the hub has stored. A row that was revised meanwhile stays, to be sent again."""
    with transaction(db):
        sql = "DELETE FROM spool WHERE id = ? AND revision = ?"
        db.executemany(sql, [(one.row, one.revision) for one in delivered])


def remove_older(db: Database, before_s: float) -> int:
    """Erase the sightings that were spooled before a time, and count them as lost."""
    with transaction(db):
        if gone := db.execute(_EXPIRE, (before_s,)).rowcount:
            note(db, lost=gone)
    return gone


def note(db: Database, lost: int = 0, **news: Any) -> None:
    """Keep the uplink's state where `status` finds it."""
    with transaction(db):
        state = setting(db, "uplink", {"lost": 0})
        set_setting(db, "uplink", state | news | {"lost": state["lost"] + lost})


def waiting(db: Database) -> int:
    """How many sightings the spool holds."""
    return db.execute("SELECT count(*) FROM spool WHERE key NOT GLOB 'close:*'").fetchone()[0]


def edge_status(db: Database) -> EdgeStatus | None:
    """None unless the site is an edge."""
    state = setting(db, "uplink")
    return state and EdgeStatus(waiting=waiting(db), size_bytes=used_bytes(db), **state)


def hub_regions(db: Database) -> Pipeline:
    """The masks and zones that the hub has set for this edge's cameras."""
    return settings_from(Pipeline, {"cameras": setting(db, "hub regions", {})}, "the hub")


def save_hub_regions(db: Database, regions: Iterable[tuple[str, Regions, Regions]]) -> None:
    drawn = {camera: {"masks": masks, "ignore": ignore} for camera, masks, ignore in regions}
    set_setting(db, "hub regions", setting(db, "hub regions", {}) | drawn)


def masks_from_edge(db: Database, camera: str) -> Polygons:
    """On a hub: those of a camera's masks that its edge added."""
    return setting(db, "edge masks", {}).get(camera, ())


def note_masks_from_edge(db: Database, camera: str, masks: Regions) -> None:
    set_setting(db, "edge masks", setting(db, "edge masks", {}) | {camera: masks})


def _packed(batch: Batch) -> bytes:
    return msgpack.packb([bytes(frame) for frame in wire.encode(batch)])

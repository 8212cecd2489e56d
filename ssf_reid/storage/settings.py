"""The settings that a site keeps, so that every command describes, masks and ranks alike."""

import json
from datetime import tzinfo
from functools import reduce
from typing import Any

from ssf_reid.config.merging import settle, shared_settings
from ssf_reid.config.pipeline import Pipeline, SiteSettings
from ssf_reid.config.toml_files import Tables, settings_from
from ssf_reid.errors import SiteError
from ssf_reid.storage import recordings
from ssf_reid.storage.database import Database, set_setting, setting, transaction
from ssf_reid.times import zone_named

SITE_TABLES = ("site", "describe", "vote", "score", "rerank")
CAMERA_STAGE_TABLES = ("capture", "detect", "track", "crop")
CAMERA_KEYS = ("masks", "ignore", "clock_offset_s", "link", "rotate", "lens")
FORMER_NAMES = "former names"
"""The regions that renamed cameras had, for a file, script or edge that still uses an old name."""


def pipeline_of(db: Database, given: Tables | None = None) -> Pipeline:
    """The defaults, under what the site remembers, under a pipeline file's tables."""
    return _pipeline(db, settled(db, given) if given else {})


def _remembered(db: Database) -> Tables:
    cameras = {name: json.loads(keys) for name, keys in db.execute("SELECT * FROM cameras")}
    cameras = overlaid(setting(db, FORMER_NAMES, {}), cameras)
    return setting(db, "pipeline", {}) | {"cameras": cameras}


def _pipeline(db: Database, given: Tables) -> Pipeline:
    return settings_from(Pipeline, overlaid(_remembered(db), given), "the site's settings")


def settled(db: Database, given: Tables) -> Tables:
    """A file's tables, with what was changed on the site since the file last said so left alone."""
    filed, kept, changes = setting(db, "filed", {}), _remembered(db), Tables()
    for path, value in shared_settings(given):
        if (own := _at(kept, path)) is not None:
            changes = overlaid(
                changes, _nested(path, settle(path[-1], _at(filed, path), own, value))
            )
    return overlaid(given, changes)


def note_file(db: Database, given: Tables) -> None:
    """Keep what a file says of the shared settings, so that `settled` sees what it changes next."""
    filed = setting(db, "filed", {})
    for path, value in shared_settings(given):
        filed = overlaid(filed, _nested(path, value))
    set_setting(db, "filed", filed)


def _at(tables: Any, path: tuple[str, ...]) -> Any:
    return reduce(lambda inner, key: (inner or {}).get(key), path, tables)


def _nested(path: tuple[str, ...], value: Any) -> Tables:
    return reduce(lambda inner, key: {key: inner}, reversed(path), value)


def zone_of(db: Database) -> tzinfo:
    return zone_named(pipeline_of(db).site.timezone)


def retention_days(db: Database) -> float:
    """As `pipeline_of` has it, but quickly enough to ask whenever the site is opened."""
    days = _at(setting(db, "pipeline"), ("site", "retention_days"))
    return float(days or SiteSettings.retention_days)


def remember(db: Database, given: Tables) -> Pipeline:
    """Keep the site-wide tables and each camera's regions, clock, link and view; never a source."""
    with transaction(db):
        before, pipeline = pipeline_of(db), _pipeline(db, given)
        kept = {name: given[name] for name in SITE_TABLES if name in given}
        set_setting(db, "pipeline", overlaid(setting(db, "pipeline", {}), kept))
        for name in given.get("cameras", {}):
            camera = pipeline.camera(name)
            keys = json.dumps({key: getattr(camera, key) for key in CAMERA_KEYS})
            sql = "INSERT INTO cameras VALUES (?1, ?2) ON CONFLICT DO UPDATE SET json = ?2"
            db.execute(sql, (name, keys))
            if by_s := camera.clock_offset_s - before.camera(name).clock_offset_s:
                moving = recordings.on_camera_clock(db, name)
                recordings.copy_shared_erasures(db, [recording.id for recording in moving])
                for recording in moving:
                    recordings.shift(db, recording, by_s, recording.time_source)
    return pipeline


def model_of(db: Database) -> str:
    """The fingerprint of the embedder that the site is held to. Empty before its first ingest."""
    return setting(db, "model", "")


def set_model(db: Database, fingerprint: str) -> None:
    set_setting(db, "model", fingerprint)


def check_model(db: Database, fingerprint: str) -> None:
    if model_of(db) != fingerprint and db.execute("SELECT 1 FROM descriptors").fetchone():
        raise SiteError(
            "this site's sightings were described with another embedder or other block features, "
            "and the two cannot be compared; move the site over with `ssf-reid reindex`"
        )


def overlaid(under: Tables, over: Tables) -> Tables:
    """A plug-in's options are replaced whole, and do not pass to another plug-in."""
    if any(key in over and over[key] != under.get(key) for key in ("model", "plugin")):
        under = {key: value for key, value in under.items() if key != "options"}
    return under | {
        key: overlaid(under[key], value)
        if isinstance(value, dict) and isinstance(under.get(key), dict) and key != "options"
        else value
        for key, value in over.items()
    }

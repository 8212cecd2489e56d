"""The settings that a site keeps, so that every command describes, masks and ranks alike."""

import json
from dataclasses import asdict
from datetime import tzinfo
from pathlib import Path

from ssf_reid.errors import InputError, SiteError
from ssf_reid.gallery import recordings
from ssf_reid.gallery.database import Database, set_setting, setting, transaction
from ssf_reid.plugins.loading import shared
from ssf_reid.settings.config import Pipeline
from ssf_reid.tables import Tables, read_tables, settings_from
from ssf_reid.times import zone_named
from ssf_reid.video.sources import camera_name

SITE_TABLES = ("site", "describe", "vote", "score", "rerank")
CAMERA_STAGE_TABLES = ("capture", "detect", "track", "crop")
CAMERA_KEYS = ("masks", "ignore", "clock_offset_s", "link")
PATH_KEYS = {"source", "password_file", "secret_file", "ca_file", "keys", "hosts", "to"}


def read_pipeline(path: Path | None) -> Tables:
    """A pipeline file's tables, checked, with its paths made relative to the file."""
    if path is None:
        return {}
    tables = read_tables(path)
    pipeline = settings_from(Pipeline, tables, path)
    try:
        pipeline.check_together()
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    cameras = {camera_name(name): keys for name, keys in tables.get("cameras", {}).items()}
    machines = (tables.get("hub", {}), tables.get("edge", {}))
    for keys in (*cameras.values(), *tables.get("sinks", {}).values(), *machines):
        for key in keys.keys() & PATH_KEYS:
            keys[key] = _beside(path, keys[key])
    return tables | {"cameras": cameras}


def _beside(file: Path, place: str) -> str:
    if place.startswith("ipc://"):
        return f"ipc://{_beside(file, place.removeprefix('ipc://'))}"
    return place if "://" in place or not place else str(file.parent / Path(place).expanduser())


def pipeline_of(db: Database, given: Tables | None = None) -> Pipeline:
    """The defaults, under what the site remembers, under the tables given."""
    cameras = {name: json.loads(keys) for name, keys in db.execute("SELECT * FROM cameras")}
    kept = setting(db, "pipeline", {}) | {"cameras": cameras}
    return settings_from(Pipeline, _overlaid(kept, given or {}), "the site's settings")


def zone_of(db: Database) -> tzinfo:
    return zone_named(pipeline_of(db).site.timezone)


def remember(db: Database, given: Tables) -> Pipeline:
    """Keep the site-wide tables and each camera's regions, clock and link; never a source."""
    with transaction(db):
        before, pipeline = pipeline_of(db), pipeline_of(db, given)
        kept = {name: given[name] for name in SITE_TABLES if name in given}
        set_setting(db, "pipeline", _overlaid(setting(db, "pipeline", {}), kept))
        for name in given.get("cameras", {}):
            camera = pipeline.camera(name)
            keys = json.dumps({key: getattr(camera, key) for key in CAMERA_KEYS})
            sql = "INSERT INTO cameras VALUES (?1, ?2) ON CONFLICT DO UPDATE SET json = ?2"
            db.execute(sql, (name, keys))
            if by_s := camera.clock_offset_s - before.camera(name).clock_offset_s:
                for recording in recordings.known(db, camera=name):
                    if recording.time_source != "given":
                        recordings.shift(db, recording, by_s, recording.time_source)
    return pipeline


def begin_ingest(db: Database, given: Tables) -> Pipeline:
    """Remember the tables, and hold the site to one embedder from its first sighting on."""
    pipeline = pipeline_of(db, given)
    pipeline.detect.detector()
    if pipeline.rerank.plugin:  # Remembered unchecked, it would fail every later search.
        shared("reranker", pipeline.rerank.plugin, pipeline.rerank.options)
    describer = pipeline.describe.describer()
    describe = {"model": describer.model.name, "blocks": asdict(pipeline.describe.blocks)}
    with transaction(db):
        check_model(db, describer.fingerprint)
        set_setting(db, "model", describer.fingerprint)
        return remember(db, _overlaid(given, {"describe": describe}))


def check_model(db: Database, fingerprint: str) -> None:
    stored = db.execute("SELECT model FROM descriptors LIMIT 1").fetchone()
    if stored and stored[0] != fingerprint:
        raise SiteError(
            "this site's sightings were described with another embedder or other block features, "
            "and the two cannot be compared; move the site over with `ssf-reid reindex`"
        )


def _overlaid(under: Tables, over: Tables) -> Tables:
    """A plug-in's options are replaced whole, and do not pass to another plug-in."""
    if any(key in over and over[key] != under.get(key) for key in ("model", "plugin")):
        under = {key: value for key, value in under.items() if key != "options"}
    return under | {
        key: _overlaid(under[key], value)
        if isinstance(value, dict) and isinstance(under.get(key), dict) and key != "options"
        else value
        for key, value in over.items()
    }

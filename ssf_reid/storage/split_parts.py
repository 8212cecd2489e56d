"""Trace the parts of split sightings to their wholes, which older backups and exports hold."""

from collections.abc import Iterable, Sequence

import numpy as np

from ssf_reid.storage import splits
from ssf_reid.storage.database import AMONG, Database, listed
from ssf_reid.storage.erasures import SPLIT_KEY
from ssf_reid.storage.settings import pipeline_of
from ssf_reid.storage.sightings import path_of

_SLACK_S = 0.01
_OFFSET = """
SELECT start - coalesce((SELECT start FROM recordings WHERE id = ?), 0) FROM sightings WHERE id = ?
"""


def parts_among(db: Database, sightings: Sequence[int]) -> set[int]:
    """Those that an operator has cut from a longer sighting."""
    sql = f"SELECT id FROM sightings WHERE id {AMONG} AND revision = {splits.FINAL_REVISION}"
    return {row[0] for row in db.execute(sql, (listed(sightings),))}


def past_splits(db: Database) -> list[tuple[int, int]]:
    """Each new part and the sighting that it was split from, latest first, stored or not."""
    sql = """
    SELECT json_extract(details, '$.new'), json_extract(details, '$.sighting')
    FROM audit WHERE action = 'split' ORDER BY id DESC
    """
    return [(row[0], row[1]) for row in db.execute(sql)]


def with_wholes(db: Database, sightings: Sequence[int]) -> list[int]:
    """These sightings, and all that they were split from, whether or not those are still stored."""
    found = set(sightings)
    for part, whole in past_splits(db):
        if part in found:
            found.add(whole)
    return sorted(found)


def wholes_in(backup: Database, parts: Iterable[tuple[int, str]]) -> list[int]:
    """A backup's sightings from which any of some numbered keys were split after it was made."""
    sql = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'sightings'"
    newest, wholes = backup.execute(sql).fetchone()[0], set()
    for key in (key for number, key in parts if number > newest):
        while key := key.rpartition(SPLIT_KEY)[0]:
            if row := backup.execute("SELECT id FROM sightings WHERE key = ?", (key,)).fetchone():
                wholes.add(row[0])
                break
    return sorted(wholes)


def narrow_as_on(backup: Database, db: Database, sighting: int) -> bool:
    """Cut a backup's sighting to the part that its site has. False if that would leave no crop."""
    if not (
        row := db.execute("SELECT recording FROM sightings WHERE id = ?", (sighting,)).fetchone()
    ):
        return False
    # The two are compared within a recording, which may have been given another time since.
    then_s, now_s = (one.execute(_OFFSET, (row[0], sighting)).fetchone()[0] for one in (backup, db))
    whole, from_s = path_of(backup, sighting), now_s - then_s
    frames = round(np.interp(from_s, whole[:, 0], whole[:, 1]))
    path = path_of(db, sighting) + np.array([from_s, frames, 0, 0, 0, 0])
    path = path[(path[:, 0] >= -_SLACK_S) & (path[:, 0] <= whole[-1, 0] + _SLACK_S)]
    if not len(path):
        return False
    inside = "sighting = ? AND after_s BETWEEN ? AND ?"
    values = (sighting, path[0, 0] - _SLACK_S, path[-1, 0] + _SLACK_S)
    if not backup.execute(f"SELECT 1 FROM crops WHERE {inside}", values).fetchone():
        return False
    backup.execute(f"DELETE FROM crops WHERE sighting = ? AND NOT ({inside})", (sighting, *values))
    splits.narrow(backup, sighting, path, pipeline_of(backup).describe.blocks.shape)
    return True

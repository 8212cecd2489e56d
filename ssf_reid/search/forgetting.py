"""Leave nothing that was derived from erased sightings."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from ssf_reid.calibrate.calibration import load
from ssf_reid.gallery.database import Database, set_setting, setting, transaction
from ssf_reid.search.loading import unload
from ssf_reid.search.rows import listed
from ssf_reid.search.snapshot import drafted, path_of, read_snapshot, remove_snapshots

_ERASED = "(SELECT value FROM json_each(?1))"


def forget(db: Database, folder: Path, sighting_ids: Sequence[int]) -> None:
    """Call this in the transaction that deletes the sightings, just before it deletes them.

    Their marks and alerts go, and any watch that was for one of them. So does the calibration, or
    the snapshot, if it or its dictionaries were learned from one of them; otherwise the snapshot
    is written again without them. Call `upkeep.tidy` after committing, to learn afresh what went.
    """
    if not len(sighting_ids):
        return
    ids, erased = np.asarray(sighting_ids, np.int64), (listed(sighting_ids),)
    with transaction(db):
        db.execute(f"DELETE FROM marks WHERE first IN {_ERASED} OR second IN {_ERASED}", erased)
        db.execute(f"DELETE FROM alerts WHERE sighting IN {_ERASED}", erased)
        watching = f"SELECT watch FROM watched_sightings WHERE sighting IN {_ERASED}"
        db.execute(f"DELETE FROM watches WHERE id IN ({watching})", erased)
        # Whoever is learning from these sightings right now sees this, and starts again.
        set_setting(db, "erasures", setting(db, "erasures", 0) + 1)
        calibration, kept = load(db), None
        if calibration is None or np.isin(calibration.sightings, ids).any():
            db.execute("DELETE FROM calibration")
        elif _thinned(folder, path := path_of(folder, calibration.token), ids):
            kept = path
        remove_snapshots(folder, but=kept)
    unload()


def _thinned(folder: Path, path: Path, ids: np.ndarray) -> bool:
    """Take sightings out of a snapshot. False if it has to go altogether."""
    snapshot = read_snapshot(path)
    if snapshot is None or np.isin(snapshot.teachers, ids).any():
        return False
    if not np.isin(snapshot.rows.ids, ids).any():
        return True
    # On a full disk, erasing must still work.
    with suppress(OSError), drafted(folder, snapshot, snapshot.without(ids)) as draft:
        draft.replace(path)
        return True
    return False

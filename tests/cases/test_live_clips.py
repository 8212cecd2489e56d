import threading
import time
from datetime import timedelta

import numpy as np
import pytest

from ssf_reid import Case, InputError
from ssf_reid.cases.live_clips import ClipKeeper
from ssf_reid.records import Frame, FrameInfo
from ssf_reid.storage import database
from tests.footage import Walk, scene
from tests.staging import LEFT_HALF, frames_of, left_is_black

WALKS = [Walk(1, 0, 2, 0.2, 0.2), Walk(2, 0, 2, 0.8, 0.8)]


def filmed(stage, ago_s=30, alerting=()):
    """Two people pass a camera that has a keeper. `alerting` indexes those who raise an alert."""
    keeper, origin_s = ClipKeeper(stage.site.folder, "door"), time.time() - ago_s
    with database.opened(stage.site.folder) as db:
        if alerting:
            db.execute("INSERT INTO watches VALUES (NULL, 'lost', 0, 9e9, '[]')")
        keeper.store_due(db, origin_s)
        for time_s in np.arange(-5, 8, 0.2):
            keeper.see(Frame(FrameInfo("door", origin_s + time_s, 0), scene(WALKS, time_s)))
        ids = stage.store("door", *(stage.update(walk, origin_s, others=WALKS) for walk in WALKS))
        sql = "REPLACE INTO alerts (watch, sighting, time, score, confidence, raised) "
        for n in alerting:
            db.execute(f"{sql} VALUES (1, ?, ?, 1, 1, 1)", (ids[n], origin_s + 1))
        keeper.store_due(db, time.time())
    return ids


def having_video(stage, ids):
    return [stage.site.footage.has_video(sighting) for sighting in ids]


def test_by_default_only_an_alert_has_a_clip_which_takes_later_masks_and_is_exported(stage):
    ids, footage = filmed(stage, alerting=[0]), stage.site.footage
    assert having_video(stage, ids) == [True, False]
    cut = footage.excerpt(ids[:1])
    early_s = (stage.site.sighting(ids[0]).start - cut.start).total_seconds()
    assert (early_s, cut.notes) == (pytest.approx(2, abs=0.25), [])
    footage.set_regions("door", masks=LEFT_HALF, ignore=[])
    assert all(left_is_black(frame) for _, frame in frames_of(footage.clip(ids[0]), stage.folder))
    stage.site.export(path := stage.folder / "a.zip", Case(ids, blur=False))
    assert b"clips/1.mp4" in path.read_bytes() and b"clips/2.mp4" not in path.read_bytes()


def test_stopping_a_camera_stores_the_clip_that_it_had_begun(stage):
    stage.site.footage.set_live_clips("all")
    keeper, origin_s = ClipKeeper(stage.site.folder, "door"), time.time()
    ids = [stage.live(1, origin_s + 60, open=True)[0]]  # Its clip's end is still far off.
    with database.opened(stage.site.folder) as db:
        keeper.store_due(db, origin_s)
        for time_s in np.arange(0, 2, 0.2):
            keeper.see(Frame(FrameInfo("door", origin_s + 60 + time_s, 0), scene(WALKS, time_s)))
        keeper.store_due(db, origin_s)
    assert having_video(stage, ids) == [False]
    keeper.start(stop := threading.Event())
    stop.set()
    assert keeper.ended.wait(60) and having_video(stage, ids) == [True]


def test_an_erased_person_leaves_others_clips_and_is_black_in_a_held_one(stage):
    stage.site.footage.set_live_clips("all")
    earlier, (held, gone) = filmed(stage, ago_s=50), filmed(stage, ago_s=20)
    stage.site.holds.add([held], "case 7")
    until = stage.site.sighting(earlier[0]).start - timedelta(seconds=1)
    assert stage.site.erase(until=until, dry_run=True).clips == earlier
    assert stage.site.erase([earlier[1], gone]).clips == [earlier[0]]
    with pytest.raises(InputError, match="keeps no video"):
        stage.site.footage.clip(earlier[0])
    frame = frames_of(stage.site.footage.clip(held), stage.folder)[14][1]
    own, other = (frame[y0:y1, x0:x1].mean() for x0, y0, x1, y1 in (w.box(1) for w in WALKS))
    assert own > 50 > 3 > other


def test_past_the_cap_clips_without_an_alert_go_first_and_held_ones_never(stage):
    footage = stage.site.footage
    footage.set_live_clips("all")
    ids = [*filmed(stage, ago_s=50, alerting=[0]), *filmed(stage, ago_s=20)]
    stage.site.holds.add(ids[1:2], "case 7")
    footage.set_live_clips(cap_mb=0.6 * footage.live_clips().size_bytes / 1e6)
    assert having_video(stage, ids) == [True, True, False, False]
    footage.set_live_clips(cap_mb=0)
    assert having_video(stage, ids) == [False, True, False, False]

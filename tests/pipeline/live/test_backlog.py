import threading
from typing import NamedTuple

from ssf_reid.pipeline.live.backlog import MOST_MERGED_UPDATES, MOST_UPDATES, Backlog
from ssf_reid.records import Batch


class Update(NamedTuple):
    key: str
    revision: int = 0


def entry(camera, *updates, **rest):
    return camera, Batch(camera, "", updates, **rest)


def test_only_the_latest_revision_waits_and_nothing_passes_a_cameras_end():
    backlog = Backlog(lambda: True)
    backlog.fill(
        [
            entry("door", Update("a", 1), bookmark="here", finished=(1,)),
            entry("hall", Update("b", 1)),
            entry("door", Update("c", 1), Update("a", 2), finished=(2,)),
            ("door", None),
            entry("door", Update("d", 1)),
        ]
    )
    assert list(backlog) == [
        [
            entry("door", Update("a", 2), Update("c", 1), bookmark="here", finished=(1, 2)),
            entry("hall", Update("b", 1)),
            ("door", None),
            entry("door", Update("d", 1)),
        ]
    ]


def test_a_full_backlog_takes_more_only_as_it_is_emptied_and_loses_nothing():
    updates, full = [Update(str(n)) for n in range(MOST_UPDATES + 100)], threading.Event()
    backlog, unread = Backlog(full.set), iter(updates)
    entries = (entry("door", update) for update in unread)
    threading.Thread(target=backlog.fill, args=(entries,), daemon=True).start()
    assert full.wait(60) and unread.__length_hint__() == 99
    taken = []
    for entries in backlog:
        together = [update for _, batch in entries for update in batch.updates]
        assert len(together) <= MOST_MERGED_UPDATES
        if len(taken := [*taken, *together]) >= len(updates):
            break
    assert taken == updates

"""What a lane has made and the gallery has yet to store.

A sighting is revised about eight times. Only its latest revision has to wait, so a gallery that
falls behind gets less to do, and one that is absent can be waited for much longer.
"""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import accumulate

from ssf_reid.records import Batch

POLL_S = 0.1
MOST_UPDATES = 3000
"""Of about 45 KB each. Past this, frames are dropped instead."""
MOST_MERGED_UPDATES = 32
"""So that one transaction stays short."""
GATHER_S = 0.2
"""The least time between two deliveries. Most of the gallery's work is done once for each,
however many cameras it holds."""
Entry = tuple[str, Batch | None]
"""A camera with a batch, or with None after its last."""


class Backlog:
    """A queue from one thread to another. Both give up once `stopped` says so."""

    def __init__(self, stopped: Callable[[], bool]) -> None:
        self._stopped, self._changed = stopped, threading.Condition()
        self._entries: list[Entry] = []

    def fill(self, entries: Iterable[Entry]) -> None:
        """Add each entry when there is room for it."""
        for camera, batch in entries:
            with self._changed:
                if not self._wait_for(lambda: self._updates() < MOST_UPDATES):
                    return
                self._add(camera, batch)
                self._changed.notify_all()

    def __iter__(self) -> Iterator[list[Entry]]:
        """The oldest entries, as many at a time as one transaction should store."""
        while True:
            with self._changed:
                if not self._wait_for(lambda: bool(self._entries)):
                    return
                totals = accumulate(map(_size, self._entries))
                count = max(1, sum(total <= MOST_MERGED_UPDATES for total in totals))
                taken, self._entries = self._entries[:count], self._entries[count:]
                due_s = time.monotonic() + (0 if self._entries else GATHER_S)
                self._changed.notify_all()
            yield taken
            time.sleep(max(0, due_s - time.monotonic()))

    def _wait_for(self, condition: Callable[[], bool]) -> bool:
        while not self._changed.wait_for(condition, POLL_S):
            if self._stopped():
                return False
        return True

    def _updates(self) -> int:
        return sum(map(_size, self._entries))

    def _add(self, camera: str, batch: Batch | None) -> None:
        own = [n for n, entry in enumerate(self._entries) if entry[0] == camera]
        if batch and own and (earlier := self._entries[own[-1]][1]):
            both = _merged(earlier, batch)
            if len(both.updates) <= MOST_MERGED_UPDATES:
                self._entries[own[-1]] = camera, both
                return
        self._entries.append((camera, batch))


def _size(entry: Entry) -> int:
    return len(entry[1].updates) if entry[1] else 0


def _merged(earlier: Batch, later: Batch) -> Batch:
    latest = {update.key: update for update in earlier.updates + later.updates}
    return replace(
        later,
        updates=tuple(latest.values()),
        bookmark=later.bookmark or earlier.bookmark,
        finished=earlier.finished + later.finished,
    )

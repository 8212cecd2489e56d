import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from ssf_reid.config.sinks import SinkSettings
from ssf_reid.integrations.events import sender
from ssf_reid.storage import database, outbox


@pytest.fixture
def sink(monkeypatch):
    """Runs a site's sink on a thread. Leaving the block lets it finish what it can."""
    monkeypatch.setattr(sender, "FIRST_RETRY_S", 0.001)
    monkeypatch.setattr(sender, "POLL_S", 0.01)

    @contextmanager
    def sink(site, name="out", keys=None, **settings):
        def serve():
            with database.opened(site.folder) as own:
                sender.Sender(own, site.folder, name, SinkSettings(**settings), stop).run(keys)

        stop = threading.Event()
        with database.opened(site.folder) as db:
            outbox.enrol(db, [name])
        with ThreadPoolExecutor(1) as pool:
            serving = pool.submit(serve)
            try:
                yield
            finally:
                stop.set()
            serving.result()

    return sink

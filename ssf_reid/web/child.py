"""The console's process."""

import json
import logging
import os
import socket
import sys
import threading
import time
from contextlib import suppress

from ssf_reid.errors import ReidError
from ssf_reid.threads import default_to_one_thread

NICENESS = 10
RETENTION_EVERY_S = 60.0
GRACE_S = 2


def main() -> None:
    os.nice(NICENESS)
    default_to_one_thread()
    import uvicorn

    from ssf_reid import Site
    from ssf_reid.web.address import Address
    from ssf_reid.web.app import console_app

    folder, listener, fields = json.loads(sys.argv[1])
    site, address = Site(folder), Address(**fields)
    app = console_app(site, address)
    server = uvicorn.Server(
        uvicorn.Config(
            app,
            ssl_certfile=address.cert,
            ssl_keyfile=address.key,
            proxy_headers=bool(address.proxy),
            log_level="warning",
            server_header=False,
            ws="none",
            timeout_graceful_shutdown=GRACE_S,
        )
    )

    def await_end() -> None:
        sys.stdin.read()
        server.should_exit = True
        time.sleep(GRACE_S)
        os._exit(0)

    def keep_retention() -> None:
        """Sightings must expire even while no camera is running."""
        while True:
            time.sleep(RETENTION_EVERY_S)  # First, as `run` may be about to lengthen the period.
            app.state.tasks.forget_old()
            try:
                site.retention.keep()
            except (ReidError, OSError) as error:
                logging.getLogger(__name__).warning("retention has to wait: %s", error)

    def catch_up() -> None:
        """A search says why, if this fails."""
        with suppress(ReidError, OSError):
            site.catch_up()

    for work in (await_end, keep_retention, catch_up):
        threading.Thread(target=work, daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.run([socket.socket(fileno=listener)])
    os._exit(0)


if __name__ == "__main__":
    main()

"""`serve`."""

import signal
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

from typer import Option

from ssf_reid.cli.options import DEFAULT_SITE, SiteFolder
from ssf_reid.web import DEFAULT_PORT, Address, serving

if TYPE_CHECKING:
    from ssf_reid import Site

Port = Annotated[int, Option(metavar="N", help="The console's port; 0 takes any free one.")]


def serve_until_interrupted(site: "Site", port: int, address: Address | None = None) -> None:
    for interrupt in (signal.SIGINT, signal.SIGTERM):
        signal.signal(interrupt, signal.default_int_handler)
    with suppress(KeyboardInterrupt), serving(site, port, address) as console:
        console.wait()


def serve(
    port: Port = DEFAULT_PORT,
    host: Annotated[
        str, Option(metavar="ADDRESS", help="Other than loopback, this needs TLS or --proxy.")
    ] = "127.0.0.1",
    cert: Annotated[str | None, Option(metavar="FILE", help="A TLS certificate, as PEM.")] = None,
    key: Annotated[str | None, Option(metavar="FILE", help="Its private key.")] = None,
    proxy: Annotated[
        str | None, Option(metavar="URL", help="The https:// address of your reverse proxy.")
    ] = None,
    name: Annotated[
        list[str] | None, Option(metavar="HOST", help="A name that browsers use. Repeatable.")
    ] = None,
    site: SiteFolder = DEFAULT_SITE,
) -> None:
    """Serve the console and the HTTP API until interrupted."""
    from ssf_reid import Site

    address, opened = Address(host, cert, key, proxy, tuple(name or ())), Site(site)
    opened.cameras()  # A mistyped folder is an error, and not a new site.
    serve_until_interrupted(opened, port, address)

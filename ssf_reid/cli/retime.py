"""`retime`."""

from typing import Annotated

import typer

from ssf_reid.cli.options import DEFAULT_SITE, SiteFolder


def retime(
    camera: Annotated[str, typer.Argument(metavar="CAMERA")],
    start: Annotated[
        str | None, typer.Option(metavar="TIME", help="When its first recording truly began.")
    ] = None,
    file: Annotated[
        str | None, typer.Option(metavar="NAME", help="With --start: move this recording alone.")
    ] = None,
    offset: Annotated[
        str | None,
        typer.Option(metavar="SPAN", help="What to add to its clock from now on: 90s, -1h."),
    ] = None,
    site: SiteFolder = DEFAULT_SITE,
) -> None:
    """Correct the times of a camera's recordings, without indexing them again."""
    from ssf_reid import Site

    moved = Site(site).retime(camera, start=start, file=file, offset=offset)
    Site(site).audit.record("setting", retimed=camera, start=start, file=file, offset=offset)
    print(f"Moved {moved} recording{'s' * (moved != 1)} of {camera}.")

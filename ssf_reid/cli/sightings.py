"""`sightings`."""

import sys
from typing import Annotated

import typer

from ssf_reid.cli import output
from ssf_reid.cli.options import DEFAULT_SITE, AsJson, Cameras, Since, SiteFolder, Until
from ssf_reid.errors import UsageError


def sightings(
    camera: Cameras = None,
    since: Since = None,
    until: Until = None,
    mot: Annotated[
        bool, typer.Option("--mot", help="Print one camera's boxes as MOTChallenge text.")
    ] = False,
    site: SiteFolder = DEFAULT_SITE,
    as_json: AsJson = False,
) -> None:
    """List sightings, earliest first."""
    from ssf_reid import Site

    if mot:
        if as_json or since or until or len(camera or ()) > 1:
            raise UsageError(
                "--mot goes with one --camera, and not with --json, --since or --until"
            )
        sys.stdout.writelines(f"{line}\n" for line in Site(site).mot(camera[0] if camera else None))
        return
    found = Site(site).sightings(camera=camera, since=since, until=until)
    if as_json:
        output.print_json({"sightings": [sighting.as_json() for sighting in found]})
    elif found:
        output.print_table(output.SIGHTING_COLUMNS, map(output.sighting_cells, found))
        output.note_guesses(found)
    else:
        print("No sightings.")

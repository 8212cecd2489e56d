"""`demo`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from ssf_reid.cli import output
from ssf_reid.cli.options import AsJson
from ssf_reid.cli.serve import Port, serve_until_interrupted
from ssf_reid.errors import UsageError
from ssf_reid.web import DEFAULT_PORT


def demo(
    folder: Annotated[
        Path, typer.Option(metavar="DIR", help="Where the clips, site and picture go.")
    ] = Path("demo"),
    web: Annotated[bool, typer.Option("--web", help="Then open the console on it.")] = False,
    port: Port = DEFAULT_PORT,
    as_json: AsJson = False,
) -> None:
    """Film three rendered cameras, index them, and find one walker in each."""
    from ssf_reid import Site
    from ssf_reid.demo.scene import load_scene
    from ssf_reid.demo.tour import take_tour

    if web and as_json:
        raise UsageError("--web prints a link, so it does not go with --json")
    with output.progress_bars() as progress:
        tour = take_tour(load_scene(), folder.expanduser(), progress)
    if as_json:
        paths = {key: str(getattr(tour, key)) for key in ("site", "probe", "picture")}
        matches = [m.as_json() | {"walker": tour.walkers[m.sighting]} for m in tour.matches]
        output.print_json(
            paths | {"wanted": tour.wanted, "matches": matches, "missed": tour.missed}
        )
    else:
        print(f"Searching for the walker in {tour.probe} ({tour.wanted}):\n")
        rows = (
            [f"{m.score:.3f}", *output.sighting_cells(m), tour.walkers[m.sighting] or "nobody"]
            for m in tour.matches
        )
        output.print_table(("score", *output.SIGHTING_COLUMNS, "truly"), rows)
        stops = (f"{c} at {m.start:%H:%M:%S}" for c, m in tour.best.items() if c not in tour.missed)
        print(f"\nFound: {', '.join(stops) or 'nowhere'}. See {tour.picture}.")
        again = shlex.join(["ssf-reid", "search", str(tour.probe), "--site", str(tour.site)])
        print(f"Search it yourself: {again}")
    if web:
        serve_until_interrupted(Site(tour.site), port)
    if tour.missed:
        output.complain(f"the first match is not the walker in {', '.join(tour.missed)}")
        raise typer.Exit(1)

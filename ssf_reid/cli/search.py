"""`search` and `detect`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from ssf_reid.cli import output
from ssf_reid.cli.options import DEFAULT_SITE, AsJson, Cameras, Since, SiteFolder, Until
from ssf_reid.errors import InputError, UsageError

if TYPE_CHECKING:
    import numpy as np

    from ssf_reid import Site
    from ssf_reid.search.probes import Box


def search(
    images: Annotated[
        list[Path] | None, Argument(metavar="IMAGE...", help="Pictures of one person.")
    ] = None,
    crop: Annotated[
        bool, Option("--crop", help="The pictures are already cut to the person.")
    ] = False,
    person: Annotated[
        int | None, Option(metavar="N", help="Which of several people, from the left.")
    ] = None,
    box: Annotated[
        str | None, Option(metavar="X0,Y0,X1,Y1", help="Where the person is in the picture.")
    ] = None,
    sighting: Annotated[
        list[int] | None, Option(metavar="ID", help="A stored sighting of the person. Repeatable.")
    ] = None,
    camera: Cameras = None,
    since: Since = None,
    until: Until = None,
    top: Annotated[int, Option(metavar="N", help="How many matches.")] = 10,
    sheet: Annotated[
        Path | None, Option(metavar="FILE", help="Write a picture of the probe and its matches.")
    ] = None,
    site: SiteFolder = DEFAULT_SITE,
    as_json: AsJson = False,
) -> None:
    """Find a person's sightings, best match first."""
    from ssf_reid import Site
    from ssf_reid.pictures import write_picture

    opened, ids = Site(site), sighting or []
    if sheet and sheet.resolve() in [image.resolve() for image in images or ()]:
        raise UsageError(f"the sheet would replace the probe {sheet}; give it another name")
    crops = [_probe(opened, image, crop, person, _box(box), as_json) for image in images or ()]
    matches = opened.search(
        crops, crop=True, sightings=ids, camera=camera, since=since, until=until, top=top
    )
    if sheet:
        write_picture(sheet, opened.sheet([*crops, *(opened.crops(n)[0] for n in ids)], matches))
    if as_json:
        output.print_json({"matches": [match.as_json() for match in matches]})
    elif matches:
        rows = ([f"{match.score:.3f}", *output.sighting_cells(match)] for match in matches)
        output.print_table(("score", *output.SIGHTING_COLUMNS), rows)
        output.note_guesses(matches)
    else:
        print("No sightings to match.")


def _box(text: str | None) -> "Box | None":
    if text is None:
        return None
    try:
        x0, y0, x1, y1 = map(float, text.replace(",", " ").split())
    except ValueError:
        raise UsageError(f"--box {text} is not four numbers, such as 120,40,180,210") from None
    return x0, y0, x1, y1


def _probe(
    site: "Site", image: Path, crop: bool, person: int | None, box: "Box | None", as_json: bool
) -> "np.ndarray":
    """At a terminal, asks which person is meant."""
    from ssf_reid.search.probes import SeveralPeople

    try:
        return site.probe(image, crop=crop, person=person, box=box)
    except SeveralPeople as several:
        if as_json or not (sys.stdin.isatty() and sys.stdout.isatty()):
            raise
        print(f"{image} shows {len(several.boxes)} people, from the left:")
        rows = ([n, *map(round, sides)] for n, sides in enumerate(several.boxes, 1))
        output.print_table(("person", "x0", "y0", "x1", "y1"), rows)
        return site.probe(image, person=typer.prompt("Which person", type=int))


def detect(
    images: Annotated[list[str], Argument(metavar="IMAGE...")],
    min_score: Annotated[float, Option(metavar="S", help="From 0 to 1.")] = 0.4,
    site: Annotated[Path, Option(hidden=True)] = DEFAULT_SITE,
    as_json: AsJson = False,
) -> None:
    """Find the people in still pictures."""
    import ssf_reid

    found, failures = [], []
    for image in images:
        try:
            found.append((image, ssf_reid.detect(image, min_score)))
        except UsageError:
            raise
        except InputError as error:
            failures.append(str(error))
    if as_json:
        listed = [{"path": path, "people": list(map(vars, people))} for path, people in found]
        output.print_json({"images": listed})
    elif found:
        rows: list[list[object]] = []
        for path, people in found:
            numbered = enumerate(people, 1)
            rows += [[path, n, f"{p.score:.2f}", *map(round, p.box)] for n, p in numbered]
            rows += [] if people else [[path, "nobody", *[""] * 5]]
        output.print_table(("image", "person", "score", "x0", "y0", "x1", "y1"), rows)
    if failures:
        output.complain("\n".join(failures))
        raise typer.Exit(1)

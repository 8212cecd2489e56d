"""`sightings`, `people`, `companions` and `split`."""

import functools
import itertools
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ssf_reid.cli import output
from ssf_reid.cli.options import DEFAULT_SITE, AsJson, Cameras, Reason, Since, SiteFolder, Until
from ssf_reid.errors import UsageError
from ssf_reid.texts import counted

if TYPE_CHECKING:
    from ssf_reid import Sighting
    from ssf_reid.identity.people import SitePerson
    from ssf_reid.search.places import PlacedSighting
    from ssf_reid.site.questions import QuestionMethods

Sheet = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Write a picture of them, with their numbers.")
]


def sightings(
    camera: Cameras = None,
    since: Since = None,
    until: Until = None,
    area: Annotated[
        str | None,
        typer.Option(
            metavar='"X,Y X,Y X,Y"', help="Only those who stood in this area, from 0 to 1."
        ),
    ] = None,
    line: Annotated[
        str | None,
        typer.Option(metavar='"X,Y X,Y"', help="Only those whose feet crossed this line."),
    ] = None,
    sheet: Sheet = None,
    mot: Annotated[
        bool, typer.Option("--mot", help="Print one camera's boxes as MOTChallenge text.")
    ] = False,
    site: SiteFolder = DEFAULT_SITE,
    as_json: AsJson = False,
) -> None:
    """List sightings, earliest first."""
    from ssf_reid.site.questions import QuestionMethods

    opened, by_place = QuestionMethods(site), area is not None or line is not None
    if mot:
        if as_json or since or until or by_place or sheet or len(camera or ()) > 1:
            raise UsageError(
                "--mot goes with one --camera, and not with --json, --since, --until, --area, "
                "--line or --sheet"
            )
        sys.stdout.writelines(f"{row}\n" for row in opened.mot(camera[0] if camera else None))
        return
    if by_place:
        if len(names := camera or opened.cameras()) != 1:
            raise UsageError("--area and --line go with one --camera, in whose picture they lie")
        placed = opened.sightings_at(names[0], area=area, line=line, since=since, until=until)
        found: Iterator[Sighting] = iter(placed)
    else:
        found = opened.each_sighting(camera=camera, since=since, until=until)
    first = list(itertools.islice(found, 1))  # Any complaint comes before anything is printed.
    if sheet:
        from ssf_reid.search.sheet import MOST_CARDS

        first += itertools.islice(found, MOST_CARDS)
        _write_sheet(opened, sheet, first)
    if as_json:
        output.print_json_list("sightings", itertools.chain(first, found))
    elif first and by_place:
        _print_placed(placed)
    elif first:
        _print_sightings(itertools.chain(first, found))
    else:
        print("No sightings.")


def _print_sightings(found: Iterable["Sighting"]) -> None:
    kinds: dict[str, Sighting] = {}

    def cells(sighting: "Sighting") -> list[object]:
        kinds[sighting.time_source] = sighting
        return output.sighting_cells(sighting)

    output.print_table(output.SIGHTING_COLUMNS, map(cells, found))
    output.note_guesses(kinds.values())


def _print_placed(found: Sequence["PlacedSighting"]) -> None:
    """A heading with the totals, then a table with the time in the area and each crossing."""
    heading = counted(len({one.person for one in found}), "person", "people")
    columns = [*output.SIGHTING_COLUMNS]
    rows = [output.sighting_cells(one) for one in found]
    if found[0].dwell_s is not None:
        columns.append("seconds in area")
        rows = [[*row, f"{one.dwell_s:.1f}"] for row, one in zip(rows, found, strict=True)]
    if found[0].crossings:
        sides = [to for one in found for _, to in one.crossings or ()]
        heading += (
            f"; crossings: {sides.count('left')} to the left, {sides.count('right')} to the right"
        )
        columns.append("crossings")
        for row, one in zip(rows, found, strict=True):
            row.append(", ".join(f"{time:%H:%M:%S} {to}" for time, to in one.crossings or ()))
    print(heading)
    output.print_table(columns, rows)
    output.note_guesses(found)


def _write_sheet(site: "QuestionMethods", path: Path, found: Sequence["Sighting"]) -> None:
    from ssf_reid.pictures import write_picture

    write_picture(path, site.sightings_sheet(found))


def companions(
    sighting: Annotated[int, typer.Argument(metavar="ID", help="A sighting of the person.")],
    sheet: Sheet = None,
    reason: Reason = None,
    site: SiteFolder = DEFAULT_SITE,
    as_json: AsJson = False,
) -> None:
    """List the people who moved beside someone, those in most cameras first."""
    from ssf_reid.site.questions import QuestionMethods

    opened = QuestionMethods(site)
    found = opened.companions(sighting, reason=reason)
    if sheet:
        _write_sheet(opened, sheet, [opened.sighting(one.sightings[0]) for one in found])
    if as_json:
        return output.print_json({"companions": found})
    if not found:
        return print("Nobody was seen moving beside them.")
    rows = (
        [one.person, one.together_s, ", ".join(one.cameras), output.numbers(one.sightings)]
        for one in found
    )
    output.print_table(("person", "seconds together", "cameras", "sightings"), rows)


def people(
    camera: Cameras = None,
    since: Since = None,
    until: Until = None,
    site: SiteFolder = DEFAULT_SITE,
    as_json: AsJson = False,
) -> None:
    """List and count people: the sightings that the site believes to be one person each."""
    from ssf_reid.site.sightings import SightingMethods

    listed = functools.partial(
        SightingMethods(site).people, camera=camera, since=since, until=until
    )
    if as_json:
        return output.print_json(listed())
    if not (first := listed(limit=output.LINES_AT_ONCE)):
        return print("No people.")
    noun = "person" if first.total == 1 else "people"
    print(f"{first.total} {noun} (likely {first.fewest} to {first.most})")

    def everyone() -> Iterator["SitePerson"]:
        """The first of a long list are printed before the rest are read."""
        yield from first
        if first.total > len(first):
            printed = {one.person for one in first}
            yield from (one for one in listed() if one.person not in printed)

    rows = (
        [
            one.person,
            one.start.isoformat(" ", "seconds")[:19],
            f"{one.end:%H:%M:%S}" if one.end.date() == one.start.date() else f"{one.end:%F %T}",
            ", ".join(one.cameras),
            output.numbers(one.sightings),
        ]
        for one in everyone()
    )
    output.print_table(("person", "from", "until", "cameras", "sightings"), rows)


def split(
    sighting: Annotated[int, typer.Argument(metavar="ID", help="A sighting of two people.")],
    at: Annotated[
        str,
        typer.Option(metavar="TIME", help="Seconds from its start, or a time such as 09:30:12."),
    ],
    reason: Reason = None,
    site: SiteFolder = DEFAULT_SITE,
    as_json: AsJson = False,
) -> None:
    """Cut a sighting in two where it passes from one person to another."""
    from ssf_reid.site.sightings import SightingMethods

    parts = SightingMethods(site).split(sighting, at, reason=reason)
    if as_json:
        output.print_json({"sightings": parts})
    else:
        _print_sightings(parts)

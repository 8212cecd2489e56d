"""`cases`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from ssf_reid.cli import output, probe_options
from ssf_reid.cli.matches import note_description, print_fits, print_journey, print_matches
from ssf_reid.cli.options import (
    DEFAULT_SITE,
    AsJson,
    Cameras,
    Reason,
    Since,
    SiteFolder,
    Until,
    hand_down,
)
from ssf_reid.cli.output import numbers
from ssf_reid.errors import UsageError

if TYPE_CHECKING:
    from ssf_reid.cases.casebook import SavedCase
    from ssf_reid.site.cases import CaseMethods

Number = Annotated[int, Argument(metavar="CASE", help="As `ssf-reid cases` lists it.")]
Title = Annotated[str | None, Option(metavar="TEXT")]
Wearing = Annotated[str | None, Option(metavar="TEXT", help="Such as 'red top, backpack'.")]
Expires = Annotated[str | None, Option(metavar="TIME", help="A span such as 90d, or a date.")]
cases = typer.Typer(invoke_without_command=True)


@cases.callback()
def _cases(
    context: typer.Context, site: SiteFolder = DEFAULT_SITE, as_json: AsJson = False
) -> None:
    """List and work on cases: a probe, marks and notes that are kept in the site."""
    if context.invoked_subcommand:
        return hand_down(context)
    output.print_list(
        "cases",
        _opened(site).cases.all(),
        as_json,
        ("case", "opened by", "until", "confirmed", "title", "reason"),
        lambda c: (c.case, c.user, _until(c), len(c.confirmed), c.title, c.reason),
    )


def _until(case: "SavedCase") -> str:
    return f"{case.expires:%Y-%m-%d}{', or while held' * case.held}"


def _print_case(case: "SavedCase", as_json: bool) -> None:
    if as_json:
        return output.print_json(case)
    print(f"Case {case.case}{case.title and ': '}{case.title}")
    facts = {
        "reason": case.reason,
        "opened": f"by {case.user} on {case.opened:%Y-%m-%d}; kept until {_until(case)}",
        "wearing": case.wearing,
        "photos": numbers(case.photos),
        "confirmed": numbers(case.confirmed),
        "rejected": numbers(case.rejected),
        "overruled": case.overruled
        and f"{numbers(case.overruled)}: confirmed here, but marked elsewhere as someone else",
        "at risk": case.first_loss
        and f"retention removes its live sightings from {case.first_loss:%Y-%m-%d %H:%M} on; "
        f"`ssf-reid holds {' '.join(f'--sighting {n}' for n in case.confirmed)}` keeps them",
    }
    for name, text in facts.items():
        if text:
            print(f"{name:10} {text}")
    for note in case.notes:
        print(f"\nNote {note.note}, by {note.user} at {note.time:%Y-%m-%d %H:%M}\n{note.text}")


@cases.command("open")
def open_case(
    reason: Annotated[str, Option(metavar="TEXT", help="Why. Its searches are logged with it.")],
    images: probe_options.Images = None,
    crop: probe_options.Crop = False,
    person: probe_options.Person = None,
    box: probe_options.BoxText = None,
    sighting: probe_options.Sightings = None,
    wearing: Wearing = None,
    title: Title = None,
    expires: Expires = "90d",
    site: SiteFolder = DEFAULT_SITE,
    as_json: AsJson = False,
) -> None:
    """Start a case from photos, which are stored with it, from sightings or from a description."""
    opened = _opened(site)
    crops = probe_options.crops_of(opened, images, crop, person, box, as_json)
    made = opened.cases.open(
        reason,
        title=title or "",
        sightings=sighting or (),
        photos=crops,
        wearing=wearing or "",
        expires=expires or "",
    )
    _print_case(made, as_json)


@cases.command()
def show(case: Number, site: SiteFolder = DEFAULT_SITE, as_json: AsJson = False) -> None:
    """Print a case's marks and notes."""
    _print_case(_opened(site).cases.get(case), as_json)


@cases.command()
def search(
    case: Number,
    camera: Cameras = None,
    since: Since = None,
    until: Until = None,
    top: probe_options.Top = 10,
    journey: probe_options.Journey = False,
    sheet: probe_options.Sheet = None,
    site: SiteFolder = DEFAULT_SITE,
    as_json: AsJson = False,
) -> None:
    """Search with a case's probe and marks."""
    from ssf_reid.pictures import read_picture, write_picture

    opened = _opened(site)
    saved = opened.cases.get(case)
    if journey and not (saved.photos or saved.confirmed):
        raise UsageError(f"case {case} has no journey until it has a photo or a confirmed sighting")
    matches, visits = opened.search_case(case, camera=camera, since=since, until=until, top=top)
    if sheet and journey:
        write_picture(sheet, opened.timeline(visits))
    elif sheet:
        photos = map(read_picture, opened.cases.photos(case).values())
        probes = [*photos, *(opened.crops(n)[0] for n in saved.probes or saved.confirmed[:1])]
        write_picture(sheet, opened.sheet(probes, matches))
    if saved.wearing:
        note_description(opened.description(saved.wearing), matches)
    if as_json:
        output.print_json({"matches": matches, "journey": visits})
    elif journey and visits:
        print_journey(visits)
    elif saved.photos or saved.confirmed:
        print_matches(matches)
    else:
        print_fits(matches)


@cases.command()
def mark(
    case: Number,
    same: probe_options.Same = None,
    different: probe_options.Different = None,
    site: SiteFolder = DEFAULT_SITE,
    as_json: AsJson = False,
) -> None:
    """Confirm or reject matches."""
    book = _opened(site).cases
    _print_case(book.mark(case, same=same or (), different=different or ()), as_json)


@cases.command()
def unmark(
    case: Number,
    sightings: Annotated[list[int], Argument(metavar="SIGHTING")],
    site: SiteFolder = DEFAULT_SITE,
    as_json: AsJson = False,
) -> None:
    """Take marks back, or take sightings out of the probe."""
    _print_case(_opened(site).cases.unmark(case, sightings), as_json)


@cases.command()
def add(
    case: Number,
    images: probe_options.Images = None,
    crop: probe_options.Crop = False,
    person: probe_options.Person = None,
    box: probe_options.BoxText = None,
    note: Annotated[str | None, Option(metavar="TEXT", help="A note.")] = None,
    site: SiteFolder = DEFAULT_SITE,
    as_json: AsJson = False,
) -> None:
    """Add photos to a case's probe, or a note."""
    if not images and note is None:
        raise UsageError("give a photo, or --note TEXT")
    opened = _opened(site)
    if crops := probe_options.crops_of(opened, images, crop, person, box, as_json):
        opened.cases.add_photos(case, crops)
    if note is not None:
        opened.cases.add_note(case, note)
    _print_case(opened.cases.get(case), as_json)


@cases.command()
def remove(
    case: Number,
    photo: Annotated[int | None, Option(metavar="ID")] = None,
    note: Annotated[int | None, Option(metavar="ID")] = None,
    site: SiteFolder = DEFAULT_SITE,
    as_json: AsJson = False,
) -> None:
    """Remove a photo or a note from a case."""
    if photo is None and note is None:
        raise UsageError("give --photo or --note; `ssf-reid cases delete` removes a whole case")
    book = _opened(site).cases
    if photo is not None:
        book.remove_photo(case, photo)
    if note is not None:
        book.remove_note(case, note)
    _print_case(book.get(case), as_json)


@cases.command()
def change(
    case: Number,
    title: Title = None,
    reason: Reason = None,
    wearing: Wearing = None,
    expires: Expires = None,
    site: SiteFolder = DEFAULT_SITE,
    as_json: AsJson = False,
) -> None:
    """Give a case another title, reason, description or expiry."""
    book = _opened(site).cases
    _print_case(
        book.change(case, title=title, reason=reason, wearing=wearing, expires=expires), as_json
    )


@cases.command()
def delete(
    case: Number,
    reason: Reason = None,
    site: SiteFolder = DEFAULT_SITE,
    as_json: AsJson = False,
) -> None:
    """Delete a case with its photos and notes. Its sightings and their marks stay."""
    _opened(site).cases.delete(case, reason)
    if as_json:
        output.print_json({"deleted": case})
    else:
        print(f"Case {case} is deleted. Its marks stay; `feedback --undo` takes one back.")


def _opened(site: Path) -> "CaseMethods":
    from ssf_reid.site.cases import CaseMethods

    return CaseMethods(site)

"""`erase`, `holds`, `retention` and `audit`."""

import json
import sys
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from ssf_reid.cli import output
from ssf_reid.cli.options import (
    DEFAULT_SITE,
    AsJson,
    Cameras,
    Reason,
    SameAs,
    Sightings,
    Since,
    SiteFolder,
    Until,
    Yes,
)
from ssf_reid.cli.output import ask, numbers
from ssf_reid.errors import UsageError
from ssf_reid.texts import counted

if TYPE_CHECKING:
    from ssf_reid import Site
    from ssf_reid.privacy.erasure import Erasure
    from ssf_reid.privacy.retention import Shortening
    from ssf_reid.site.search import SearchMethods

MOST_BACKUPS = 5


def erase(
    sighting: Sightings = None,
    same_as: SameAs = None,
    camera: Cameras = None,
    since: Since = None,
    until: Until = None,
    masked: Annotated[
        bool, Option("--masked", help="The sightings that lie wholly under a mask.")
    ] = False,
    reason: Reason = None,
    yes: Yes = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Only show what would go.")] = False,
    scrub: Annotated[
        bool, Option("--scrub", help="Only clear a large site's files of leftover bytes.")
    ] = False,
    site: SiteFolder = DEFAULT_SITE,
    as_json: AsJson = False,
) -> None:
    """Erase sightings, a person's confirmed matches, a camera or a period, for good."""
    from ssf_reid import Site

    opened = Site(site)
    if scrub:
        if sighting or same_as or camera or since or until or masked or dry_run:
            raise UsageError("--scrub goes by itself, after erasing")
        opened.scrub()
        output.say("The site's files hold nothing of what was erased.")
        return
    ids = _chosen(opened, sighting, same_as)
    if masked:
        if ids or since or until:
            raise UsageError("--masked goes by itself, or with --camera")
        if not (ids := _under_masks(opened, camera or opened.cameras())):
            output.say("No sighting lies wholly under a mask.")
            return output.print_json({"sightings": []}) if as_json else None
        camera = None

    attempt = partial(opened.erase, ids, camera=camera, since=since, until=until, reason=reason)
    reviewed = None
    if dry_run or not yes:
        erasure = attempt(dry_run=True)
        reviewed = erasure.sightings
        if not (dry_run and as_json):
            output.say(_summary(erasure, "Would erase"))
    if not dry_run:
        if not yes:
            ask("Erase for good?", "nothing was erased")
        try:
            erasure = attempt(reviewed=reviewed)
        except KeyboardInterrupt:
            output.say("Stopped. `ssf-reid audit --action erase` says what went, if anything.")
            raise
        output.say(_summary(erasure, "Erased"))
        if not erasure.scrubbed:
            output.say("Scraps may remain in the site's files: run `ssf-reid erase --scrub`.")
    if as_json:
        output.print_json(erasure)
    if erasure.held and not dry_run:
        raise typer.Exit(1)


def _chosen(site: "SearchMethods", sightings: list[int] | None, same_as: int | None) -> list[int]:
    return [*(sightings or ()), *(() if same_as is None else site.confirmed(same_as))]


def _under_masks(site: "Site", cameras: list[str]) -> list[int]:
    found = [site.footage.under_masks(camera) for camera in cameras]
    if partly := [sighting for under in found for sighting in under.partly]:
        output.say(f"Only partly under a mask, and not chosen: {numbers(partly)}")
    return [sighting for under in found for sighting in under.wholly]


def _summary(erasure: "Erasure", verb: str) -> str:
    lines = [f"{verb} {counted(len(erasure.sightings), 'sighting')}."]
    if erasure.sightings:
        lines += [
            f"  numbers: {numbers(erasure.sightings)}",
            f"  cameras: {', '.join(f'{name} ({n})' for name, n in erasure.cameras.items())}",
            f"  from {erasure.first:%Y-%m-%d %H:%M:%S} to {erasure.last:%Y-%m-%d %H:%M:%S}",
            "  with their crops, descriptors, marks and alerts",
        ]
    if erasure.stills:
        lines.append(f"  and {counted(erasure.stills, 'still')} of others that may show them")
    if erasure.clips:
        lines.append(f"  and the clips of others that may show them: {numbers(erasure.clips)}")
    if erasure.watches:
        lines.append(f"  and the watches for them: {numbers(erasure.watches)}")
    if erasure.cases:
        lines.append(f"  and the cases about them, with their notes: {numbers(erasure.cases)}")
    if erasure.held:
        lines.append(f"Kept by a hold (see `ssf-reid holds`): {numbers(erasure.held)}")
    if erasure.unreviewed:
        lines.append(f"Left alone, as you were not shown them: {numbers(erasure.unreviewed)}")
    if erasure.same_people:
        lines.append(f"Not chosen, but probably the same people: {numbers(erasure.same_people)}")
    lines.append("Out of reach: source files, your recorder, backups and past exports.")
    lines += [f"  source: {path}" for path in erasure.sources]
    lines += [
        f"  export: by {past.user} on {past.time:%Y-%m-%d %H:%M}, SHA-256 {past.sha256}"
        for past in erasure.exports
    ]
    lines += [f"  backup: {path}" for path in erasure.backups[-MOST_BACKUPS:]]
    if (older := len(erasure.backups) - MOST_BACKUPS) > 0:
        lines.append(f"  and {counted(older, 'older backup')}")
    return "\n".join(lines)


def holds(
    sighting: Sightings = None,
    same_as: SameAs = None,
    reason: Reason = None,
    expires: Annotated[str, Option(metavar="TIME", help="Such as 90d, or a date.")] = "90d",
    release: Annotated[int | None, Option(metavar="HOLD", help="End this hold now.")] = None,
    site: SiteFolder = DEFAULT_SITE,
    as_json: AsJson = False,
) -> None:
    """Keep a case's sightings from retention and erasure, and list the holds in force."""
    from ssf_reid.site.search import SearchMethods

    opened = SearchMethods(site)
    if ids := _chosen(opened, sighting, same_as):
        opened.holds.add(ids, reason or "", expires)
    if release is not None:
        opened.holds.release(release, reason)
    output.print_list(
        "holds",
        opened.holds.active(),
        as_json,
        ("hold", "by", "expires", "sightings", "reason"),
        lambda h: (h.hold, h.user, f"{h.expires:%F %R}", numbers(h.sightings), h.reason),
    )


def retention(
    days: Annotated[float | None, Argument(help="Keep live sightings this long.")] = None,
    trust_clock: Annotated[
        bool, Option("--trust-clock", help="Say that the system clock is right after a jump.")
    ] = False,
    sweep: Annotated[bool, Option("--sweep", help="Remove what is due, now.")] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Only show what DAYS would remove.")] = False,
    yes: Yes = False,
    reason: Reason = None,
    site: SiteFolder = DEFAULT_SITE,
    as_json: AsJson = False,
) -> None:
    """Show or set how long live sightings are kept."""
    from ssf_reid.site.privacy import PrivacyMethods

    keeper = PrivacyMethods(site).retention
    if dry_run and (days is None or trust_clock or sweep):
        raise UsageError("--dry-run goes with a number of days, and nothing else")
    going = 0
    if days is not None:
        if dry_run or days < keeper.days():
            preview = keeper.preview(days)
            if dry_run and as_json:
                return output.print_json(preview)
            if dry_run or preview.sightings:
                output.say(_shortening(preview))
            if dry_run:
                return
            if (going := preview.sightings) and not yes and sys.stdin.isatty():
                ask("Remove them for good?", "nothing was changed")
        keeper.set_days(days, reason)
    if trust_clock:
        keeper.trust_clock(reason)
    removed, policy = keeper.sweep() if sweep or going or trust_clock else 0, keeper.policy()
    if as_json:
        output.print_json(vars(policy) | {"removed": removed})
        return
    print(f"Live sightings are kept for {policy.days:g} days, and recordings' until erased.")
    if policy.doubted_days:
        print(
            f"{policy.doubted_days:g} days of clock jumps are not counted, which keeps "
            f"{counted(policy.doubted_sightings, 'sighting')} past that; see --trust-clock."
        )
    if sweep or removed:
        print(f"Removed {counted(removed, 'sighting')}.")


def _shortening(preview: "Shortening") -> str:
    text = f"Keeping {preview.days:g} days removes {counted(preview.sightings, 'sighting')} at once"
    if preview.sightings:
        text += f", from {preview.first:%Y-%m-%d %H:%M} to {preview.last:%Y-%m-%d %H:%M}"
    return f"{text}; holds keep {preview.held:,} more." if preview.held else f"{text}."


def audit(
    user: Annotated[str | None, Option(metavar="NAME", help="Only what they did.")] = None,
    action: Annotated[str | None, Option(help="Such as search, export or erase.")] = None,
    about: Annotated[
        str | None, Option(metavar="NAME", help="Only changes to this user's account.")
    ] = None,
    reason: Annotated[str | None, Option(metavar="TEXT", help="Any part of the reason.")] = None,
    sighting: Annotated[int | None, Option(metavar="ID", help="Only what names it.")] = None,
    since: Since = None,
    until: Until = None,
    actions: Annotated[bool, Option("--actions", help="List the log's actions.")] = False,
    limit: Annotated[int, Option(metavar="N", help="How many entries.")] = 100,
    site: SiteFolder = DEFAULT_SITE,
    as_json: AsJson = False,
) -> None:
    """Show who did what, when and why, newest first."""
    from ssf_reid.site.base import SiteBase

    log = SiteBase(site).audit
    if actions:
        if user or action or about or reason or sighting or since or until:
            raise UsageError("--actions goes by itself")
        names = log.actions()
        return output.print_json({"actions": names}) if as_json else print(*names, sep="\n")
    entries = log.entries(
        user=user,
        action=action,
        about=about,
        reason=reason,
        sighting=sighting,
        since=since,
        until=until,
        limit=limit,
    )
    output.print_list(
        "entries",
        entries,
        as_json,
        ("time", "user", "via", "action", "reason", "details"),
        lambda e: (f"{e.time:%F %T}", e.user, e.via, e.action, e.reason, json.dumps(e.details)),
    )

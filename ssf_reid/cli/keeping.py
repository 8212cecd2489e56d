"""`holds`, `retention` and `audit`."""

import json
from dataclasses import asdict
from typing import Annotated

from typer import Argument, Option

from ssf_reid.cli import output
from ssf_reid.cli.cases import Reason, SameAs, Sightings, confirmed_with, numbers, print_document
from ssf_reid.cli.options import DEFAULT_SITE, AsJson, Since, SiteFolder
from ssf_reid.texts import counted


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
    from ssf_reid import Site

    opened = Site(site)
    if ids := [*(sighting or ()), *confirmed_with(opened, same_as)]:
        opened.holds.add(ids, reason or "", expires)
    if release is not None:
        opened.holds.release(release, reason)
    active = opened.holds.active()
    if as_json:
        print_document({"holds": list(map(asdict, active))})
    elif active:
        output.print_table(
            ("hold", "by", "expires", "sightings", "reason"),
            (
                (h.hold, h.user, f"{h.expires:%Y-%m-%d %H:%M}", numbers(h.sightings), h.reason)
                for h in active
            ),
        )
    else:
        print("No holds.")


def retention(
    days: Annotated[float | None, Argument(help="Keep live sightings this long.")] = None,
    trust_clock: Annotated[
        bool, Option("--trust-clock", help="Say that the system clock is right after a jump.")
    ] = False,
    sweep: Annotated[bool, Option("--sweep", help="Remove what is due, now.")] = False,
    reason: Reason = None,
    site: SiteFolder = DEFAULT_SITE,
    as_json: AsJson = False,
) -> None:
    """Show or set how long live sightings are kept."""
    from ssf_reid import Site

    keeper = Site(site).retention
    if days is not None:
        keeper.set_days(days, reason)
    if trust_clock:
        keeper.trust_clock(reason)
    removed, policy = keeper.sweep() if sweep else 0, keeper.policy()
    if as_json:
        output.print_json(asdict(policy) | {"removed": removed})
        return
    print(f"Live sightings are kept for {policy.days:g} days, and recordings' until erased.")
    if policy.doubted_days:
        print(f"{policy.doubted_days:g} days of clock jumps are not counted; see --trust-clock.")
    if sweep:
        print(f"Removed {counted(removed, 'sighting')}.")


def audit(
    user: Annotated[str | None, Option(metavar="NAME", help="Only what they did.")] = None,
    action: Annotated[str | None, Option(help="Such as search, export or erase.")] = None,
    since: Since = None,
    limit: Annotated[int, Option(metavar="N", help="How many entries.")] = 100,
    site: SiteFolder = DEFAULT_SITE,
    as_json: AsJson = False,
) -> None:
    """Show who did what, when and why, newest first."""
    from ssf_reid import Site

    entries = Site(site).audit.entries(user=user, action=action, since=since, limit=limit)
    if as_json:
        print_document({"entries": list(map(asdict, entries))})
        return
    output.print_table(
        ("time", "user", "via", "action", "reason", "details"),
        (
            (
                f"{e.time:%Y-%m-%d %H:%M:%S}",
                e.user,
                e.via,
                e.action,
                e.reason,
                json.dumps(e.details),
            )
            for e in entries
        ),
    )
